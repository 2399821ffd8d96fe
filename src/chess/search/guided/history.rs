//! What a search has learnt about moves in other lines. The same manoeuvre tends to win, and the same
//! defence to hold, whatever the defender's other pieces have done.

use rustc_hash::FxHashMap;

use super::tuning::{KILLER_DEFENCE, SIMILAR_DEFENCE, WINNERS_KEPT};
use crate::chess::board::packed::mix;
use crate::chess::board::{ATTACKER, Board, BoardMove, DEFENDER};

pub(super) struct History {
    /// By ply: the defence that last held there.
    killers: [BoardMove; 256],
    /// By `similarity_key`: the attack that last won.
    winners: FxHashMap<u32, BoardMove>,
}

impl History {
    pub fn new() -> Self {
        Self {
            killers: [BoardMove::NONE; 256],
            winners: FxHashMap::default(),
        }
    }

    /// The attack that won in a position like this one.
    #[inline]
    pub fn winner(&self, board: &Board) -> Option<BoardMove> {
        self.winners.get(&similarity_key(board)).copied()
    }

    /// What to multiply a defence's estimated cost by.
    #[inline]
    pub fn defence_factor(&self, ply: usize, defence: BoardMove, after: &Board) -> f32 {
        let is_killer = defence == self.killers[ply];
        let killer = if is_killer { KILLER_DEFENCE } else { 1.0 };
        killer * self.winner(after).map_or(1.0, |_| SIMILAR_DEFENCE)
    }

    pub fn attack_won(&mut self, board: &Board, attack: BoardMove) {
        if self.winners.len() == WINNERS_KEPT {
            self.winners.clear();
        }
        self.winners.insert(similarity_key(board), attack);
    }

    pub fn defence_held(&mut self, ply: usize, defence: BoardMove) {
        self.killers[ply] = defence;
    }
}

/// Positions are similar if the attacker's pieces and the defender's king are on the same squares.
fn similarity_key(board: &Board) -> u32 {
    mix(board.sides[ATTACKER].0, board.kings[DEFENDER] as u64) as u32
}
