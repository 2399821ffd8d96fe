//! The OpenAPI document. Schemas come from the Rust types, and example answers from running the
//! example requests.

mod bulk;
mod errors;
mod pictures;

use serde_json::{Map, Value, json};

use super::pages::{HEALTHY, HTML, YAML};
use super::reply::JSON;
use crate::fault::Problem;
use crate::limits::Limits;
use crate::question::{Context, Entry, QUESTIONS, Schemas, add_schema};

const DESCRIPTION: &str = "Counts and proves mates, finds safe knight moves, and says why.\n\n\
Bodies are read as JSON whatever their Content-Type, in UTF-8 or UTF-16. A `null` is an absent field, and an unknown \
field is an error. Every field of an answer is always there. Lists of squares are sorted by name. Every error is \
`application/problem+json` with a stable `code`, and every response has an `X-Request-Id` header.";

pub fn yaml() -> String {
    yaml_serde::to_string(&document()).expect("JSON is YAML")
}

fn document() -> Value {
    let mut schemas = Schemas::new();
    let mut paths: Map<_, _> = QUESTIONS
        .iter()
        .map(|entry| (entry.about.path.into(), question(entry, &mut schemas)))
        .collect();
    let others = [
        ("/batch", bulk::batch(&mut schemas)),
        ("/judge/{problem}", bulk::judge(&mut schemas)),
        ("/board.png", pictures::png()),
        ("/board.svg", pictures::svg()),
        (
            "/healthz",
            plain(
                "health",
                "Check that the server answers",
                "For probes. It does no chess.",
                JSON,
                parsed(HEALTHY),
            ),
        ),
        (
            "/metrics",
            plain(
                "metrics",
                "Read the Prometheus metrics",
                "Requests and latency by route and status, searches, connections and buffered bytes.",
                super::metrics::CONTENT_TYPE,
                json!("chess_arbiter_requests_total{route=\"/mate-count\",status=\"200\"} 3"),
            ),
        ),
        (
            "/openapi.yaml",
            plain(
                "openapi",
                "Get this document",
                "OpenAPI 3.1.",
                YAML,
                json!({"openapi": "3.1.0"}),
            ),
        ),
        (
            "/docs",
            plain(
                "docs",
                "Browse this document",
                "Interactive API docs.",
                HTML,
                json!("<!doctype html>"),
            ),
        ),
        (
            "/",
            plain(
                "home",
                "Open the page",
                "A board to ask every question from.",
                HTML,
                json!("<!doctype html>"),
            ),
        ),
    ];
    paths.extend(others.map(|(path, item)| (path.into(), item)));
    add_schema::<Problem>(&mut schemas);
    schemas.sort_by(|(a, _), (b, _)| a.cmp(b));
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "chess-arbiter",
            "version": env!("CARGO_PKG_VERSION"),
            "description": DESCRIPTION,
            "license": {"name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE")},
        },
        "servers": [{"url": "."}],
        "tags": [
            {"name": "questions", "description": "One position, one answer."},
            {"name": "bulk", "description": "Many positions in one request."},
            {"name": "pictures", "description": "Boards as images."},
            {"name": "service", "description": "Health, metrics and pages."},
        ],
        "paths": paths,
        "components": {
            "schemas": schemas.into_iter().map(|(name, schema)| (name, json!(schema))).collect::<Map<_, _>>(),
            "examples": errors::examples(),
        },
    })
}

fn question(entry: &Entry, schemas: &mut Schemas) -> Value {
    let [request, answer] = (entry.describe)(schemas);
    let examples = |value: &dyn Fn(&str) -> Value| {
        let named = entry
            .about
            .examples
            .iter()
            .map(|&(name, body)| (name.into(), json!({"value": value(body)})));
        named.collect::<Map<_, _>>()
    };
    let answered = |body: &str| {
        parsed(
            (entry.read)(body)
                .and_then(|asked| asked.answer(&context()))
                .expect("examples are valid"),
        )
    };
    let success = json!({JSON: {"schema": reference(&answer), "examples": examples(&answered)}});
    json!({"post": {
        "tags": ["questions"],
        "operationId": entry.name().replace('-', "_"),
        "summary": entry.about.summary,
        "description": entry.about.description,
        "requestBody": {
            "required": true,
            "content": {JSON: {"schema": reference(&request), "examples": examples(&|body| parsed(body))}},
        },
        "responses": errors::responses("The answer.", success, errors::OF_A_QUESTION),
    }})
}

fn plain(id: &str, summary: &str, description: &str, content_type: &str, example: Value) -> Value {
    let schema = json!({"type": if example.is_string() { "string" } else { "object" }});
    let success = json!({media_type(content_type): {"schema": schema, "example": example}});
    json!({"get": {
        "tags": ["service"],
        "operationId": id,
        "summary": summary,
        "description": description,
        "responses": errors::responses(summary, success, &[]),
    }})
}

fn media_type(content_type: &str) -> &str {
    content_type.split(';').next().unwrap_or(content_type)
}

fn reference(schema: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{schema}")})
}

fn parsed(json: impl AsRef<[u8]>) -> Value {
    serde_json::from_slice(json.as_ref()).expect("examples are JSON")
}

fn context() -> Context<'static> {
    Context::new(Limits::defaults(), "")
}
