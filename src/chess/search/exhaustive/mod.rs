//! The exhaustive search: depth-first search of the AND/OR tree, with iterative deepening and a
//! transposition table.
//!
//! It tries every attack and never prunes on a guess, so it can prove that there is no mate. Unlike
//! an engine's alpha-beta search it has no scores: a position has a mate within so many moves, or
//! it has none. One defence that holds refutes an attack, so the speed depends on trying first the
//! defence that is quickest to verify.

mod cache;
mod common_defence;
mod mate_in_two;
mod ordering;
#[cfg(test)]
mod tests;
mod tuning;

use std::ops::ControlFlow;

use super::draws::Draws;
use super::mate::Mate;
use super::state::State;
use super::table::Table;
use super::work::WorkMeter;
use crate::chess::board::packed::{mix, slot};
use crate::chess::board::{ATTACKER, Board, BoardMove, DEFENDER};
use crate::chess::endgame::TableReader;
use crate::chess::{Budget, Stopped};
use cache::NoMateCache;
use mate_in_two::MateInTwo;
use ordering::{rate_defence, visit_forcing_first};
use tuning::{CACHE_BYTES, HISTORY_SLOTS, WORK_OF_A_POSITION, defence_weights};

pub(super) use ordering::ordered_attacks;

pub(super) struct Exhaustive<'a> {
    pub table: Table,
    pub endgames: TableReader<'a>,
    pub work: WorkMeter<'a>,
    pub draws: Draws,
    mate_in_two: MateInTwo,
    no_mate_in_two: NoMateCache,
    /// The killer moves, by side and by the attacker's moves left: the attack that won last, and the
    /// defence that held last.
    killers: [[BoardMove; 128]; 2],
    /// The rated defences of every position on the current path.
    defences: Vec<(i32, BoardMove)>,
    /// The history heuristic: how often a defence has held that left the defender's pieces on the
    /// same squares. Defending in the same way makes more lines transpose.
    holds_by_placement: Vec<u16>,
}

impl<'a> Exhaustive<'a> {
    pub fn new(
        bytes: usize,
        budget: &'a dyn Budget,
        endgames: TableReader<'a>,
        draws: Draws,
    ) -> Self {
        let cache_bytes = CACHE_BYTES.min(bytes / 8);
        Self {
            table: Table::new(bytes - cache_bytes),
            endgames,
            work: WorkMeter::new(budget),
            draws,
            mate_in_two: MateInTwo::new(),
            no_mate_in_two: NoMateCache::new(cache_bytes),
            killers: [[BoardMove::NONE; 128]; 2],
            defences: Vec::new(),
            holds_by_placement: Vec::new(),
        }
    }

    /// Whether `attack`, and at most `moves - 1` more, mate against every defence.
    #[inline]
    pub fn forces_mate(
        &mut self,
        state: &State,
        attack: BoardMove,
        moves: u8,
    ) -> Result<bool, Stopped> {
        let after = state.after::<ATTACKER>(attack);
        if self.draws.saves_defender(&after) {
            return Ok(false);
        }
        Ok(match moves {
            1 => after.board.is_checkmate(),
            2 => self.mate_in_two.is_lost(&after.board, attack),
            _ => self.holding_defence(&after, moves - 1)?.is_none() && !is_stalemate(&after.board),
        })
    }

    /// An attack that mates within `moves`, which is at least three.
    pub fn first_key(&mut self, state: &State, moves: u8) -> Result<Option<BoardMove>, Stopped> {
        self.work.spend(WORK_OF_A_POSITION)?;
        let killer = self.killers[ATTACKER][usize::from(moves)];
        for attack in ordered_attacks(&state.board, killer, moves) {
            if self.forces_mate(state, attack, moves)? {
                self.killers[ATTACKER][usize::from(moves)] = attack;
                return Ok(Some(attack));
            }
        }
        Ok(None)
    }

    /// A defence after which there is no mate within `moves`. The caller has ruled out draws.
    pub fn holding_defence(
        &mut self,
        state: &State,
        moves: u8,
    ) -> Result<Option<BoardMove>, Stopped> {
        if moves == 2
            && let Some(known) = self.no_mate_in_two.holding_defence(&state.board)
        {
            return Ok(Some(known));
        }
        let killer = self.killers[DEFENDER][usize::from(moves)];
        let holding = if moves <= 2 {
            // So close to the end, a careful order costs more than it saves.
            let attempt = |defence| match self.holds(state, defence, moves) {
                Ok(false) => ControlFlow::Continue(()),
                outcome => ControlFlow::Break(outcome.map(|_| defence)),
            };
            visit_forcing_first(&state.board, killer, attempt)
                .break_value()
                .transpose()?
        } else {
            let start = self.defences.len();
            let holding = self.try_rated_defences(state, killer, moves);
            self.defences.truncate(start);
            holding?
        };
        self.killers[DEFENDER][usize::from(moves)] = holding.unwrap_or(killer);
        Ok(holding)
    }

