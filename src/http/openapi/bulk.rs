//! `/batch` and `/judge/{problem}`.

use serde_json::{Map, Value, json};

use super::{context, errors, parsed, reference};
use crate::http::reply::JSON;
use crate::judge::{Cases, JudgeProblem};
use crate::limits::Limits;
use crate::question::batch::Batch;
use crate::question::explained::ExplainedCases;
use crate::question::{QUESTIONS, Schemas, add_schema};

const BATCH: &str = r#"{"requests": [
    {"id": "a", "question": "mate-count", "input": {"fen": "7k/P5pp/8/8/8/8/8/K7 w"}},
    {"id": 2, "question": "checkmate-check", "input": {"moves": "e4 e5 Ke3"}}
]}"#;

/// Its items and results are those of the questions, so their schemas are put together from the same list.
pub fn batch(schemas: &mut Schemas) -> Value {
    let id = json!({"type": ["string", "number", "null"], "description": "Yours to choose. The result repeats it."});
    let (mut items, mut answers) = (Vec::new(), Vec::new());
    for entry in QUESTIONS {
        let [request, answer] = (entry.describe)(schemas);
        items.push(json!({
            "title": entry.name(),
            "type": "object",
            "required": ["question", "input"],
            "properties": {"id": id, "question": {"type": "string", "const": entry.name()}, "input": reference(&request)},
            "additionalProperties": false,
        }));
        answers.push(reference(&answer));
    }
    let holding = |field: &str, schema: Value| json!({"title": field, "type": "object", "required": ["id", field], "properties": {"id": id, field: schema}});
    let results = vec![
        holding("answer", json!({"anyOf": answers})),
        holding("error", reference("Problem")),
    ];
    let list_in = |field: &str, kinds: Vec<Value>| json!({"type": "object", "required": [field], "properties": {field: {"type": "array", "items": {"oneOf": kinds}}}});
    let answered = Batch::read(BATCH, Limits::defaults())
        .expect("the example is valid")
        .answer(&context());
    let success =
        json!({JSON: {"schema": list_in("results", results), "example": parsed(answered)}});
    json!({"post": {
        "tags": ["bulk"],
        "operationId": "batch",
        "summary": "Ask many questions at once",
        "description": "Answers up to 10,000 questions, in order. A bad item fails alone, with a pointer that starts at \
                        the body. Searches keep their own `timeout_ms` and share the request's search time; those that \
                        it does not reach are `unknown`.",
        "requestBody": {"required": true, "content": {JSON: {"schema": list_in("requests", items), "example": parsed(BATCH)}}},
        "responses": errors::responses("An answer or an error for each item.", success, errors::OF_A_BATCH),
    }})
}

pub fn judge(schemas: &mut Schemas) -> Value {
    let examples = |value: &dyn Fn(JudgeProblem, &str) -> Value| {
        let texts = [
            "f7\ne4\nh8\n",
            "4c\n2b\n2c\n3d\n4f\n5d\n7a\n7d\n7g\n0\n",
            "2\nRb2 Wc3\nWa1\n",
        ];
        let named = |(problem, text): (JudgeProblem, _)| {
            (
                problem.name().into(),
                json!({"value": value(problem, text)}),
            )
        };
        JudgeProblem::ALL
            .into_iter()
            .zip(texts)
            .map(named)
            .collect::<Map<_, _>>()
    };
    let output = |problem, text: &str| {
        json!(String::from_utf8_lossy(
            &Cases::new(problem, text.as_bytes())
                .output(|| false)
                .expect("examples are valid")
        ))
    };
    let explained = |problem, text: &str| {
        json!(
            ExplainedCases::new(Cases::new(problem, text.as_bytes()), &context())
                .expect("examples are valid")
        )
    };
    let success = json!({
        "text/plain": {"schema": {"type": "string"}, "examples": examples(&output)},
        JSON: {"schema": reference(&add_schema::<ExplainedCases>(schemas)), "examples": examples(&explained)},
    });
    json!({"post": {
        "tags": ["bulk"],
        "operationId": "judge",
        "summary": "Answer a contest judge's raw text",
        "description": "Takes a judge's input and gives its exact output. A client that prefers `application/json` to \
                        `text/plain` gets each case explained instead. Any whitespace, or none, separates tokens.",
        "parameters": [{
            "name": "problem",
            "in": "path",
            "required": true,
            "description": "Whose format the text is in.",
            "schema": {"type": "string", "enum": JudgeProblem::ALL.map(JudgeProblem::name)},
            "example": "mate-count",
        }],
        "requestBody": {"content": {"text/plain": {"schema": {"type": "string"}, "examples": examples(&|_, text| json!(text))}}},
        "responses": errors::responses("One line, or one explanation, for each case.", success, errors::OF_THE_JUDGE),
    }})
}
