use std::time::{Duration, Instant};

use proptest::prelude::*;
use serde_json::{Value, json};
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

use super::batch::{Listed, QUESTIONS};
use super::*;
use crate::fault::Code;
use crate::judge::JudgeProblem;
use crate::limits::Limits;
use crate::notation::{canonical_fen, write_fen};
use crate::testing::{ask, games, garbled, positions, seeded};
use crate::text::decode_json;

const LADDER: &str = "7k/8/8/8/8/8/R7/1R4K1 w";

fn each(list: &Value, field: &str) -> Vec<String> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].as_str().unwrap().into())
        .collect()
}

#[test]
fn mates_that_other_software_missed() {
    for (fen, mates, warnings) in [
        (
            "6k1/5ppp/8/8/8/8/8/R3R1K1 w",
            &["Ra8#", "Re8#"][..],
            &[][..],
        ),
        ("6k1/5ppp/3b4/8/8/8/8/R5K1 w", &[], &[]),
        ("4rkr1/4p1p1/8/8/8/8/8/4K2R w K", &["O-O#", "Rf1#"], &[]),
        ("4rkr1/4p1p1/8/8/8/8/8/4K3 w K", &[], &["castling_dropped"]),
        ("6nb/5Ppk/7p/5K2/8/8/8/8 w", &["f8=N#"], &[]),
        ("7k/P5pp/8/8/8/8/8/K7 w", &["a8=Q#", "a8=R#"], &[]),
        ("7k/8/8/3P4/8/8/8/K7 w - e6", &[], &["en_passant_dropped"]),
        ("6k1/5ppp/8/8/8/8/8/R5K1 w - - 149 80", &["Ra8#"], &[]),
    ] {
        let answer = ask("mate-count", json!({"fen": fen})).unwrap();
        assert_eq!(answer["count"], mates.len(), "{fen}");
        assert_eq!(each(&answer["mates"], "san"), mates, "{fen}");
        assert_eq!(each(&answer["warnings"], "code"), warnings, "{fen}");
    }
    assert_eq!(
        ask("mate-count", json!({"fen": "R5k1/5ppp/8/8/8/8/8/6K1 w"}))
            .unwrap_err()
            .code,
        Code::IllegalPosition
    );
}

#[test]
fn checks_are_explained() {
    for (fen, summary) in [
        (
            "R5k1/5ppp/3b4/8/8/8/8/6K1 b",
            "Not mate: Bb8 or Bf8 blocks.",
        ),
        (
            "8/8/6pp/7k/5KPp/7P/8/8 b - g3",
            "Not mate: hxg3 takes the checking piece.",
        ),
        (
            "R3k3/8/4K3/8/8/8/8/8 b",
            "Checkmate: Black's king on e8 cannot escape the rook on a8.",
        ),
        (
            "6rk/6pp/6N1/8/8/8/8/K6R b",
            "Checkmate, a smothered mate: Black's king on h8 cannot escape the knight on g6, \
             and the pawn on h7 is pinned by the rook on h1.",
        ),
        (
            "R5k1/1b3pp1/8/8/8/8/8/6K1 b",
            "Not mate: Bxa8 takes the checking piece; Bc8 blocks; Kh7 escapes.",
        ),
        (
            "7k/5K2/6Q1/8/8/8/8/8 b",
            "Stalemate: Black is not in check, but has no legal move.",
        ),
        (LADDER, "Not mate: White is not in check."),
    ] {
        let answer = ask("checkmate-check", json!({"fen": fen})).unwrap();
        assert_eq!(
            (&answer["summary"], &answer["checkmate"]),
            (&json!(summary), &json!(summary.starts_with("Check")))
        );
    }
}

#[test]
fn a_list_may_start_its_own_numbering_and_end_in_a_result_and_blanks() {
    let answer = ask(
        "mate-count",
        json!({"pgn": "1. f3 e5 2. g4 a6", "moves": ["1. a3", "0-1", ""]}),
    )
    .unwrap();
    assert_eq!(each(&answer["mates"], "san"), ["Qh4#"]);
}

