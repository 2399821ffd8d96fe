//! Error responses, each with a real example.

use axum::http::Method;
use serde_json::{Map, Value, json};

use super::{context, reference};
use crate::fault::{Code, Fault};
use crate::http::body::{Size, too_slow};
use crate::http::pool::busy;
use crate::http::questions::judge_problem;
use crate::http::reply::PROBLEM_JSON;
use crate::http::{internal, wrong_method};
use crate::judge::{Cases, JudgeProblem};
use crate::limits::Limits;
use crate::question::QUESTIONS;

use Code::*;

pub const OF_A_QUESTION: &[Code] = &[
    MalformedJson,
    RequestTimeout,
    TooLarge,
    InvalidRequest,
    InvalidFen,
    InvalidPgn,
    InvalidMove,
    IllegalMove,
    IllegalPosition,
    Busy,
];
pub const OF_A_BATCH: &[Code] = &[
    MalformedJson,
    RequestTimeout,
    TooLarge,
    InvalidRequest,
    Busy,
];
pub const OF_THE_JUDGE: &[Code] = &[NotFound, RequestTimeout, TooLarge, InvalidJudgeInput, Busy];
pub const OF_A_PICTURE: &[Code] = &[InvalidRequest, InvalidFen, Busy];
const OF_EVERY_ROUTE: [Code; 2] = [MethodNotAllowed, Internal];

fn example(code: Code) -> Fault {
    let refusal = |body| {
        (QUESTIONS[0].read)(body)
            .and_then(|asked| asked.answer(&context()))
            .expect_err("it is a bad request")
    };
    match code {
        MalformedJson => refusal(r#"{"fen": }"#),
        NotFound => judge_problem("sudoku").expect_err("there is no such problem"),
        MethodNotAllowed => wrong_method(&Method::PUT, "/mate-count"),
        RequestTimeout => too_slow(Limits::defaults()),
        TooLarge => Size::Question.exceeded(Limits::defaults()),
        InvalidRequest => refusal(r#"{"white_king": "z9"}"#),
        InvalidJudgeInput => Cases::new(JudgeProblem::MateCount, &b"f7 e4 h9"[..])
            .next_case()
            .expect_err("h9 is no square"),
        InvalidFen => refusal(r#"{"fen": "6k1/5pppp/8/8/8/8/8/R5K1 w"}"#),
        InvalidPgn => refusal(r#"{"pgn": "1. e4 e5 2. Sf3"}"#),
        InvalidMove => refusal(r#"{"fen": "6k1/5ppp/8/8/8/8/8/R3R1K1 w", "moves": ["Rc1"]}"#),
        IllegalMove => refusal(r#"{"moves": ["e4", "e5", "Ke3"]}"#),
        IllegalPosition => refusal(r#"{"fen": "R5k1/5ppp/8/8/8/8/8/6K1 w"}"#),
        Internal => internal(),
        Busy => busy("searches"),
    }
}

fn name(code: Code) -> String {
    json!(code).as_str().unwrap_or_default().into()
}

pub fn examples() -> Map<String, Value> {
    let codes = [OF_A_QUESTION, OF_THE_JUDGE, &OF_EVERY_ROUTE].concat();
    codes
        .into_iter()
        .map(example)
        .map(|fault| {
            (
                name(fault.code),
                json!({"summary": fault.title, "value": fault}),
            )
        })
        .collect()
}

fn description(status: u16) -> &'static str {
    match status {
        400 => "The body is not JSON.",
        404 => "There is no such problem.",
        405 => "The route does not take this method.",
        408 => "The body arrived too slowly.",
        413 => "Too many bytes, items, cases or plies. `detail` gives the limit and its setting.",
        422 => "The input cannot be answered. `detail` names the cause and the mend.",
        503 => "Overloaded. Try again after `Retry-After` seconds.",
        _ => "A fault in the server.",
    }
}

/// A 200 with this content, and a response for each status among the codes.
pub fn responses(success: &str, content: Value, codes: &[Code]) -> Value {
    let mut responses = json!({"200": {"description": success, "content": content}});
    let mut statuses: Vec<_> = codes
        .iter()
        .chain(&OF_EVERY_ROUTE)
        .map(|&code| (code.because("").status, code))
        .collect();
    statuses.sort_by_key(|&(status, _)| status);
    for (status, code) in statuses {
        let response = &mut responses[status.to_string()];
        response["description"] = description(status).into();
        if code == Busy {
            response["headers"]["Retry-After"] =
                json!({"description": "Seconds to wait.", "schema": {"type": "integer"}});
        }
        let media = &mut response["content"][PROBLEM_JSON];
        media["schema"] = reference("Problem");
        media["examples"][name(code)] =
            json!({"$ref": format!("#/components/examples/{}", name(code))});
    }
    responses
}
