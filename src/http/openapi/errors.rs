//! The error responses of each operation, with real examples.

use axum::http::{Method, Uri};
use serde_json::json;
use utoipa::openapi::example::ExampleBuilder;
use utoipa::openapi::{ContentBuilder, HeaderBuilder, OpenApi, Ref, Response, ResponseBuilder};

use crate::fault::Fault;
use crate::http::errors::{busy, internal, no_such_problem, too_slow, wrong_method};
use crate::http::reply::PROBLEM_JSON;
use crate::judge::JudgeProblem;
use crate::limits::{Limits, too_large};
use crate::question::batch::QUESTIONS;
use crate::question::{Context, judge_text};

const BAD_QUESTIONS: [&str; 7] = [
    r#"{"fen": }"#,
    r#"{"white_king": "z9"}"#,
    r#"{"fen": "8/8/8"}"#,
    r#"{"pgn": "1. Sf3"}"#,
    r#"{"moves": "e9"}"#,
    r#"{"moves": "Ke3"}"#,
    r#"{"fen": "k7/8/8/8/8/8/8/8"}"#,
];

pub fn add_to(document: &mut OpenApi) {
    let mut faults = one_of_each_code();
    faults.sort_by_key(|fault| fault.status);
    let shared = &mut document.components.get_or_insert_default().responses;
    for alike in faults.chunk_by(|a, b| a.status == b.status) {
        shared.insert(format!("Error{}", alike[0].status), response(alike).into());
    }
    for (path, item) in &mut document.paths.paths {
        let statuses: &[u16] = match &item.post {
            Some(_) if path.starts_with("/judge") => &[404, 405, 408, 413, 422, 500, 503],
            Some(_) => &[400, 405, 408, 413, 422, 500, 503],
            None if path.starts_with("/board") => &[405, 413, 422, 500, 503],
            None => &[405, 500],
        };
        for operation in item.post.iter_mut().chain(&mut item.get) {
            for status in statuses {
                let shared = Ref::from_response_name(format!("Error{status}"));
                let responses = &mut operation.responses.responses;
                responses.insert(status.to_string(), shared.into());
            }
        }
    }
}

fn one_of_each_code() -> Vec<Fault> {
    let limits = &Limits::DEFAULT;
    let context = Context::new(limits, "");
    let mut faults = vec![
        no_such_problem(),
        wrong_method(&Method::PUT, &Uri::from_static("/mate-count")),
        too_slow(limits.body_timeout_ms),
        too_large("The body", limits.max_body_bytes, "bytes", "max-body-bytes"),
        internal(),
        busy("searches"),
    ];
    let refusal = |body| (QUESTIONS[0].answer)(body, &context).err();
    faults.extend(BAD_QUESTIONS.into_iter().filter_map(refusal));
    faults.extend(judge_text::output(JudgeProblem::MateCount, b"f7 e4 h9", &context).err());
    faults
}

fn response(faults: &[Fault]) -> Response {
    let examples = faults.iter().map(|fault| {
        let example = ExampleBuilder::new().value(Some(json!(fault)));
        (fault.title, example)
    });
    let content = ContentBuilder::new()
        .schema(Some(Ref::from_schema_name("Problem")))
        .examples_from_iter(examples);
    let mut response = ResponseBuilder::new()
        .description(faults[0].title)
        .content(PROBLEM_JSON, content.build());
    if faults[0].status == 503 {
        let header = HeaderBuilder::new().description(Some("Seconds to wait."));
        response = response.header("Retry-After", header.build());
    }
    response.build()
}
