//! Proofs that end in a table, against the search without tables.

use fastrand::Rng;
use shakmaty::{Chess, Move, Position, Square};

use super::{after, sorted_uci, with_clock, with_tables};
use crate::chess::endgame::tests::{build_table, random_position};
use crate::chess::search::Probe;
use crate::chess::solver::pieces;
use crate::chess::{DrawRules, EndgameTables, MateSearch, Prover, SearchLimits, Solver};
use crate::testing::position;

/// Fails unless both searches agree on the length, the keys and the longest defence.
fn search_both_ways(start: &Chess, rules: &DrawRules, max_moves: u32) -> MateSearch {
    let mut plain = Prover::new(SearchLimits::default(), rules.clone());
    let expected = plain.attack(start, max_moves, true);
    let found = with_tables()
        .with_draw_rules(rules)
        .search(start, max_moves);
    assert_eq!(found.mate_in, expected.mate_in, "{start:?} {rules:?}");
    assert_eq!(
        sorted_uci(&found.keys),
        sorted_uci(&expected.keys),
        "{start:?} {rules:?}"
    );
    assert_eq!(found.line.len(), expected.line.len());
    // So short a mate never gets as far as the guided search, unless that is asked for.
    let mut guided = with_tables().with_draw_rules(rules).prover();
    match guided.probe(start, start.turn(), max_moves, 200_000) {
        Ok(Probe::Mate { within, .. }) => {
            let is_right = expected.mate_in.is_some_and(|moves| moves <= within);
            assert!(is_right, "{start:?} {rules:?}");
        }
        _ => assert_eq!(expected.mate_in, None, "{start:?} {rules:?}"),
    }
    let mut reached = start.clone();
    for &played in found.line.iter().rev().skip(1).rev() {
        reached.play_unchecked(played);
        assert!(!rules.repeats(&reached) && reached.halfmoves() < 100);
    }
    found
}

fn positions_of(start: &Chess, line: &[Move]) -> Vec<Chess> {
    let play = |now: &mut Chess, &played: &Move| {
        *now = after(now, played);
        Some(now.clone())
    };
    line.iter().scan(start.clone(), play).collect()
}

/// A mate in four to `max_moves` whose line is down to four pieces with three moves left.
fn mate_that_ends_in_a_table(material: &str, max_moves: u32, rng: &mut Rng) -> (Chess, Vec<Move>) {
    loop {
        let start = random_position(material, rng);
        let mut prover = with_tables().prover();
        let line = prover.limit_work(5000).attack(&start, max_moves, true).line;
        if line.len() >= 7 && pieces(&positions_of(&start, &line)[line.len() - 6]) <= 4 {
            return (start, line);
        }
    }
}

#[test]
fn the_tables_change_no_answer_whatever_the_clock_and_the_repetitions() {
    for rank in ["KRR5", "KRn5", "KQr5", "KQR5"] {
        build_table(&format!("7k/8/8/8/8/8/8/{rank} b"));
    }
    let mut rng = Rng::with_seed(5);
    let (mut by_clock, mut by_repetition) = (0, 0);
    for material in ["RRn", "QRr", "RR", "Qr", "Rp"] {
        for _ in 0..8 {
            let (start, line) = mate_that_ends_in_a_table(material, 5, &mut rng);
            let on_the_board = search_both_ways(&start, &DrawRules::NONE, 5);
            let is_changed = |found: MateSearch| usize::from(found.keys != on_the_board.keys);
            let mut rules = DrawRules {
                has_fifty_move_rule: true,
                ..DrawRules::NONE
            };
            for clock in [rng.u32(92..97), rng.u32(97..=100)] {
                by_clock += is_changed(search_both_ways(&with_clock(&start, clock), &rules, 5));
            }
            // No position after a capture or a pawn move can have stood before.
            let quiet = line
                .iter()
                .take_while(|played| !played.is_zeroing())
                .count();
            let reached = positions_of(&start, &line[..quiet.min(line.len() - 1)]);
            rules.repeated.extend(rng.choice(reached));
            by_repetition += is_changed(search_both_ways(&start, &rules, 5));
        }
    }
    assert!(
        by_clock > 10 && by_repetition > 3,
        "{by_clock} {by_repetition}"
    );
}

#[test]
fn a_capture_into_a_table_proves_a_mate_that_no_search_could() {
    // The knight takes the rook, and leaves the mate with bishop and knight.
    let start = position("8/6K1/8/7r/1k6/6N1/B7/8 w");
    let found = with_tables().shortest(false).search(&start, 100);
    assert!(found.line[0].is_capture() && found.mate_within > Some(20));
}

#[test]
fn a_skewer_wins_at_once_unless_the_defender_draws_first() {
    build_table("7k/8/8/8/8/8/8/KRB5 b");
    // Ra8+ wins the rook.
    let start = position("4k2r/8/8/8/8/2K5/8/R4B2 w");
    let probe = |start: &Chess, rules: &DrawRules| {
        let mut prover = with_tables().with_draw_rules(rules).prover();
        match prover.probe(start, start.turn(), 100, 20_000).unwrap() {
            Probe::Mate { line, .. } => Some(line),
            Probe::Open { .. } => None,
        }
    };
    let mut rules = DrawRules {
        has_fifty_move_rule: true,
        ..DrawRules::NONE
    };
    let line = probe(&with_clock(&start, 97), &rules).unwrap();
    assert!(line[0].to() == Square::A8 && line[2].is_capture());
    assert_eq!(probe(&with_clock(&start, 98), &rules), None);
    rules.repeated = positions_of(&start, &line[..2]).split_off(1);
    assert!(probe(&start, &rules).is_none_or(|other| other[0] != line[0]));
}

#[test]
fn a_short_mate_with_five_pieces_builds_no_table() {
    let tables = EndgameTables::default();
    let solver = Solver::new().endgame_tables(&tables);
    let found = solver.search(&position("7k/8/8/7n/8/8/R7/1R4K1 w"), 4);
    assert!(found.complete);
    assert_eq!(tables.bytes(), 0);
}

#[test]
fn a_table_that_is_built_is_read_before_any_search() {
    let tables = EndgameTables::default();
    let solver = Solver::new().endgame_tables(&tables);
    let knights = position("7k/8/8/8/8/8/8/KNN5 w");
    assert!(!solver.search(&knights, 1).no_mate_at_all);
    assert!(solver.search(&knights, 100).no_mate_at_all);
    assert!(solver.search(&knights, 1).no_mate_at_all);
}
