//! Whole answers, each kind of error and one picture, as they go over the wire.
//! `INSTA_UPDATE=always cargo test snapshots` rewrites them; read the difference before committing.

use insta::assert_snapshot;

use crate::support::{Client, InProcess, Reply, SAMPLE};

fn shown(reply: &Reply) -> String {
    let content_type = reply.header("content-type");
    let body = if content_type.ends_with("json") {
        serde_json::to_string_pretty(&reply.json()).unwrap()
    } else {
        reply.text()
    };
    format!("{} {content_type}\n\n{body}", reply.status)
}

/// Each body, followed by its reply.
fn exchanges(path: &str, bodies: &[&str]) -> String {
    let service = InProcess::new();
    let exchange = |body: &&str| format!("> {body}\n{}\n\n", shown(&service.post(path, body)));
    bodies.iter().map(exchange).collect()
}

#[test]
fn mate_count() {
    let incorrect = r#"{"white_king": "a2", "white_queen": "a3", "black_king": "a1"}"#;
    let repaired = r#"{"fen": "4rkr1/4p1p1/8/8/8/8/8/4K3 w K"}"#;
    assert_snapshot!(exchanges("/mate-count", &[SAMPLE, incorrect, repaired]));
}

#[test]
fn knight_escapes() {
    let pieces = r#"{"knight": "a1", "pawns": ["c4"]}"#;
    let game = r#"{"moves": "1. e4 Nf6 2. e5", "knight": "f6"}"#;
    assert_snapshot!(exchanges("/knight-escapes", &[pieces, game]));
}

#[test]
fn checkmate_check() {
    let pieces = r#"{"white_king": "h1", "black_pieces": [{"piece": "rook", "square": "e1"}]}"#;
    let pinned = r#"{"fen": "6rk/6pp/6N1/8/8/8/8/K6R b"}"#;
    assert_snapshot!(exchanges("/checkmate-check", &[pieces, pinned]));
}

#[test]
fn mate_search() {
    let mate = r#"{"fen": "kbK5/pp6/1P6/8/8/8/8/R7 w"}"#;
    let no_mate = r#"{"moves": [], "max_moves": 2}"#;
    assert_snapshot!(exchanges("/mate-search", &[mate, no_mate]));
}

#[test]
fn move_check() {
    let right = r#"{"fen": "kbK5/pp6/1P6/8/8/8/8/R7 w", "move": "Ra6", "mate_in": 2}"#;
    let illegal = r#"{"moves": "e4 e5 Qh5", "move": "f5"}"#;
    assert_snapshot!(exchanges("/move-check", &[right, illegal]));
}

#[test]
fn batch() {
    let body = r#"{"requests": [
        {"id": "a", "question": "mate-count", "input": {"fen": "7k/P5pp/8/8/8/8/8/K7 w"}},
        {"id": 2.50, "question": "mate-count", "input": {"fen": "x"}},
        {"question": "sudoku"}
    ]}"#;
    assert_snapshot!(exchanges("/batch", &[body]));
}

#[test]
fn explained_judge_text() {
    let explain = [("accept", "application/json")];
    let reply = InProcess::new().send("POST", "/judge/checkmate-check", &explain, b"1 Rb2 Wa1");
    assert_snapshot!(shown(&reply));
}

#[test]
fn errors_of_a_question() {
    let bodies = [
        r#"{"fen": }"#,
        r#"{"fne": "x"}"#,
        r#"{"white_king": "z9"}"#,
        r#"{"fen": "6k1/5pppp/8/8/8/8/8/R5K1 w"}"#,
        r#"{"pgn": "1. e4 e5 2. Zf3"}"#,
        r#"{"fen": "6k1/5ppp/8/8/8/8/8/R3R1K1 w", "moves": ["Rc1"]}"#,
        r#"{"moves": ["e4", "e5", "Ke3"]}"#,
        r#"{"fen": "R5k1/5ppp/8/8/8/8/8/6K1 w"}"#,
    ];
    assert_snapshot!(exchanges("/mate-count", &bodies));
}

/// The tests of the limits have 408 and 503, which need a slow or a busy server.
#[test]
fn errors_of_the_service() {
    let service = InProcess::new();
    let replies = [
        service.get("/nowhere"),
        service.post("/judge/sudoku", ""),
        service.get("/mate-count"),
        service.post("/mate-count", [b' '; 300_000]),
        service.post("/judge/mate-count", "f7 e4 h9"),
    ];
    assert_snapshot!(replies.map(|reply| shown(&reply)).join("\n\n"));
}

#[test]
fn picture() {
    let url =
        "/board.svg?fen=R5k1/8/8/8/8/8/8/8&lastMove=a1a8&check=g8&arrows=Ra8g8,Bh7&squares=f8";
    assert_snapshot!(shown(&InProcess::new().get(url)));
}
