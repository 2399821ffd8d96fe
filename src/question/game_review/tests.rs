use serde_json::{Value, json};
use shakmaty::{Chess, Position};

use super::summary;
use crate::chess::{GameReview, Solver};
use crate::notation::{Game, ReadOptions};
use crate::testing::ask;

fn review(body: Value) -> Value {
    ask("game-review", body).unwrap()
}

#[test]
fn a_missed_mate_is_named_proved_and_drawn() {
    let fen = "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 24";
    let answer = review(json!({"fen": fen, "moves": "Qd8 Rxd8"}));
    assert_eq!(
        answer["findings"][0],
        json!({
            "kind": "missed",
            "ply": 0,
            "fen": fen,
            "side": "white",
            "played": {"uci": "d5d8", "san": "Qd8"},
            "mate_in": 2,
            "line": [
                {"uci": "d5g8", "san": "Qg8+"},
                {"uci": "f8g8", "san": "Rxg8"},
                {"uci": "h6f7", "san": "Nf7#"},
            ],
            "patterns": ["smotheredMate"],
            "better": [{"uci": "d5g8", "san": "Qg8+"}],
            "mate_within": null,
            "summary": "24. Qd8 missed a smothered mate in two: Qg8+.",
            "diagram": "/board.png?fen=5r1k/6pp/7N/3Q4/8/8/8/6K1\
                        &arrows=Rd5d8,Gd5g8&coordinates=true",
            "animation": "/board.gif?fen=5r1k/6pp/7N/3Q4/8/8/8/6K1+w+-+-+0+24\
                          &moves=d5g8,f8g8,h6f7&coordinates=true",
        })
    );
}

#[test]
fn each_kind_has_its_sentence() {
    let slower = review(json!({"fen": "7k/8/6K1/8/8/8/8/R7 w", "moves": "Rb1"}));
    assert_eq!(slower["summary"], "White delayed one mate.");
    assert_eq!(
        slower["findings"][0]["summary"],
        "1. Rb1 still mates within two moves, but there was a mate in one: Ra8#."
    );
    let both = review(json!({"fen": "1r4k1/5ppp/8/8/8/8/4RPPP/6K1 b", "moves": "Rb7 Re8"}));
    assert_eq!(
        both["summary"],
        "Black missed one mate and allowed one mate."
    );
    assert_eq!(both["ending"]["reason"], "checkmate");
    let allowed = &both["findings"][1];
    let sentence = allowed["summary"].as_str().unwrap();
    assert!(sentence.starts_with("1... Rb7 allowed a back-rank mate in one with Re8#; "));
    assert!(
        allowed["animation"]
            .as_str()
            .unwrap()
            .contains("=b8b7,e2e8&")
    );
}

#[test]
fn a_game_without_moves_has_nothing_to_find_or_play() {
    let answer = review(json!({"moves": []}));
    assert_eq!(answer["findings"], json!([]));
    assert_eq!(answer["complete"], true);
    assert_eq!(answer["animation"], Value::Null);
}

#[test]
fn the_summary_says_which_moves_time_ran_out_for() {
    let mut game = Game::new(Chess::new(), Vec::new());
    game.play_text("f3 e5 g4 Qh4", ReadOptions::default())
        .unwrap();
    assert!(game.position.is_checkmate());
    let mut review = GameReview::of(&game.first, &game.moves, 3, Solver::new());
    review.unreviewed = 2;
    assert_eq!(
        summary::of_game(&game, &review, 3),
        "White allowed one mate after 1... e5, but time ran out for the moves up to there."
    );
    let stopped = GameReview::of(
        &game.first,
        &game.moves,
        3,
        Solver::new().stop_when(&|| true),
    );
    assert_eq!(
        summary::of_game(&game, &stopped, 3),
        "Time ran out before any move was reviewed."
    );
}
