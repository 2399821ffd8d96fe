use proptest::prelude::*;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, Position};

use super::*;
use crate::fault::{Code, Fault, WarningCode};
use crate::testing::{garbled, position, positions, seeded};

const FEN: &str = "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1";
const PASTED: &[&str] = &[
    "6k1/5ppp/8/8/8/8/8/R3R1K1 w",
    "6k1/5ppp/8/8/8/8/8/R3R1K1 W - -",
    "6k1/5ppp/8/8/8/8/8/R3R1K1 w 0 1",
    "6k1/5ppp/8/8/8/8/8/R3R1K1/ w – — 0 0",
    "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - bm Ra8#; id \"one; two\";",
    "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1;",
    "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - draw_offer; bm #1;",
    "https://lichess.org/analysis/6k1/5ppp/8/8/8/8/8/R3R1K1_w_-_-_0_1/",
    "\u{feff} 6k1/5ppp/8/8/8/8/8/R3R1K1\u{a0}w\t-  - 0 1\u{200b}\r\n",
    "“6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1”",
    "`6k1/5ppp/8/8/8/8/8/R3R1K1_w_-_-_0_1`",
    "[FEN \"6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1\"]",
    "FEN: 6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1",
    "position fen 6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1",
    "6k1%2F5ppp%2F8%2F8%2F8%2F8%2F8%2FR3R1K1+w+-+-+0+1",
    "lichess.org/analysis/6k1/5ppp/8/8/8/8/8/R3R1K1%20w%20-%20-%200%201#0",
    "<https://lichess.org/analysis/fromPosition/6k1/5ppp/8/8/8/8/8/R3R1K1_w_-_-_0_1?color=white>",
    "https://lichess.org/editor?fen=6k1/5ppp/8/8/8/8/8/R3R1K1+w+-+-+0+1",
    "https://www.chess.com/analysis?flip=false&fen=6k1%2F5ppp%2F8%2F8%2F8%2F8%2F8%2FR3R1K1+w+-+-+0+1",
];
const SCHOLARS_MATE: &str = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4";
const EXPORTS: &[&str] = &[
    "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0",
    "1.e4 e5 2.♗c4 ♞c6 3.♕h5!? 3…♞f6?? 4.♕×f7++ 1–0 {White wins.}",
    "[Event \"A [b] \\\"c\\\"\"]\r\n[Variant \"From Position\"]\r\n\r\n1. e4 { [%clk 0:03:00] } 1... e5 $1\r\n\
     % escaped\r\n2. Bc4 (2. Nf3 -- (2... Nc6 =) 3. Nxe5 +-) 2... Nc6 N ; (\r\n3. Qh5$5 Nf6 4. Qxf7#{}*\u{1a}",
    "[White \"The \"Hammer\"\"] [FEN \"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\"] 2 Bc4 Nc6 3 Qh5 Nf6 4 Qf7*",
];

fn game(fen: &str) -> Result<Game, Fault> {
    read_fen(fen)?.repair(false).into_game()
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, Fault>, code: Code, words: &str) -> Fault {
    let fault = result.expect_err(words);
    assert!(
        fault.code == code && fault.detail.contains(words),
        "{fault:?} lacks {code:?} or {words:?}"
    );
    fault
}

#[test]
fn a_fen_reads_the_same_however_pasted() {
    for pasted in PASTED {
        let game = game(pasted).unwrap_or_else(|fault| panic!("{pasted}: {fault}"));
        assert_eq!(
            (canonical_fen(&game.position).as_str(), game.warnings.len()),
            (FEN, 0),
            "{pasted}"
        );
    }
}

