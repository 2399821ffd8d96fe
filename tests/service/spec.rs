//! `openapi.yaml` against the types, its own examples, and real responses.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::support::{Reply, Server};

const COMMITTED: &str = include_str!("../../openapi.yaml");
static SPEC: LazyLock<Value> = LazyLock::new(|| yaml_serde::from_str(COMMITTED).unwrap());

fn errors(schema: &Value, instance: &Value) -> Vec<String> {
    let whole = json!({"allOf": [schema], "components": SPEC["components"]});
    jsonschema::draft202012::new(&whole)
        .unwrap()
        .iter_errors(instance)
        .map(|error| error.to_string())
        .collect()
}

#[track_caller]
fn assert_fits(schema: &Value, instance: &Value) {
    assert_eq!(
        errors(schema, instance),
        [""; 0],
        "{instance} does not fit {schema}"
    );
}

pub fn check_reply(method: &str, path: &str, reply: &Reply) {
    let path = if path.starts_with("/judge/") {
        "/judge/{problem}"
    } else {
        path.split('?').next().unwrap()
    };
    let media = reply.header("content-type").split(';').next().unwrap();
    let operation = &SPEC["paths"][path][method.to_lowercase()];
    let schema = match &operation["responses"][reply.status.to_string()]["content"][media]["schema"]
    {
        _ if operation.is_null() && reply.status < 400 => return,
        _ if operation.is_null() => &json!({"$ref": "#/components/schemas/Problem"}),
        Value::Null => panic!(
            "{method} {path} has no {} of type {media} in openapi.yaml",
            reply.status
        ),
        schema => schema,
    };
    if media.ends_with("json") {
        assert_fits(schema, &reply.json());
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn operations() -> impl Iterator<Item = (&'static String, &'static String, &'static Value)> {
    entries(&SPEC["paths"]).flat_map(|(path, item)| {
        entries(item).map(move |(method, operation)| (path, method, operation))
    })
}

fn examples(media: &'static Value) -> Vec<(&'static str, &'static Value)> {
    let resolved = |example: &'static Value| {
        example["$ref"]
            .as_str()
            .map_or(example, |to| SPEC.pointer(&to[1..]).unwrap())
    };
    let named = entries(&media["examples"])
        .map(|(name, example)| (name.as_str(), &resolved(example)["value"]));
    named
        .chain(media.get("example").map(|example| ("", example)))
        .collect()
}

#[test]
fn the_committed_document_is_the_served_one() {
    let served = Server::start(&[]).get("/openapi.yaml").text();
    assert!(
        served == COMMITTED,
        "openapi.yaml has drifted: run `cargo run -- openapi > openapi.yaml`"
    );
}

#[test]
fn everything_is_described_with_an_example_that_fits() {
    for (path, _, operation) in operations() {
        assert!(
            operation["description"].is_string() && operation["summary"].is_string(),
            "{path}"
        );
        for body in entries(&operation["responses"])
            .map(|(_, response)| response)
            .chain(operation.get("requestBody"))
        {
            for (name, media) in entries(&body["content"]) {
                assert!(
                    name == "image/png" || !examples(media).is_empty(),
                    "{path} has no example of {name}"
                );
                examples(media)
                    .iter()
                    .for_each(|(_, example)| assert_fits(&media["schema"], example));
            }
        }
    }
    for code in SPEC["components"]["schemas"]["ErrorCode"]["enum"]
        .as_array()
        .unwrap()
    {
        assert_eq!(
            &SPEC["components"]["examples"][code.as_str().unwrap()]["value"]["code"],
            code
        );
    }
}

#[test]
fn the_schemas_can_refuse() {
    let answer = json!({"$ref": "#/components/schemas/MateCountAnswer"});
    assert!(errors(&answer, &json!({"count": "2", "mates": []})).len() > 2);
    assert!(
        !errors(
            &json!({"$ref": "#/components/schemas/MateCountRequest"}),
            &json!({"king": "a1"})
        )
        .is_empty()
    );
}

#[test]
fn the_example_requests_get_the_example_answers() {
    let server = Server::start(&[]);
    for (path, method, operation) in operations() {
        let answers = examples(&operation["responses"]["200"]["content"]["application/json"]);
        if method == "get" {
            let parameters = operation["parameters"].as_array().into_iter().flatten();
            let query: Vec<_> = parameters
                .map(|each| format!("{}={}", each["name"], each["example"]).replace('"', ""))
                .collect();
            assert_eq!(
                server.get(&format!("{path}?{}", query.join("&"))).status,
                200,
                "{path}"
            );
        }
        for (_, media) in entries(&operation["requestBody"]["content"]) {
            assert_eq!(examples(media).len(), answers.len());
            for ((name, request), (_, answer)) in examples(media).into_iter().zip(&answers) {
                let body = request.as_str().map_or(request.to_string(), String::from);
                let reply = server.send(
                    "POST",
                    &path.replace("{problem}", name),
                    &[("accept", "application/json")],
                    body.as_bytes(),
                );
                assert_eq!(&reply.json(), *answer, "{path} {name}");
            }
        }
    }
}
