mod draw_rules;
mod long_mates;
mod naive;
mod three_pieces;

use std::cell::Cell;

use shakmaty::{Chess, EnPassantMode, Move, Position};

use super::Prover;
use crate::chess::{DrawRules, SearchLimits};

/// The first forgets nearly every position at once; the second, many.
const TABLE_SIZES: [usize; 3] = [0, 50_000, FULL_TABLE];
const FULL_TABLE: usize = SearchLimits::DEFAULT_TABLE_BYTES;

/// A prover that knows no draw rules.
fn prover(table_bytes: usize) -> Prover<'static> {
    stoppable_prover(table_bytes, &|| false)
}

fn stoppable_prover(table_bytes: usize, stop: &impl Fn() -> bool) -> Prover<'_> {
    let limits = SearchLimits {
        table_bytes,
        budget: stop,
    };
    Prover::new(limits, DrawRules::NONE)
}

fn after(position: &Chess, played: Move) -> Chess {
    let mut after = position.clone();
    after.play_unchecked(played);
    after
}

/// A stop signal that fires once it has been asked `polls` times.
fn stop_after(polls: u32) -> impl Fn() -> bool {
    let asked = Cell::new(0);
    move || asked.replace(asked.get() + 1) >= polls
}

fn with_clock(position: &Chess, halfmoves: u32) -> Chess {
    let mut setup = position.to_setup(EnPassantMode::Always);
    setup.halfmoves = halfmoves;
    let rebuilt = setup.position::<Chess>(position.castles().mode());
    rebuilt
        .or_else(shakmaty::PositionError::ignore_too_much_material)
        .unwrap()
}
