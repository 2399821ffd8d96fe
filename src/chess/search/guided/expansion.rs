//! Expands a position: lists its moves with their estimated costs, unless it is settled at once.

use super::features::describe;
use super::graph::{Edge, HOPELESS, PROVED, Vertex, VertexKey};
use super::tuning::{DEFENCE_SCALE, EXHAUSTIVE_UP_TO, REPETITION, SIMILAR_ATTACK};
use super::{Guided, cost_on_path};
use crate::chess::Stopped;
use crate::chess::board::{ATTACKER, BoardMove, DEFENDER};
use crate::chess::search::exhaustive::Exhaustive;
use crate::chess::search::mate::Mate;
use crate::chess::search::state::State;

impl Guided<'_> {
    #[inline(never)]
    pub(super) fn expand<const SIDE: usize>(
        &mut self,
        exhaustive: &mut Exhaustive,
        state: &State,
        moves: u8,
    ) -> Result<Vertex, Stopped> {
        if SIDE == ATTACKER {
            let is_short = moves <= EXHAUSTIVE_UP_TO;
            let mate = if is_short {
                exhaustive.find_mate(state, moves)?
            } else if exhaustive.endgames.is_one_capture_away(&state.board) {
                let mate = exhaustive.winning_check(state, moves)?;
                mate.inspect(|&mate| exhaustive.record_mate(state, mate))
            } else {
                exhaustive.find_mate(state, 2)?
            };
            if let Some(mate) = mate {
                return Ok(Vertex::closed(PROVED, mate));
            }
            if is_short || state.board.has_bare_attacker() {
                return Ok(Vertex::closed(HOPELESS, Mate::NOW));
            }
        }
        self.legal_moves.clear();
        state
            .board
            .for_each_move::<SIDE>(|played| self.legal_moves.push(played));
        exhaustive.work.spend(self.legal_moves.len() as u64)?;
        let is_stalemate = || self.legal_moves.is_empty() && state.board.checkers(SIDE).is_empty();
        Ok(match SIDE {
            ATTACKER => self.expand_attacks(state, moves),
            _ if is_stalemate() => Vertex::closed(HOPELESS, Mate::NOW),
            _ => self.expand_defences(exhaustive, state, moves)?,
        })
    }

    fn expand_attacks(&self, state: &State, moves: u8) -> Vertex {
        let winner = self.history.winner(&state.board);
        let rate = |&played: &BoardMove| {
            let after = state.after::<ATTACKER>(played);
            let has_won = winner == Some(played);
            let factor = if has_won { SIMILAR_ATTACK } else { 1.0 };
            if let Some(known) = self.graph.get(&VertexKey::of(&after, DEFENDER, moves - 1)) {
                return Edge::new(played, known.cost.max(1.0), factor);
            }
            let estimate = self.estimate::<ATTACKER>(state, played, &after, moves - 1);
            let correction = self.corrections.factor::<ATTACKER>(&state.board, played);
            Edge::new(played, estimate, factor * correction)
        };
        let mut edges: Vec<Edge> = self.legal_moves.iter().map(rate).collect();
        edges.retain(|edge| edge.cost != HOPELESS);
        // An attack's chance to be the key is taken as inverse to its cost.
        let all_chances: f32 = edges.iter().map(|edge| edge.cost.recip()).sum();
        for edge in &mut edges {
            edge.work *= (edge.cost * all_chances).sqrt();
        }
        Vertex {
            edges,
            ..Vertex::closed(HOPELESS, Mate::NOW)
        }
    }

    fn expand_defences(
        &self,
        exhaustive: &mut Exhaustive,
        state: &State,
        moves: u8,
    ) -> Result<Vertex, Stopped> {
        let mut vertex = Vertex::closed(PROVED, Mate::NOW);
        let ply = self.path.len();
        vertex.edges.reserve_exact(self.legal_moves.len());
        for &played in &self.legal_moves {
            let after = state.after::<DEFENDER>(played);
            if let Some(mate) = exhaustive.mate_or_winning_capture(&after.board, moves)? {
                vertex.mate = vertex.mate.or_longer(mate.moves, played);
                continue;
            }
            let bounds = exhaustive.known_bounds(&after, moves)?;
            if bounds.mate.moves <= moves {
                vertex.mate = vertex.mate.or_longer(bounds.mate.moves, played);
                continue;
            }
            if bounds.no_mate_within >= moves || after.board.has_bare_attacker() {
                return Ok(Vertex::closed(HOPELESS, Mate::NOW));
            }
            let estimate = self.estimate::<DEFENDER>(state, played, &after, moves) * DEFENCE_SCALE;
            let factor = self.history.defence_factor(ply, played, &after.board);
            let correction = self.corrections.factor::<DEFENDER>(&state.board, played);
            let mut edge = Edge::new(played, estimate, factor * correction);
            if let Some(earlier) = cost_on_path(&self.path, &after.board, 1) {
                edge.cost = edge.cost.max(earlier) * REPETITION;
            }
            vertex.cost = edge.cost;
            vertex.edges.push(edge);
        }
        Ok(vertex)
    }

    #[inline(always)]
    fn estimate<const MOVER: usize>(
        &self,
        state: &State,
        played: BoardMove,
        after: &State,
        moves: u8,
    ) -> f32 {
        self.networks[MOVER].cost(&describe::<MOVER>(
            &state.board,
            played,
            &after.board,
            moves,
        ))
    }
}
