//! Bad requests, alone and in a batch.

use serde_json::json;

use super::LADDER;
use crate::limits::Limits;
use crate::question::{Context, batch};
use crate::testing::ask;

#[test]
fn bad_requests_point_at_the_field() {
    let rook = json!({"piece": "Rook", "square": "a1"});
    for (question, body, pointer, words) in [
        (
            "mate-count",
            json!({"white_king": "f7", "white_queen": "e4"}),
            Some("/black_king"),
            "missing",
        ),
        (
            "mate-count",
            json!({"whiteKing": "f7"}),
            Some("/whiteKing"),
            "`white_king`",
        ),
        (
            "mate-count",
            json!(["f7", "e4", "h8"]),
            Some(""),
            "found an array",
        ),
        ("mate-count", json!({}), None, "no board"),
        (
            "mate-count",
            json!({"fen": LADDER, "white_king": "a1"}),
            None,
            "both",
        ),
        (
            "mate-count",
            json!({"fen": LADDER, "pgn": "1. e4"}),
            None,
            "both fen and pgn",
        ),
        (
            "mate-count",
            json!({"moves": ["e4", 5]}),
            Some("/moves/1"),
            "a string",
        ),
        (
            "mate-count",
            json!({"moves": ["e4", "e5", "Ke3"]}),
            Some("/moves/2"),
            "Move 2. \"Ke3\"",
        ),
        (
            "mate-count",
            json!({"fen": LADDER, "moves": "1... Ra4"}),
            Some("/moves"),
            "White is to move",
        ),
        (
            "mate-count",
            json!({"moves": ["1. e4", "e5", "1. d4"]}),
            Some("/moves/2"),
            "second game",
        ),
        (
            "mate-count",
            json!({"moves": ["e4", "", "d4"]}),
            Some("/moves/1"),
            "not a move",
        ),
        (
            "knight-escapes",
            json!({"knight": "c4", "pawns": ["b2", "z9".repeat(900)]}),
            Some("/pawns/1"),
            "z9z9",
        ),
        (
            "knight-escapes",
            json!({"moves": []}),
            Some("/knight"),
            "b1 or g1",
        ),
        (
            "checkmate-check",
            json!({"white_king": "h1", "black_pieces": [["rook", "e1"]]}),
            Some("/black_pieces/0"),
            "an object",
        ),
        (
            "checkmate-check",
            json!({"white_king": "h1", "black_pieces": [rook, rook]}),
            Some("/black_pieces/1/square"),
            "Two pieces",
        ),
        (
            "mate-search",
            json!({"fen": LADDER, "max_moves": 101}),
            Some("/max_moves"),
            "--max-moves",
        ),
        (
            "mate-search",
            json!({"fen": LADDER, "max_moves": 2.5}),
            Some("/max_moves"),
            "whole number",
        ),
        (
            "mate-search",
            json!({"fen": LADDER, "timeout_ms": 0}),
            Some("/timeout_ms"),
            "1 or more",
        ),
        (
            "move-check",
            json!({"fen": LADDER, "move": "Ra7 Kg8"}),
            Some("/move"),
            "not a move",
        ),
    ] {
        let fault = ask(question, body).unwrap_err();
        assert_eq!(
            (fault.status, fault.pointer.as_deref()),
            (422, pointer),
            "{fault}"
        );
        assert!(
            fault.detail.contains(words) && fault.detail.len() < 300,
            "{fault}"
        );
    }
}

#[test]
fn one_bad_item_fails_alone() {
    let body = json!({"requests": [
        {"id": "a", "question": "mate-count", "input": {"fen": "nonsense"}},
        {"id": 2, "question": "sudoku", "input": {}},
        {"id": 3, "question": "mate-count", "input": {}, "extra": 1},
        {"id": [], "question": "mate-count", "input": {}},
        7,
        {"question": "mate-search", "input": {"fen": LADDER}},
    ]});
    let context = Context::new(&Limits::DEFAULT, "");
    let answer = json!(batch::answer(body.to_string().as_bytes(), &context).unwrap());
    let results = answer["results"].as_array().unwrap();
    let seen: Vec<_> = results
        .iter()
        .map(|result| json!([result["id"], result["error"]["pointer"]]))
        .collect();
    assert_eq!(
        json!(seen),
        json!([
            ["a", "/requests/0/input/fen"],
            [2, "/requests/1/question"],
            [3, "/requests/2/extra"],
            [null, "/requests/3/id"],
            [null, "/requests/4"],
            [null, null],
        ])
    );
    assert_eq!(
        results[5]["answer"],
        ask("mate-search", json!({"fen": LADDER})).unwrap()
    );
}
