#![no_main]

use serde_json::json;

/// Both castlings, promotions, en passant and ambiguous moves are all at hand.
const FEN: &str = "r3k2r/1P3ppp/2n5/3pP3/1b6/2N2N2/Pp3PPP/R3K2R w KQkq d6 0 1";

libfuzzer_sys::fuzz_target!(|text: &str| {
    for letters in ["en", "nl", "pt", "ru"] {
        let body = json!({"fen": FEN, "moves": text, "piece_letters": letters});
        chess_arbiter_fuzz::check_position(body);
    }
});
