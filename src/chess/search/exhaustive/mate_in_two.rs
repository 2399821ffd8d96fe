//! Whether the attacker mates in two. Most of a search's time is spent here.

use std::ops::ControlFlow;

use super::common_defence::CommonDefence;
use super::ordering::{PieceMoves, list_piece_moves, visit_forcing_first};
use super::tuning::{MAX_COMMON_DEFENCES, MIN_ATTACKS_FOR_COMMON_DEFENCE};
use crate::chess::board::movegen::visit_destinations;
use crate::chess::board::{ATTACKER, Board, BoardMove, DEFENDER, Kind};

pub(super) struct MateInTwo {
    /// The defence that held last.
    killer: BoardMove,
    /// The defence that last refuted many attacks at once.
    common_defence: BoardMove,
    /// The countermoves: by an attack's kind and destination, the defence that last held against it.
    counters: [[BoardMove; 64]; Kind::COUNT],
}

impl MateInTwo {
    pub fn new() -> Self {
        Self {
            killer: BoardMove::NONE,
            common_defence: BoardMove::NONE,
            counters: [[BoardMove::NONE; 64]; Kind::COUNT],
        }
    }

    /// An attack that mates at once or on the next move, and that `is_allowed` accepts.
    #[inline]
    pub fn first_key(
        &mut self,
        board: &Board,
        is_allowed: impl Fn(BoardMove) -> bool,
    ) -> Option<BoardMove> {
        let mut untried = PieceMoves::new();
        list_piece_moves::<ATTACKER>(board, &mut untried);
        // A common defence is found as if the attacker had passed, which it cannot do in check.
        let mut prunings_left = 0;
        if board.checkers(ATTACKER).is_empty() {
            prunings_left = MAX_COMMON_DEFENCES;
            self.prune_first(board, &mut untried);
        }
        let first = self.common_defence;
        let mut latest = first;
        while let Some(&mut (kind, from, ref mut destinations)) = untried.last_mut() {
            let Some(to) = destinations.pop_front() else {
                untried.pop();
                continue;
            };
            let attempt = |attack| {
                let is_key =
                    self.is_lost(&board.after::<ATTACKER>(attack), attack) && is_allowed(attack);
                stop_if(is_key, attack)
            };
            if let ControlFlow::Break(key) = visit_destinations(kind, from, to.into(), attempt) {
                return Some(key);
            }
            // A new defence has held, and may refute others too.
            if prunings_left > 0 && self.killer != latest && self.killer != first {
                latest = self.killer;
                prunings_left -= 1;
                let attacks_left: usize = untried.iter().map(|(.., squares)| squares.count()).sum();
                if attacks_left >= MIN_ATTACKS_FOR_COMMON_DEFENCE {
                    self.prune(board, latest, &mut untried);
                }
            }
        }
        None
    }

    /// Prunes with the last common defence, or else with a move of the king.
    #[inline]
    fn prune_first(&mut self, board: &Board, untried: &mut PieceMoves) {
        if self.prune(board, self.common_defence, untried) {
            return;
        }
        let (from, kind) = (board.kings[DEFENDER], Kind::King);
        for to in board.flights(DEFENDER) {
            if self.prune(board, BoardMove { from, to, kind }, untried) {
                return;
            }
        }
    }

    /// Drops the attacks that one defence is sure to refute. False if it is no common defence.
    #[inline(never)]
    fn prune(&mut self, board: &Board, defence: BoardMove, untried: &mut PieceMoves) -> bool {
        let Some(common) = CommonDefence::new(board, defence) else {
            return false;
        };
        self.common_defence = defence;
        for (kind, from, destinations) in untried {
            *destinations = common.unrefuted(*kind, *from, *destinations);
        }
        true
    }

    /// Whether the defender, to move after `attack`, is mated now or on the next move.
    #[inline]
    pub fn is_lost(&mut self, board: &Board, attack: BoardMove) -> bool {
        if remembered_defence_holds(board, self.killer) {
            return false;
        }
        let counter = &mut self.counters[attack.kind as usize][attack.to as usize];
        if *counter == self.killer || !remembered_defence_holds(board, *counter) {
            match find_defence(board) {
                ControlFlow::Break(defence) => *counter = defence,
                ControlFlow::Continue(can_move) => {
                    return can_move || board.checkers(DEFENDER).any();
                }
            }
        }
        self.killer = *counter;
        false
    }
}

#[inline(always)]
fn remembered_defence_holds(board: &Board, defence: BoardMove) -> bool {
    let after = board.after_remembered(defence);
    after.is_some_and(|after| !after.has_mate_in_one())
}

/// Breaks with a defence that allows no mate in one. If there is none: whether there is any move.
#[inline(never)]
fn find_defence(board: &Board) -> ControlFlow<BoardMove, bool> {
    let mut can_move = false;
    visit_forcing_first(board, BoardMove::NONE, |defence| {
        can_move = true;
        stop_if(!board.after::<DEFENDER>(defence).has_mate_in_one(), defence)
    })?;
    ControlFlow::Continue(can_move)
}

#[inline(always)]
fn stop_if(is_found: bool, played: BoardMove) -> ControlFlow<BoardMove> {
    if is_found {
        ControlFlow::Break(played)
    } else {
        ControlFlow::Continue(())
    }
}