    /// Adds the defences to `self.defences`, and tries them, the best rated first.
    fn try_rated_defences(
        &mut self,
        state: &State,
        killer: BoardMove,
        moves: u8,
    ) -> Result<Option<BoardMove>, Stopped> {
        // Not set up sooner, since most searches never come here.
        self.holds_by_placement.resize(HISTORY_SLOTS, 0);
        let start = self.defences.len();
        let board = &state.board;
        let known = board.visit_moves::<DEFENDER, _>(|defence| {
            let holds = self.holds_by_placement[placement_slot(board, defence)];
            // The table may know that it holds: an enhanced transposition cutoff.
            let after = || state.after::<DEFENDER>(defence);
            if holds > 0 && self.table.get(&after()).no_mate_within >= moves {
                return ControlFlow::Break(defence);
            }
            let history = holds.checked_ilog2().unwrap_or(0) as i32 * defence_weights::HISTORY;
            self.defences.push((history, defence));
            ControlFlow::Continue(())
        });
        if known.is_break() {
            return Ok(known.break_value());
        }
        for (rating, defence) in &mut self.defences[start..] {
            *rating += rate_defence(board, *defence, killer);
        }
        while let Some(best) = (start..self.defences.len()).max_by_key(|&at| self.defences[at].0) {
            let (_, defence) = self.defences.swap_remove(best);
            if self.holds(state, defence, moves)? {
                let holds = &mut self.holds_by_placement[placement_slot(board, defence)];
                *holds = holds.saturating_add(1);
                return Ok(Some(defence));
            }
        }
        Ok(None)
    }

    #[inline]
    fn holds(&mut self, state: &State, defence: BoardMove, moves: u8) -> Result<bool, Stopped> {
        Ok(self
            .find_mate(&state.after::<DEFENDER>(defence), moves)?
            .is_none())
    }

    /// A mate within `moves`, with the attacker to move.
    #[inline]
    pub fn find_mate(&mut self, state: &State, moves: u8) -> Result<Option<Mate>, Stopped> {
        if moves == 0 || state.board.has_bare_attacker() {
            return Ok(None);
        }
        match moves {
            1 => Ok(state.board.mate_in_one().map(|mate| Mate::new(1, mate))),
            2 => self.find_mate_in_two(state),
            _ => self.find_long_mate(state, moves),
        }
    }

    fn find_mate_in_two(&mut self, state: &State) -> Result<Option<Mate>, Stopped> {
        let board = &state.board;
        // A position in check is too quick to search, and near the clock's limit the result would
        // not depend on the board alone.
        let is_cacheable = board.checkers(ATTACKER).is_empty() && state.clock.moves_left() >= 2;
        if is_cacheable && self.no_mate_in_two.contains(board) {
            return Ok(None);
        }
        if let Some(mate) = board.mate_in_one() {
            return Ok(Some(Mate::new(1, mate)));
        }
        self.work.spend(WORK_OF_A_POSITION)?;
        // Draws only help the defender, so only an attack that wins on the board is tested.
        let avoids_draws = |attack| !self.draws.saves_defender(&state.after::<ATTACKER>(attack));
        let key = self.mate_in_two.first_key(board, avoids_draws);
        if is_cacheable && key.is_none() {
            self.no_mate_in_two.insert(board);
        }
        Ok(key.map(|key| Mate::new(2, key)))
    }

    /// Iterative deepening: shorter mates are far cheaper to find. Each failure is stored before the
    /// next try, so a line that repeats this position is cut off by a bound already proved.
    fn find_long_mate(&mut self, state: &State, moves: u8) -> Result<Option<Mate>, Stopped> {
        let mut bounds = self.known_bounds(state, moves)?;
        while bounds.no_mate_within < moves && moves < bounds.mate.moves {
            let length = match bounds.no_mate_within + 1 {
                // A search one move short costs more than it saves.
                next if next + 1 == moves => moves,
                1 if moves > 3 => 2,
                next => next,
            };
            let found = match length {
                ..=2 => self.find_mate(state, length)?,
                _ => self
                    .first_key(state, length)?
                    .map(|key| Mate::new(length, key)),
            };
            match found {
                Some(mate) => bounds.mate = mate,
                None => bounds.no_mate_within = length,
            }
            self.table.put(state, bounds);
        }
        Ok(Some(bounds.mate).filter(|mate| mate.moves <= moves))
    }

    /// Stores a mate that the guided search has proved.
    pub fn record_mate(&mut self, state: &State, mate: Mate) {
        let mut bounds = self.table.get(state);
        if mate.moves < bounds.mate.moves {
            bounds.mate = mate;
            self.table.put(state, bounds);
        }
    }
}

#[inline(always)]
fn placement_slot(board: &Board, defence: BoardMove) -> usize {
    let placement = board.sides[DEFENDER].without(defence.from).with(defence.to);
    slot(mix(placement.0, 0), HISTORY_SLOTS)
}

fn is_stalemate(board: &Board) -> bool {
    let first_move = board.visit_moves::<DEFENDER, ()>(|_| ControlFlow::Break(()));
    board.checkers(DEFENDER).is_empty() && first_move.is_continue()
}
