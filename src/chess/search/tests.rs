//! The prover against shakmaty's moves, and against a search that tries everything.

use std::cell::Cell;
use std::ops::ControlFlow;

use proptest::prelude::*;
use shakmaty::{Chess, Move, Position};

use super::node::{ATTACKER, DEFENDER, Node, Step};
use super::shelter::Shelter;
use super::{Solver, Verdict};
use crate::chess::mates_in_one;
use crate::testing::{position, positions, positions_of, seeded};

fn check_moves<const SIDE: usize>(position: &Chess) {
    let attacker = if SIDE == ATTACKER {
        position.turn()
    } else {
        !position.turn()
    };
    let node = Node::new(position, attacker);
    let mut steps = Vec::new();
    node.for_each_move::<SIDE>(|step| steps.push(step));
    assert_eq!(steps.len(), position.legal_moves().len());
    for legal in position.legal_moves() {
        let step = Step::new(legal, attacker);
        assert!(steps.contains(&step), "{legal} is missing");
        assert_eq!(
            node.after::<SIDE>(step),
            Node::new(&position.clone().play(legal).unwrap(), attacker),
            "{legal}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn moves_agree_with_shakmaty(position in positions()) {
        check_moves::<ATTACKER>(&position);
        check_moves::<DEFENDER>(&position);
    }

    #[test]
    fn mates_agree_with_shakmaty(position in positions()) {
        prop_assert_eq!(Node::new(&position, !position.turn()).is_checkmate(), position.is_checkmate());
        for legal in position.legal_moves() {
            let after = position.clone().play(legal).unwrap();
            let mates: Vec<_> = after.legal_moves().into_iter().filter(|&mate| forces_mate(&after, mate, 1)).collect();
            prop_assert_eq!(Node::new(&after, after.turn()).has_mate_in_one(), !mates.is_empty());
            prop_assert_eq!(mates_in_one(&after), mates);
        }
    }
}

/// Checks each attack that a shelter drops, and counts them.
fn check_shelters(position: &Chess) -> usize {
    let (node, mut defences, mut dropped) = (Node::new(position, position.turn()), Vec::new(), 0);
    Node {
        en_passant: None,
        ..node
    }
    .for_each_move::<DEFENDER>(|defence| defences.push(defence));
    for (defence, shelter) in defences
        .into_iter()
        .filter_map(|defence| Some((defence, Shelter::new(&node, defence)?)))
    {
        let _ = node.visit_pieces::<ATTACKER, ()>(|kind, from, destinations| {
            for to in destinations & !shelter.spares(kind, from, destinations) {
                let after = node
                    .after::<ATTACKER>(Step { from, to, kind })
                    .after_remembered(defence);
                assert!(
                    after.is_some_and(|after| !after.has_mate_in_one()),
                    "{from}{to} beats {defence:?}"
                );
                dropped += 1;
            }
            ControlFlow::Continue(())
        });
    }
    dropped
}

#[test]
fn a_shelter_drops_only_attacks_that_its_defence_refutes() {
    let dropped = Cell::new(0);
    let check = |position: Chess| {
        if !position.is_check() {
            dropped.set(dropped.get() + check_shelters(&position));
        }
        Ok(())
    };
    proptest::test_runner::TestRunner::new(seeded(20_000))
        .run(&positions(), check)
        .unwrap();
    assert!(dropped.get() > 100_000);
}

fn after(position: &Chess, played: Move) -> Chess {
    let mut after = position.clone();
    after.play_unchecked(played);
    after
}

fn forces_mate(position: &Chess, attack: Move, moves: u32) -> bool {
    let position = after(position, attack);
    if moves == 1 {
        return position.is_checkmate();
    }
    !position.is_stalemate()
        && position
            .legal_moves()
            .iter()
            .all(|&reply| has_mate(&after(&position, reply), moves - 1))
}

fn has_mate(position: &Chess, moves: u32) -> bool {
    moves > 0
        && position
            .legal_moves()
            .iter()
            .any(|&attack| forces_mate(position, attack, moves))
}

fn check_search(position: &Chess, max_moves: u32) {
    let mate_in = (1..=max_moves).find(|&moves| has_mate(position, moves));
    let keys: Vec<_> = position
        .legal_moves()
        .into_iter()
        .filter(|&key| mate_in.is_some_and(|moves| forces_mate(position, key, moves)))
        .collect();
    // In the smallest table every position collides with every other.
    for solver in [Solver::new(), Solver::new().table_bytes(0)] {
        let found = solver.search(position, max_moves);
        assert_eq!(
            (found.mate_in, found.no_mate_within, found.complete),
            (mate_in, mate_in.map_or(max_moves, |moves| moves - 1), true)
        );
        assert!(
            found.keys.len() == keys.len() && keys.iter().all(|key| found.keys.contains(key)),
            "{found:?}"
        );
        assert_eq!(
            found.line.len() as u32,
            mate_in.map_or(0, |moves| 2 * moves - 1)
        );
        let mut reached = position.clone();
        for (pair, left) in found.line.chunks(2).zip((1..=mate_in.unwrap_or(0)).rev()) {
            assert!(forces_mate(&reached, pair[0], left) && !has_mate(&reached, left - 1));
            reached = pair
                .iter()
                .fold(reached, |reached, &next| reached.play(next).unwrap());
        }
    }
}

fn check_verdicts(position: &Chess, moves: u32) {
    for played in position.legal_moves() {
        let reached = after(position, played);
        match Solver::new().judge(position, played, moves).unwrap() {
            Verdict::Checkmate => assert!(reached.is_checkmate()),
            Verdict::Stalemate => assert!(reached.is_stalemate()),
            Verdict::Refuted { reply } => {
                assert!(!has_mate(&reached.play(reply).unwrap(), moves - 1))
            }
            Verdict::MateFollows { mate_in, reply } => {
                assert!(mate_in <= moves && forces_mate(position, played, mate_in));
                assert!(!has_mate(&reached.play(reply).unwrap(), mate_in - 2));
            }
            Verdict::MateWithin { .. } | Verdict::Unknown => panic!("nothing stopped it"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn mates_in_two_agree_with_trying_everything(position in positions()) {
        check_search(&position, 2);
        check_verdicts(&position, 2);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn mates_in_three_agree_with_trying_everything(position in positions_of(1..=9)) {
        check_search(&position, 3);
    }
}

#[test]
fn traps_and_special_moves() {
    for (theme, fen, mate_in, keys) in [
        ("zugzwang", "kbK5/pp6/1P6/8/8/8/8/R7 w", Some(2), "a1a6"),
        (
            "a queen would stalemate",
            "8/k1P5/2K5/8/8/8/8/8 w",
            Some(2),
            "c7c8r",
        ),
        (
            "a knight promotion",
            "6nb/5Ppk/7p/5K2/8/8/8/8 w",
            Some(1),
            "f7f8n",
        ),
        (
            "castling",
            "4rkr1/4p1p1/8/8/8/8/8/4K2R w K",
            Some(1),
            "e1g1 h1f1",
        ),
        (
            "en passant",
            "7k/5K1p/8/3pP3/8/8/1B6/8 w - d6",
            Some(1),
            "e5d6",
        ),
        (
            "no castling to defend with",
            "r3k3/p1p5/Q3K3/8/8/8/8/8 w -",
            Some(2),
            "a6a1",
        ),
        ("castling defends", "r3k3/p1p5/Q3K3/8/8/8/8/8 w q", None, ""),
        (
            "only en passant defends",
            "8/8/6pp/7k/5K1p/7P/6P1/8 w",
            None,
            "",
        ),
    ] {
        let position = position(fen);
        let found = Solver::new().search(&position, 2);
        let mut names: Vec<_> = found
            .keys
            .iter()
            .map(|key| key.to_uci(position.castles().mode()).to_string())
            .collect();
        names.sort();
        assert_eq!(
            (found.mate_in, names.join(" ").as_str()),
            (mate_in, keys),
            "{theme}"
        );
        check_search(&position, 3);
    }
}

#[test]
fn a_stopped_search_reports_only_what_it_proved() {
    let position = position("8/6k1/8/8/8/8/3Q4/R3K3 w -");
    let whole = Solver::new().search(&position, 5);
    let mut stopped_with_a_mate = false;
    for polls in 0.. {
        let left = Cell::new(polls);
        let found = Solver::new()
            .stop_when(&|| left.replace(left.get() - 1) <= 0)
            .search(&position, 5);
        assert!(
            found.no_mate_within <= whole.no_mate_within
                && found.keys.iter().all(|key| whole.keys.contains(key))
        );
        assert!(
            found
                .mate_in
                .is_none_or(|moves| Some(moves) == whole.mate_in)
                && whole.line.starts_with(&found.line)
        );
        if found.complete {
            break;
        }
        stopped_with_a_mate |= found.mate_in.is_some();
    }
    assert!(stopped_with_a_mate);
}