#[test]
fn a_knight_gives_the_first_reason_that_applies() {
    let answer = ask(
        "knight-escapes",
        json!({"fen": "8/8/8/4r3/3k4/6P1/4N3/4K3 w"}),
    );
    assert_eq!(
        answer.unwrap()["ruled_out"].as_array().unwrap()[1..4],
        [
            json!({"square": "c3", "reason": "exposes_king", "by": ["e5"]}),
            json!({"square": "d4", "reason": "enemy_king", "by": []}),
            json!({"square": "f4", "reason": "exposes_king", "by": ["e5"]}),
        ]
    );
    assert_eq!(
        ask(
            "knight-escapes",
            json!({"fen": "8/p2p2p1/8/3p4/2N2p2/3p4/1pp5/8"})
        )
        .unwrap()["count"],
        6
    );
    assert_eq!(
        ask("knight-escapes", json!({"knight": "a1", "pawns": ["a1"]})).unwrap()["fen"],
        Value::Null
    );
}

#[test]
fn the_most_mobile_boards_are_answered() {
    for fen in [
        "kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w",
        "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQK w",
    ] {
        let mates = ask("mate-count", json!({"fen": fen})).unwrap()["mates"].clone();
        assert_eq!(
            ask("mate-search", json!({"fen": fen})).unwrap()["keys"],
            mates
        );
    }
}

#[test]
fn moves_are_judged_by_their_result() {
    for (fen, written, mate_in, verdict, correct) in [
        (LADDER, "1. Rb7", 2, "mate_follows", true),
        (LADDER, "a2a7", 5, "mate_follows", true),
        (LADDER, "Rb7", 1, "refuted", false),
        (LADDER, "Ra8+", 2, "refuted", false),
        (LADDER, "a2b3", 2, "illegal", false),
        ("7k/5K2/8/8/4Q3/8/8/8 w", "Qg6", 3, "stalemate", false),
        ("7k/5K2/8/8/4Q3/8/8/8 w", "Qh1", 3, "checkmate", true),
    ] {
        let answer = ask(
            "move-check",
            json!({"fen": fen, "move": written, "mate_in": mate_in}),
        )
        .unwrap();
        assert_eq!(
            (&answer["verdict"], &answer["correct"]),
            (&json!(verdict), &json!(correct)),
            "{written}"
        );
        assert_eq!(
            answer["reply"].is_null(),
            !matches!(verdict, "mate_follows" | "refuted"),
            "{written}"
        );
    }
}

#[test]
fn a_search_out_of_time_claims_nothing() {
    let answer = ask(
        "mate-search",
        json!({"moves": [], "max_moves": 16, "timeout_ms": 1}),
    )
    .unwrap();
    assert_eq!(
        (&answer["status"], &answer["complete"], &answer["mate_in"]),
        (&json!("unknown"), &json!(false), &Value::Null)
    );
    let lowered = ask("mate-search", json!({"fen": LADDER, "timeout_ms": 1e30})).unwrap();
    assert_eq!(each(&lowered["warnings"], "code"), ["timeout_lowered"]);
}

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

const BODIES: &[&str] = &[
    r#"{"white_king": "f7", "white_queen": "e4", "black_king": "h8"}"#,
    r#"{"knight": "c4", "pawns": ["b2", "c2"], "chess960": null}"#,
    r#"{"fen": "7k/8/8/8/8/8/R7/1R4K1 w", "moves": ["Ra7", "h8g8"], "move": "Rb8", "mate_in": 1e0}"#,
    r#"{"requests": [{"id": "\u00e9", "question": "checkmate-check", "input": {"pgn": "1. f3 e5 2. g4 Qh4#"}}]}"#,
];

