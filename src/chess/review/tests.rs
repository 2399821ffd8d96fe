use std::cell::Cell;

use proptest::prelude::*;
use shakmaty::san::San;
use shakmaty::{Board, Chess, Color, Move, Position, Setup};

use super::MatePattern::*;
use super::{FindingKind, GameReview, MatePattern};
use crate::chess::{KingSafety, Solver};
use crate::testing::{position, positions_of, seeded};

/// The position in both colours and on both wings.
fn reflections(fen: &str) -> Vec<Chess> {
    let board = position(fen).board().clone();
    let mut other_wing = board.clone();
    other_wing.flip_horizontal();
    let both_colors = |board: Board| {
        let setup = Setup {
            board,
            turn: Color::Black,
            ..Setup::empty()
        };
        [setup.clone(), setup.into_mirrored()]
    };
    let legal = |setup: Setup| setup.position(shakmaty::CastlingMode::Standard).unwrap();
    let setups = [board, other_wing].into_iter().flat_map(both_colors);
    setups.map(legal).collect()
}

fn assert_patterns(fen: &str, expected: &[MatePattern]) {
    for mated in reflections(fen) {
        assert!(mated.is_checkmate(), "{fen}");
        assert_eq!(MatePattern::of(&KingSafety::of(&mated)), expected, "{fen}");
    }
}

#[test]
fn each_pattern_is_named_in_either_colour_and_on_either_wing() {
    for (fen, pattern) in [
        ("8/4N1pk/8/7R/8/8/8/K7 b", Anastasia),
        ("7k/7R/5N2/8/8/8/8/K7 b", Arabian),
        ("R5k1/5ppp/8/8/8/8/8/K7 b", BackRank),
        ("2kr4/3p4/B7/8/5B2/8/8/K7 b", Boden),
        ("7k/5N1p/8/8/8/8/8/K5R1 b", Corner),
        ("7k/7p/8/3BB3/8/8/8/K7 b", DoubleBishop),
        ("8/8/4p3/4kp2/3Q4/2K5/8/8 b", Dovetail),
        ("2rkr3/8/3Q4/8/8/8/8/K7 b", Epaulette),
        ("4R3/4kp2/5N2/4P3/8/8/8/K7 b", Hook),
        ("k7/p7/8/3B4/8/8/8/1R5K b", Morphy),
        ("3Rk3/5p2/8/6B1/8/8/8/K7 b", Opera),
        ("6rk/5Npp/8/8/8/8/8/K7 b", Smothered),
        ("2r1r3/3k4/3Q3R/8/8/8/8/K7 b", Swallowstail),
    ] {
        assert_patterns(fen, &[pattern]);
    }
}

#[test]
fn a_near_miss_has_no_name() {
    for fen in [
        // The enemy king, not a wall of pawns, keeps the king on the back rank.
        "R5k1/8/6K1/8/8/8/8/8 b",
        // A pawn, not a knight, guards the rook in the corner.
        "6rk/7R/6P1/8/8/8/1B6/K7 b",
        // Only one shoulder has an epaulette.
        "2rk4/8/3Q4/1B6/8/8/8/K7 b",
        // The rook's guard is a bishop, but the king closes the other squares.
        "3Rk3/8/1B2K1B1/8/8/8/8/8 b",
        // The bishop guards a rook that checks from in front, not along the edge.
        "3rkr2/4R3/8/6B1/8/8/8/K7 b",
    ] {
        assert_patterns(fen, &[]);
    }
}

#[test]
fn a_check_that_is_not_mate_has_no_name() {
    let capturable = position("5rrk/5Npp/8/8/8/8/8/K7 b");
    assert_eq!(MatePattern::of(&KingSafety::of(&capturable)), []);
}

fn game(fen: &str, written: &str) -> (Chess, Vec<Move>) {
    let first = position(fen);
    let mut now = first.clone();
    let mut moves = Vec::new();
    for san in written.split(' ') {
        let next = san.parse::<San>().unwrap().to_move(&now).unwrap();
        now.play_unchecked(next);
        moves.push(next);
    }
    (first, moves)
}

