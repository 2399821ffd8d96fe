//! What the targets that read positions share.

use chess_arbiter::internals::ask;
use serde_json::{Value, json};

/// Nothing panics, a refusal is brief, and an answer's FEN reads back as itself with no repair.
pub fn check_position(body: Value) {
    let body = body.to_string();
    let _ = (
        ask("mate-count", body.as_bytes()),
        ask("knight-escapes", body.as_bytes()),
    );
    let answer = |body: &str| {
        ask("checkmate-check", body.as_bytes())
            .map(|json| serde_json::from_slice::<Value>(&json).unwrap())
    };
    match answer(&body) {
        Err(detail) => assert!(
            detail.chars().count() < 1000 && !detail.contains(char::is_control),
            "{detail}"
        ),
        Ok(first) => {
            let second = answer(&json!({"fen": first["fen"]}).to_string()).unwrap();
            assert_eq!(
                (&first["fen"], &first["escapes"]),
                (&second["fen"], &second["escapes"])
            );
            assert!(
                second["warnings"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|warning| warning["code"] == "unreachable_position")
            );
        }
    }
}
