//! What a search teaches: how much work each position took, and which attacks won.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::chess::board::{ATTACKER, BoardMove, DEFENDER};
use crate::chess::search::guided::EXHAUSTIVE_UP_TO;
use crate::chess::search::guided::features::{Features, describe};
use crate::chess::search::guided::graph::{Graph, HOPELESS, PROVED, VertexKey};
use crate::chess::search::state::State;

/// The most of a position's remaining cost that is counted as work.
const MAX_UNSPENT: f32 = 3000.0;

pub enum Example {
    Attempt(Attempt),
    /// Every attack in a position, the winner first.
    Choice(Vec<Features>),
}

/// A position that was searched, and how that ended.
pub struct Attempt {
    pub mover: usize,
    pub features: Features,
    pub work: f32,
    pub is_proved: bool,
}

/// An attack that mates, with `moves` allowed.
pub struct Win {
    pub state: State,
    pub attack: BoardMove,
    pub moves: u8,
}

impl Win {
    /// Every attack in the position, the winner first.
    pub fn choices(&self) -> Vec<Features> {
        let mut attacks = Vec::new();
        self.state
            .board
            .for_each_move::<ATTACKER>(|played| attacks.push(played));
        attacks.sort_by_key(|&played| played != self.attack);
        let features = |played| {
            let after = self.state.after::<ATTACKER>(played);
            describe::<ATTACKER>(&self.state.board, played, &after.board, self.moves - 1)
        };
        attacks.into_iter().map(features).collect()
    }
}

#[derive(Default)]
pub struct Observations {
    pub attempts: Vec<Attempt>,
    /// Each with the work that it took.
    pub wins: Vec<(Win, f32)>,
    seen: FxHashSet<VertexKey>,
    /// Positions, with the side to move and the moves left.
    unread: VecDeque<(State, usize, u8)>,
}

impl Observations {
    /// Reads the graph that a search from `root` has left.
    pub fn read(graph: &Graph, root: State, moves: u8) -> Self {
        let mut observed = Self::default();
        observed.unread.push_back((root, ATTACKER, moves));
        while let Some((state, side, moves)) = observed.unread.pop_front() {
            if side == DEFENDER {
                observed.read_moves::<DEFENDER>(graph, &state, moves);
            } else if moves > EXHAUSTIVE_UP_TO {
                observed.read_win(graph, state, moves);
                observed.read_moves::<ATTACKER>(graph, &state, moves - 1);
            }
        }
        observed
    }

    fn read_win(&mut self, graph: &Graph, state: State, moves: u8) {
        if let Some(vertex) = graph.get(&VertexKey::of(&state, ATTACKER, moves))
            && vertex.cost == PROVED
            && vertex.mate.moves > 2
        {
            let win = Win {
                state,
                attack: vertex.mate.first_move,
                moves,
            };
            self.wins.push((win, vertex.work as f32));
        }
    }

    fn read_moves<const MOVER: usize>(&mut self, graph: &Graph, state: &State, left: u8) {
        state.board.for_each_move::<MOVER>(|played| {
            let after = state.after::<MOVER>(played);
            let key = VertexKey::of(&after, 1 - MOVER, left);
            let Some(vertex) = graph.get(&key).filter(|_| self.seen.insert(key)) else {
                return;
            };
            // A defence that holds is dropped after very little work. Without some of its cost
            // counted as spent, it would teach nothing.
            let unspent = match MOVER == DEFENDER && vertex.cost != HOPELESS {
                true => to_three_quarters(vertex.cost.min(MAX_UNSPENT)),
                false => 0.0,
            };
            self.attempts.push(Attempt {
                mover: MOVER,
                features: describe::<MOVER>(&state.board, played, &after.board, left),
                work: vertex.work as f32 + unspent,
                is_proved: vertex.cost == PROVED,
            });
            self.unread.push_back((after, 1 - MOVER, left));
        });
    }
}

fn to_three_quarters(value: f32) -> f32 {
    value.sqrt() * value.sqrt().sqrt()
}