#[test]
fn repairs_are_announced() {
    use WarningCode::*;
    for (given, canonical, warnings) in [
        (
            "R5k1/5ppp/8/8/8/8/8/6K1",
            "R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1",
            &[SideToMoveAssumed][..],
        ),
        (
            "4k3/8/8/8/8/8/8/4K2R w",
            "4k3/8/8/8/8/8/8/4K2R w - - 0 1",
            &[CastlingAssumed],
        ),
        (
            "4k3/8/8/8/8/8/8/4K2R w KQq",
            "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
            &[CastlingDropped],
        ),
        (
            "4k3/8/8/8/8/8/8/R4K1R w KQ",
            "4k3/8/8/8/8/8/8/R4K1R w - - 0 1",
            &[CastlingDropped],
        ),
        (
            "4k3/8/8/8/8/8/8/R4K1R w AH",
            "4k3/8/8/8/8/8/8/R4K1R w HA - 0 1",
            &[],
        ),
        (
            "https://lichess.org/analysis/chess960/4k3/8/8/8/8/8/8/R4K1R_w_KQ",
            "4k3/8/8/8/8/8/8/R4K1R w HA - 0 1",
            &[],
        ),
        (
            "7k/8/8/3P4/8/8/8/K7 w - e6",
            "7k/8/8/3P4/8/8/8/K7 w - - 0 1",
            &[EnPassantDropped],
        ),
        // White was in check before the double step, so it cannot have been Black's move.
        (
            "7k/8/r6K/3Pp3/8/8/8/8 w - e6",
            "7k/8/r6K/3Pp3/8/8/8/8 w - - 0 1",
            &[EnPassantDropped],
        ),
        (
            "7k/8/8/8/4P3/8/8/K7 b - e3",
            "7k/8/8/8/4P3/8/8/K7 b - - 0 1",
            &[],
        ),
        (
            "7k/8/8/3Pp3/8/8/8/K7 w - e6 hmvc 0; fmvn 9;",
            "7k/8/8/3Pp3/8/8/8/K7 w - e6 0 9",
            &[],
        ),
        (
            "4k3/8/3N1N2/8/8/8/8/4R1K1 b",
            "4k3/8/3N1N2/8/8/8/8/4R1K1 b - - 0 1",
            &[UnreachablePosition],
        ),
    ] {
        let game = game(given).unwrap();
        let codes: Vec<_> = game.warnings.iter().map(|warning| warning.code).collect();
        assert_eq!(
            (canonical_fen(&game.position).as_str(), &codes[..]),
            (canonical, warnings),
            "{given}"
        );
    }
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    for (text, words) in [
        ("", "empty"),
        ("6k1/5ppp/8/8/8/8/R3R1K1 w", "seven ranks"),
        ("6k1/5pppp/8/8/8/8/8/R3R1K1 w", "Rank 7"),
        ("6k1/5ppp/8/8/8/8/8/T3T1K1 w", "\"T\""),
        ("6k1/5ppp/8/8/8/8/8/R3R1K1 x", "w or b"),
        ("6k1/5ppp/8/8/8/8/8/R3R1K1 w - e9 0 1", "\"e9 0 1\""),
        (
            "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 99999999999",
            "99999999999",
        ),
        ("6k1/5ppp/8/8/8/8/8/R3R1K1[Q] w", "crazyhouse"),
        ("6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 3+3 0 1", "three-check"),
        ("6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1 +1+0", "three-check"),
        (
            "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1 moves a1a8",
            "field moves",
        ),
        (
            "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - bm Ra8;\n7k/8/8/8/8/8/8/K7 w",
            "second position",
        ),
        ("https://lichess.org/training/08yJ9", "holds no position"),
        (
            "https://lichess.org/analysis/pgn/e4_e5",
            "holds no position",
        ),
        (
            "https://www.chess.com/analysis/game/live/123",
            "holds no position",
        ),
        (
            "https://lichess.org/analysis/atomic/6k1/5ppp/8/8/8/8/8/R3R1K1_w",
            "atomic",
        ),
        ("1. e4 e5", "pgn"),
        (
            "[SetUp \"1\"]\n[FEN \"6k1/5ppp/8/8/8/8/8/R3R1K1 w\"]",
            "pgn",
        ),
        ("6k1/5ppp/8/8/8/8/8/R3R1K1 w - e9 bm #1;", "e9"),
    ] {
        assert_refused(game(text), Code::InvalidFen, words);
    }
}

#[test]
fn an_illegal_position_names_each_fault() {
    for words in [
        "White has no king",
        "Black has two kings (a8 and c8)",
        "the pawn on h1",
    ] {
        assert_refused(game("k1k5/8/8/8/8/8/8/7P w"), Code::IllegalPosition, words);
    }
    assert_refused(
        game("R5k1/5ppp/8/8/8/8/8/6K1 w"),
        Code::IllegalPosition,
        "if it is Black's turn, put b",
    );
    assert_refused(
        game("6kK/8/8/8/8/8/8/8 w"),
        Code::IllegalPosition,
        "next to each other",
    );
    assert_refused(
        game("R5k1/8/8/8/8/8/8/r5K1"),
        Code::IllegalPosition,
        "Both kings",
    );
}

