//! With five pieces, most lines end where the attacker wins a piece and a table takes over. Seeing
//! that at once, and one check earlier, makes the guided search about twice as fast there.

use std::ops::ControlFlow;

use super::exhaustive::Exhaustive;
use super::mate::Mate;
use super::state::State;
use crate::chess::Stopped;
use crate::chess::board::{ATTACKER, Board, BoardMove, DEFENDER};

type Found = Result<Option<Mate>, Stopped>;

impl Exhaustive<'_> {
    /// A mate in one, or a capture after which a table has a mate within `moves`. The draw rules
    /// cannot stop that: the clock starts again, and no position of the game can return.
    #[inline]
    pub fn mate_or_winning_capture(&mut self, board: &Board, moves: u8) -> Found {
        if moves > 0
            && let Some(mate) = board.mate_in_one()
        {
            return Ok(Some(Mate::new(1, mate)));
        }
        let victims = board.sides[DEFENDER].without(board.kings[DEFENDER]);
        let is_attacked = |square| board.is_attacked(ATTACKER, square, board.occupied());
        let is_in_reach = self.endgames.is_one_capture_away(board) && board.castling.is_empty();
        if !is_in_reach || !victims.into_iter().any(is_attacked) {
            return Ok(None);
        }
        first_mate(board, |attack| {
            if !victims.contains(attack.to) {
                return Ok(None);
            }
            let after = board.after::<ATTACKER>(attack);
            let plies = self.endgames.distance(&after, DEFENDER, 0)?;
            let mate = plies.map(|plies| Mate::new(plies / 2 + 1, attack));
            Ok(mate.filter(|mate| mate.moves <= moves))
        })
    }

    /// A check after which every defence allows a mate in one or a winning capture, as after a fork.
    /// `moves` is at least two.
    pub fn winning_check(&mut self, state: &State, moves: u8) -> Found {
        first_mate(&state.board, |attack| {
            let after = state.after::<ATTACKER>(attack);
            if after.board.checkers(DEFENDER).is_empty() || self.draws.saves_defender(&after) {
                return Ok(None);
            }
            self.work.spend(1)?;
            let mut longest = 0;
            let escape = after.board.visit_moves::<DEFENDER, _>(|defence| {
                let next = after.board.after::<DEFENDER>(defence);
                let rest = self.mate_or_winning_capture(&next, moves - 1);
                let Ok(Some(rest)) = rest else {
                    return ControlFlow::Break(rest);
                };
                longest = longest.max(rest.moves);
                ControlFlow::Continue(())
            });
            let mate = Mate::new(longest + 1, attack);
            escape.break_value().unwrap_or(Ok(Some(mate)))
        })
    }
}

#[inline(always)]
fn first_mate(board: &Board, mut attempt: impl FnMut(BoardMove) -> Found) -> Found {
    let found = board.visit_moves::<ATTACKER, _>(|attack| match attempt(attack) {
        Ok(None) => ControlFlow::Continue(()),
        found => ControlFlow::Break(found),
    });
    found.break_value().unwrap_or(Ok(None))
}
