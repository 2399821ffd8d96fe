//! Repetitions and claims, against a count of written positions.

use proptest::prelude::*;
use shakmaty::fen::Epd;
use shakmaty::{Chess, EnPassantMode, Move, Position};

use super::{ClaimRule, Difference, Ending, GameStatus};
use crate::testing::{position, seeded};

/// Castling rights to lose, and double steps of which only some may be taken en passant.
const OPENINGS: [&str; 3] = [
    "r3k2r/1p6/8/P7/7p/8/6P1/R3K2R w KQkq - 0 70",
    "4k3/2p5/8/KP5r/5p2/8/4P1P1/8 b - - 88 70",
    "4k3/8/8/8/8/8/8/R3K3 w Q - 135 90",
];

/// A game in which most moves take the mover's last one back.
fn circling(first: &Chess, picks: &[usize]) -> Vec<Move> {
    let mut position = first.clone();
    let mut moves: Vec<Move> = Vec::new();
    for &pick in picks {
        let legal = position.legal_moves();
        let last_own = moves.len().checked_sub(2).map(|index| moves[index]);
        let undoes = |each: &&Move| {
            last_own.is_some_and(|last| {
                each.from() == Some(last.to()) && Some(each.to()) == last.from()
            })
        };
        let back = legal.iter().find(undoes).filter(|_| pick % 5 > 0);
        let Some(&next) = back.or(legal.get(pick / 5 % legal.len().max(1))) else {
            break;
        };
        position.play_unchecked(next);
        moves.push(next);
    }
    moves
}

/// Placement, turn, castling and en passant, as a FEN has them.
fn fields(position: &Chess) -> Vec<String> {
    let epd = Epd::from_position(position, EnPassantMode::Legal).to_string();
    epd.split(' ').map(String::from).collect()
}

fn naive_claims(position: &Chess, past: &[Vec<String>]) -> Vec<(ClaimRule, Option<Move>)> {
    let count = |position: &Chess| {
        let written = fields(position);
        past.iter().filter(|then| **then == written).count()
    };
    let mut fifty = Vec::new();
    let mut threefold = Vec::new();
    for announced in position.legal_moves() {
        let after = position.clone().play(announced).unwrap();
        let goes_on = !after.legal_moves().is_empty();
        if goes_on && after.halfmoves() >= 100 {
            fifty.push((ClaimRule::FiftyMoves, Some(announced)));
        }
        if goes_on && count(&after) >= 2 {
            threefold.push((ClaimRule::ThreefoldRepetition, Some(announced)));
        }
    }
    if position.halfmoves() >= 100 {
        fifty = vec![(ClaimRule::FiftyMoves, None)];
    }
    if count(position) >= 3 {
        threefold = vec![(ClaimRule::ThreefoldRepetition, None)];
    }
    [fifty, threefold].concat()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn repetition_matches_a_naive_count(
        fen in prop::sample::select(&OPENINGS),
        picks in prop::collection::vec(any::<usize>(), 0..26),
    ) {
        let first = position(fen);
        let moves = circling(&first, &picks);
        let mut last = first.clone();
        let mut past = vec![fields(&last)];
        for &played in &moves {
            last.play_unchecked(played);
            past.push(fields(&last));
        }
        let now = fields(&last);
        let mut repetitions = Vec::new();
        let mut lookalikes = Vec::new();
        for (ply, then) in past.iter().enumerate() {
            match (0..4).find(|&field| then[field] != now[field]) {
                None => repetitions.push(ply),
                Some(0) => {}
                Some(1) => lookalikes.push((ply, Difference::Turn)),
                Some(2) => lookalikes.push((ply, Difference::Castling)),
                Some(_) => lookalikes.push((ply, Difference::EnPassant)),
            }
        }

        let status = GameStatus::of(&first, &moves);
        let found: Vec<_> = status.lookalikes.iter().map(|it| (it.ply, it.differs)).collect();
        let claims: Vec<_> = status.claims.iter().map(|it| (it.rule, it.announced)).collect();
        let is_over = last.is_game_over() || last.halfmoves() >= 150 || repetitions.len() >= 5;
        prop_assert_eq!(status.repetitions, repetitions);
        prop_assert_eq!(found, lookalikes);
        prop_assert_eq!(status.ending.is_some(), is_over);
        prop_assert_eq!(status.ending, Ending::of(&first, &moves));
        prop_assert_eq!(claims, if is_over { Vec::new() } else { naive_claims(&last, &past) });
    }
}
