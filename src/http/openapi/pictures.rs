//! `/board.png` and `/board.svg`.

use serde_json::{Value, json};

use super::errors;
use crate::http::pages::{PNG, SVG};

pub fn png() -> Value {
    operation(
        "png",
        json!({PNG: {"schema": {"type": "string", "contentMediaType": PNG}}}),
    )
}

pub fn svg() -> Value {
    let example = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 800" width="360" height="360">…</svg>"#;
    operation(
        "svg",
        json!({SVG: {"schema": {"type": "string"}, "example": example}}),
    )
}

fn operation(format: &str, content: Value) -> Value {
    let text = || json!({"type": "string"});
    let parameters = [
        (
            "fen",
            "Any placement, legal or not. Only the board is drawn.",
            text(),
            json!("R5k1/5ppp/8/8/8/8/8/4R1K1"),
        ),
        (
            "orientation",
            "The side at the bottom.",
            json!({"type": "string", "enum": ["white", "black"], "default": "white"}),
            json!("white"),
        ),
        (
            "size",
            "Width and height in pixels: 16 to 2,048 on a server with default limits.",
            json!({"type": "integer", "minimum": 8, "default": 360}),
            json!(360),
        ),
        (
            "lastMove",
            "A move whose squares are tinted. `lastmove` works too.",
            text(),
            json!("a1a8"),
        ),
        ("check", "A square that glows red.", text(), json!("g8")),
        (
            "arrows",
            "Arrows, and rings for single squares, in green (the default), blue, red or yellow.",
            text(),
            json!("Ra8g8,Be1"),
        ),
        ("squares", "Squares to cross out.", text(), json!("f8,h8")),
        (
            "coordinates",
            "Files and ranks along the edges.",
            json!({"type": "boolean", "default": false}),
            json!(true),
        ),
    ];
    let parameter = |(name, description, schema, example)| json!({"name": name, "in": "query", "required": name == "fen", "description": description, "schema": schema, "example": example});
    json!({"get": {
        "tags": ["pictures"],
        "operationId": format!("board_{format}"),
        "summary": format!("Draw a board as {}", format.to_uppercase()),
        "description": "Takes the query of Lichess's web-boardimage, and ignores other parameters. May be cached for a week.",
        "parameters": parameters.map(parameter),
        "responses": errors::responses("The picture.", content, errors::OF_A_PICTURE),
    }})
}