#[test]
fn moves_read_as_people_type_them() {
    for (fen, uci, spellings) in [
        (
            "4k3/8/8/8/8/8/8/4K2R w K",
            "e1g1",
            "O-O 0-0 o-o OO O–O+ e1g1 e1h1 Ke1-g1",
        ),
        ("4k3/8/8/8/8/8/8/1K5R w H", "b1h1", "O-O b1h1 b1g1"),
        (
            "7k/P7/8/8/8/8/8/K7 w",
            "a7a8r",
            "a8=R a8R a8r a7a8r a8(R) a8/R+ a7-a8=♖",
        ),
        (
            "7k/8/8/3pP3/8/8/8/K7 w - d6",
            "e5d6",
            "exd6 ed6 exd6e.p. exd6ep+ e5:d6 E5D6 ♙exd6 Pxd6",
        ),
        (
            FEN,
            "a1a8",
            "Ra8 ra8 ♖a8 Rxa8!? Raa8 R1a8 Ra1-a8++ RA8 a1a8",
        ),
        ("7k/8/8/8/8/2n5/1P6/K3B3 w", "b2c3", "bxc3 bc3 b2c3 B2C3"),
        (
            "7k/8/8/8/8/2n5/1P6/K3B3 w",
            "e1c3",
            "Bxc3 Bc3 ♗c3 B1c3 bec3 be1c3",
        ),
        ("7k/8/8/8/8/2n5/8/K3B3 w", "e1c3", "bxc3 BXC3"),
        ("7k/8/8/8/8/8/1P6/K7 w", "b2b4", "b4 B4 Pb4 b2-b4"),
    ] {
        let position = position(fen);
        for written in spellings.split(' ') {
            let played = read_move(&position, written).unwrap_or_else(|fault| panic!("{fault}"));
            assert_eq!(
                played.to_uci(position.castles().mode()).to_string(),
                uci,
                "{written}"
            );
        }
    }
}

#[test]
fn a_bad_move_is_refused_with_its_reason() {
    use Code::{IllegalMove, InvalidMove};
    let pinned = "4r2k/8/8/8/8/8/4N2P/R3K2R w KQ";
    for (fen, written, code, words) in [
        (FEN, "Rc1", InvalidMove, "ambiguous: write Rac1 or Rec1"),
        (
            "7k/8/8/8/8/2n5/1P6/K3B3 w",
            "BXC3",
            InvalidMove,
            "bxc3 or Bxc3",
        ),
        (
            "7k/P7/8/8/8/8/8/K7 w",
            "a7a8",
            InvalidMove,
            "promotion piece",
        ),
        (FEN, "Sf3", InvalidMove, "not a move"),
        (
            "7k/8/8/4p3/3P4/8/8/K2Q4 w",
            "De5",
            InvalidMove,
            "English letters",
        ),
        (FEN, "", InvalidMove, "not a move"),
        (
            "7k/P7/8/8/8/8/8/K7 w",
            "a8=K",
            IllegalMove,
            "promotes to a queen",
        ),
        (FEN, "a1a2q", IllegalMove, "only a pawn"),
        (FEN, "Qd1", IllegalMove, "White, to move, has no queen"),
        (FEN, "g7g6", IllegalMove, "has no piece on g7"),
        (
            FEN,
            "Rh1",
            IllegalMove,
            "the rook on e1 is blocked by the king on g1",
        ),
        (FEN, "Rb2", IllegalMove, "cannot reach b2"),
        (FEN, "a1e1", IllegalMove, "also White's"),
        (FEN, "O-O", IllegalMove, "no right to castle kingside"),
        (
            pinned,
            "Nc3",
            IllegalMove,
            "the knight on e2 is pinned by the rook on e8",
        ),
        (pinned, "hxg3", IllegalMove, "nothing to take on g3"),
        (
            "4r2k/8/8/8/8/8/7P/R3K2R w KQ",
            "h4",
            IllegalMove,
            "leaves the king in check from the rook on e8",
        ),
        (
            "4r2k/8/8/8/8/8/7P/R3K2R w KQ",
            "e1g1",
            IllegalMove,
            "out of check",
        ),
        (
            "5rk1/8/8/8/8/8/8/RN2K2R w KQ",
            "O-O",
            IllegalMove,
            "in check on f1",
        ),
        (
            "5rk1/8/8/8/8/8/8/RN2K2R w KQ",
            "O-O-O",
            IllegalMove,
            "blocked by the knight on b1",
        ),
        (
            "5rk1/8/8/8/8/8/8/RN2K2R w KQ",
            "Kf2",
            IllegalMove,
            "on f2 from the rook on f8",
        ),
        (
            "7k/8/8/K2pP2r/8/8/8/8 w - d6",
            "exd6",
            IllegalMove,
            "pinned by the rook on h5",
        ),
        (SCHOLARS_MATE, "Ke7", IllegalMove, "Black is checkmated"),
    ] {
        assert_refused(read_move(&position(fen), written), code, words);
    }
}