/// The same list with every rank turned over, as a set.
fn flipped(names: Vec<String>) -> Vec<String> {
    let flip = |letter: char| {
        letter
            .to_digit(10)
            .and_then(|rank| char::from_digit(9 - rank, 10))
            .unwrap_or(letter)
    };
    let mut names: Vec<String> = names
        .iter()
        .map(|name| name.chars().map(flip).collect())
        .collect();
    names.sort();
    names
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn flipping_the_colours_flips_the_answer(position in positions()) {
        let mirrored = write_fen(&position.to_setup(EnPassantMode::Legal).into_mirrored(), CastlingMode::Chess960);
        for (question, list, field) in [
            ("mate-count", "mates", "uci"),
            ("checkmate-check", "escapes", "uci"),
            ("checkmate-check", "ruled_out", "square"),
            ("checkmate-check", "pinned_defenders", "square"),
        ] {
            let listed = |fen: &str| each(&ask(question, json!({"fen": fen})).unwrap()[list], field);
            prop_assert_eq!(flipped(listed(&canonical_fen(&position))), listed(&mirrored));
        }
    }

    #[test]
    fn any_placement_is_answered_or_refused(
        ranks in prop::collection::vec("[pnbrqPNBRQQQ111111]{8}", 8),
        kings in prop::collection::vec((0..8_usize, 0..8_usize), 2),
        rest in "( [wb]( [KQkqA-Ha-h]{1,4}( [a-h][36])?)?)?",
    ) {
        let mut ranks = ranks;
        for ((rank, file), king) in kings.into_iter().zip(["K", "k"]) {
            ranks[rank].replace_range(file..=file, king);
        }
        for question in ["mate-count", "knight-escapes", "checkmate-check"] {
            let refusal = ask(question, json!({"fen": ranks.join("/") + &rest})).err();
            prop_assert!(refusal.is_none_or(|fault| matches!(fault.code, Code::IllegalPosition | Code::InvalidRequest)));
        }
    }

    #[test]
    fn any_body_is_answered_or_refused(body in prop_oneof![any::<Vec<u8>>(), garbled(BODIES).prop_map(Vec::from)]) {
        let context = Context::new(&Limits::DEFAULT, "");
        let json = decode_json(&body);
        let refusal = |question: Listed| (question.answer)(&json, &context).err();
        let refusals = QUESTIONS.into_iter().filter_map(refusal);
        for fault in refusals.chain(batch::answer(&body, &context).err()) {
            prop_assert!(matches!(fault.status, 400 | 422), "{}", fault);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_is_the_same_as_pgn_san_uci_and_fen(game in games()) {
        let mut position = Chess::new();
        let uci: Vec<_> = game.iter().map(|played| played.to_uci(CastlingMode::Standard).to_string()).collect();
        let san: Vec<_> = game.iter().map(|&played| SanPlus::from_move_and_play_unchecked(&mut position, played).to_string()).collect();
        let pgn: String = san.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {} {{a}}\n", pair.join(" "))).collect();
        for question in ["mate-count", "checkmate-check"] {
            // Only a game has a last move to draw.
            let answer = |body| ask(question, body).unwrap().as_object_mut().map(|fields| (fields.shift_remove("diagram").is_some(), fields.clone()));
            let expected = answer(json!({"fen": canonical_fen(&position)}));
            for body in [json!({"pgn": pgn}), json!({"moves": san.join(" ")}), json!({"moves": uci})] {
                prop_assert_eq!(&answer(body), &expected);
            }
        }
    }
}

/// The lane that `work` asks for when it is tried at once.
fn lane_of<T>(work: impl FnOnce(&Context) -> Result<T, Fault>) -> Lane {
    let context = Context::in_lane(Lane::AtOnce, &Limits::DEFAULT, "", Instant::now(), &|| {
        false
    });
    let _ = work(&context);
    context.needed_lane().unwrap_or(Lane::AtOnce)
}

#[test]
fn the_work_chooses_the_lane_and_not_the_size_of_the_body() {
    let lane = |question, body: Value| {
        lane_of(|context| (Listed::named(question).unwrap().answer)(&body.to_string(), context))
    };
    let wordy = json!({"pgn": format!("1. e4 {{{}}}", "long ".repeat(40_000))});
    assert_eq!(lane("mate-count", wordy), Lane::AtOnce);
    let long_game = json!({"moves": "Nf3 Nf6 Ng1 Ng8 ".repeat(1000)});
    assert_eq!(lane("mate-count", long_game), Lane::Job);

    let search = |fen| json!({"fen": fen, "max_moves": 100, "timeout_ms": 10_000});
    assert_eq!(lane("mate-search", search(LADDER)), Lane::AtOnce);
    assert_eq!(lane("mate-search", search("garbage")), Lane::AtOnce);
    let timeout = Duration::from_secs(10);
    assert_eq!(
        lane("mate-search", search("start")),
        Lane::Search { timeout }
    );

    let text = b"f7e4h8".repeat(1365);
    let problem = JudgeProblem::MateCount;
    assert_eq!(
        lane_of(|context| judge_text::output(problem, &text, context)),
        Lane::AtOnce
    );
    assert_eq!(
        lane_of(|context| judge_text::explain(problem, &text, context)),
        Lane::Job
    );
}