fn kinds(fen: &str, written: &str, max_moves: u32) -> Vec<(usize, FindingKind)> {
    let (first, moves) = game(fen, written);
    let review = GameReview::of(&first, &moves, max_moves, Solver::new());
    assert!(review.is_complete());
    let findings = review.findings.iter();
    findings.map(|it| (it.ply, it.kind)).collect()
}

#[test]
fn one_move_can_miss_a_mate_and_allow_another() {
    assert_eq!(
        kinds("1r4k1/5ppp/8/8/8/8/4RPPP/6K1 b", "Rb7 Re8", 3),
        [(0, FindingKind::Missed), (0, FindingKind::Allowed)]
    );
}

#[test]
fn a_move_that_still_mates_is_slower_and_a_stalemate_is_missed() {
    let slower = FindingKind::Slower { mate_within: 2 };
    assert_eq!(kinds("7k/8/6K1/8/8/8/8/R7 w", "Rb1", 1), [(0, slower)]);
    assert_eq!(
        kinds("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", 1),
        [(0, FindingKind::Missed)]
    );
}

#[test]
fn a_slower_mate_is_found_well_past_the_limit() {
    let found = kinds("7k/R7/8/8/8/8/8/1R4K1 w", "Ra2", 1);
    assert!(matches!(found[..], [(0, FindingKind::Slower { .. })]));
    let found = kinds("6k1/8/6K1/8/8/8/8/Q7 w", "Kh5", 1);
    assert!(matches!(
        found[..],
        [(0, FindingKind::Slower { mate_within: 4.. })]
    ));
}

#[test]
fn a_stopped_review_lists_only_what_the_whole_one_does() {
    let (first, moves) = game("1r4k1/5ppp/8/8/8/8/4RPPP/6K1 b", "Rb7 Re3 Rb6 Re8");
    let whole = GameReview::of(&first, &moves, 2, Solver::new());
    let whole = Vec::from_iter(whole.findings.iter().map(|it| format!("{it:?}")));
    for allowed_calls in (0..).map(|step| step * step) {
        let calls = Cell::new(0);
        let stop = || calls.replace(calls.get() + 1) >= allowed_calls;
        let part = GameReview::of(&first, &moves, 2, Solver::new().stop_when(&stop));
        let listed = Vec::from_iter(part.findings.iter().map(|it| format!("{it:?}")));
        assert!(whole.ends_with(&listed), "{allowed_calls}");
        if part.is_complete() {
            assert!(allowed_calls > 0 && listed == whole);
            break;
        }
    }
}

fn after(position: &Chess, played: Move) -> Chess {
    position.clone().play(played).unwrap()
}

fn naive_mates_in_one(position: &Chess) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.retain(|&each| after(position, each).is_checkmate());
    moves
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn findings_agree_with_trying_every_move(first in positions_of(3..=9), pick: usize) {
        let legal = first.legal_moves();
        prop_assume!(!legal.is_empty());
        let played = legal[pick % legal.len()];
        let is_safe = |&each: &Move| naive_mates_in_one(&after(&first, each)).is_empty();
        let mut expected = Vec::new();
        let keys = naive_mates_in_one(&first);
        if !keys.is_empty() && !keys.contains(&played) {
            expected.push((false, keys));
        }
        let safe: Vec<Move> = legal.iter().copied().filter(is_safe).collect();
        if !safe.is_empty() && !safe.contains(&played) {
            expected.push((true, safe));
        }

        let review = GameReview::of(&first, &[played], 1, Solver::new());
        prop_assert_eq!(review.findings.len(), expected.len());
        for (finding, (is_allowed, better)) in review.findings.iter().zip(expected) {
            prop_assert_eq!(finding.kind == FindingKind::Allowed, is_allowed);
            prop_assert_eq!(finding.better.len(), better.len());
            prop_assert!(better.iter().all(|each| finding.better.contains(each)));
            prop_assert!(after(&finding.start_of_line(), finding.line[0]).is_checkmate());
        }
    }
}