#[test]
fn a_game_reads_the_same_however_exported() {
    for pgn in EXPORTS {
        let game = read_pgn(pgn, false, 7).unwrap_or_else(|fault| panic!("{pgn}: {fault}"));
        assert_eq!(canonical_fen(&game.position), SCHOLARS_MATE);
    }
}

#[test]
fn a_bad_game_is_refused_at_its_place() {
    use Code::*;
    for (pgn, code, words, place) in [
        (
            "1. e4 e5\r\n2. Sf3",
            InvalidPgn,
            "\"Sf3\" is not a move",
            (2, 4),
        ),
        ("1. e4 {é} (1. d9) e5", InvalidPgn, "\"d9\"", (1, 15)),
        ("1. e4 e5 2. Ke3", IllegalMove, "Move 2. \"Ke3\"", (1, 13)),
        (
            "https://lichess.org/ASZaQYyr",
            InvalidPgn,
            "never fetched",
            (1, 1),
        ),
        (FEN, InvalidPgn, "Send it in fen", (1, 1)),
        ("1. ... e4", InvalidPgn, "White is to move", (1, 8)),
        (
            "[Event \"a] [FEN \"8/8/8/8/8/8/8/8\"] e4",
            InvalidPgn,
            "not a tag",
            (1, 1),
        ),
        ("1. e4 --", InvalidPgn, "null move", (1, 7)),
        ("1. e4 {oops", InvalidPgn, "never closed", (1, 7)),
        ("1. e4 (1. d4 d5", InvalidPgn, "never closed", (1, 7)),
        ("1. e4 )", InvalidPgn, "closes no variation", (1, 7)),
        ("[Event x]\n1. e4", InvalidPgn, "not a tag", (1, 1)),
        ("[Event \"a\"]", InvalidPgn, "no move and no FEN", (1, 1)),
        ("[Variant \"Atomic\"]\n1. e4", InvalidPgn, "Atomic", (1, 1)),
        (
            "1. e4 e5 1-0\n[Event \"b\"]",
            InvalidPgn,
            "second game",
            (2, 1),
        ),
        ("1. e4 e5 * d4", InvalidPgn, "second game", (1, 12)),
        ("1. e4 e5\n\n1. d4 d5", InvalidPgn, "second game", (3, 1)),
        (
            "\n[FEN \"8/8/8/8/8/8/8/8 w\"]\n*",
            IllegalPosition,
            "no king",
            (2, 1),
        ),
        ("Nf3 Nf6 Ng1 Ng8 Nf3", TooLarge, "--max-plies", (1, 17)),
    ] {
        let fault = assert_refused(read_pgn(pgn, false, 4), code, words);
        assert_eq!(fault.line.zip(fault.column), Some(place), "{pgn}");
    }
}

#[test]
fn only_a_closing_result_is_ignored() {
    let split = |text| split_moves(text).collect::<Vec<_>>();
    assert_eq!(
        split("1.e4, 1... e5 2 0-0 exd6 e.p. $1 1/2-1/2"),
        ["e4", "e5", "0-0", "exd6"]
    );
    assert_eq!(split("e4 1-0 e5 --"), ["e4", "1-0", "e5", "--"]);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn what_is_written_reads_back(position in positions()) {
        let read: Chess = read_fen(&canonical_fen(&position)).unwrap().repair(true).into_game().unwrap().position;
        prop_assert_eq!(&read, &position);
        for legal in position.legal_moves() {
            prop_assert_eq!(read_move(&position, &SanPlus::from_move(position.clone(), legal).to_string()).unwrap(), legal);
            prop_assert_eq!(read_move(&position, &legal.to_uci(CastlingMode::Chess960).to_string()).unwrap(), legal);
        }
    }

    #[test]
    fn garbled_text_is_read_or_refused_briefly(fen in garbled(PASTED), pgn in garbled(EXPORTS)) {
        for fault in [game(&fen), read_pgn(&pgn, false, 100)].into_iter().filter_map(Result::err) {
            prop_assert!(fault.status == 422 && fault.detail.len() < 1000, "{:?}", fault);
        }
    }
}
