//! Example requests, with the answers that they really get.

use serde_json::{Value, json};

use crate::error::{Caller, Error};
use crate::http::batch;
use crate::http::reply::JSON;
use crate::json::to_json;
use crate::judge::{Cases, JudgeProblem};
use crate::limits::Limits;
use crate::output::collected;
use crate::query::Query;
use crate::question::judge_text::{CompareAnswer, ExplainQuery, ExplainedCases};
use crate::question::{Context, QUESTIONS, judge_text, split_games};

const COMPARISON: &str = r#"{"input": "2\nRb2 Wc3\nWa1\n", "output": "NAO\n"}"#;
const TEXT: &str = "text/plain";
const VALID: &str = "the examples are valid";

pub fn add_to(document: &mut Value) {
    let context = || Context::unscheduled(&Limits::DEFAULT, "", Caller::Api);
    for question in QUESTIONS {
        let operation = post_at(document, &format!("/{}", question.name));
        for (name, body) in question.examples {
            add_example(operation, name, body, (question.answer)(body, &context()));
        }
    }

    let body = batch::EXAMPLE;
    let answer = collected(|output| batch::write(body, &context(), output));
    add_example(post_at(document, "/batch"), "two", body, answer);

    let file = split_games::EXAMPLE;
    let answer = collected(|output| split_games::write(file.as_bytes(), &Limits::DEFAULT, output));
    let operation = post_at(document, "/split-games");
    add_example(operation, "two", &json!({"pgn": file}).to_string(), answer);
    operation["requestBody"]["content"][TEXT]["examples"]["two"]["value"] = file.into();

    let body = COMPARISON;
    let answer = CompareAnswer::new(JudgeProblem::CheckmateCheck, body, &context());
    let operation = post_at(document, "/judge/{problem}/compare");
    add_example(operation, "wrong", body, answer.map(|it| to_json(&it)));

    // OpenAPI cannot pair a body with a parameter, so each problem is also a path of its own.
    let any_problem = post_at(document, "/judge/{problem}").clone();
    for problem in JudgeProblem::ALL {
        let name = problem.name();
        let mut operation = any_problem.clone();
        add_judge_example(&mut operation, problem, &context());
        operation["operationId"] = format!("judge_{}", name.replace('-', "_")).into();
        if let Some(parameters) = operation["parameters"].as_array_mut() {
            // The first is the problem.
            parameters.remove(0);
        }
        *post_at(document, &format!("/judge/{name}")) = operation;
    }
    let operation = post_at(document, "/judge/{problem}");
    add_judge_example(operation, JudgeProblem::MateCount, &context());
}

fn post_at<'a>(document: &'a mut Value, path: &str) -> &'a mut Value {
    &mut document["paths"][path]["post"]
}

fn add_example(operation: &mut Value, name: &str, body: &str, answer: Result<Vec<u8>, Error>) {
    let parsed = |json: &[u8]| serde_json::from_slice::<Value>(json).expect(VALID);
    operation["requestBody"]["content"][JSON]["examples"][name]["value"] = parsed(body.as_bytes());
    let answer = parsed(&answer.expect(VALID));
    operation["responses"]["200"]["content"][JSON]["examples"][name]["value"] = answer;
}

/// As JSON, and as plain text.
fn add_judge_example(operation: &mut Value, problem: JudgeProblem, context: &Context) {
    let (name, text) = (problem.name(), judge_text::example(problem));
    let all = ExplainQuery::new(&Query::default());
    let explained =
        collected(|it| ExplainedCases::write(problem, text.as_bytes(), &all, context, it));
    let body = json!({"input": text}).to_string();
    add_example(operation, name, &body, explained);

    let mut cases = Cases::new(problem, text.as_bytes());
    let output = collected(|output| judge_text::write_output(&mut cases, output)).expect(VALID);
    operation["requestBody"]["content"][TEXT]["examples"][name]["value"] = text.into();
    let output = String::from_utf8_lossy(&output).into();
    operation["responses"]["200"]["content"][TEXT]["examples"][name]["value"] = output;
}
