//! The guided search: a variant of depth-first proof-number search (df-pn).
//!
//! Like df-pn, it works wherever a proof looks cheapest to finish, and stays in a subtree until its
//! cost passes a threshold. It differs in three ways:
//!
//! - A position's proof number, here its cost, grows with the work that its proof is expected to
//!   take. A network estimates it until the position is expanded. From then on it is that of the
//!   cheapest attack, or of all the defences together.
//! - There are no disproof numbers. It takes the costliest defence first, and never proves that
//!   there is no mate.
//! - Attacks that have had much work get a lower priority.
//!
//! Costs only order the work: a mate is proved when every legal defence has been beaten.

mod approximate;
mod correction;
mod expansion;
mod features;
mod graph;
mod history;
mod network;
mod selection;
#[cfg(feature = "training")]
mod training;
mod tuning;

use super::exhaustive::Exhaustive;
use super::mate::Mate;
use super::state::State;
use crate::chess::Stopped;
use crate::chess::board::{ATTACKER, Board, BoardMove, DEFENDER};
use correction::Corrections;
use graph::{Graph, HOPELESS, PROVED, Vertex, VertexKey};
use history::History;
use network::Networks;
use selection::{choose_attack, choose_defence};
use tuning::{DEFENCE_BEATEN, REPETITION, VISIT_LENGTH};

pub(super) use network::{FOR_FIVE_PIECES, TRAINED};
#[cfg(feature = "training")]
pub use training::train_network;
pub(super) use tuning::EXHAUSTIVE_UP_TO;

/// The length of a proved mate, and one line of it.
pub(super) type MatingLine = (u8, Vec<BoardMove>);

/// What a visit leaves a position as.
enum Visited {
    Proved(Mate),
    /// With its cost.
    Open(f32),
}

impl Visited {
    fn cost(&self) -> f32 {
        match *self {
            Self::Proved(_) => PROVED,
            Self::Open(cost) => cost,
        }
    }
}

/// When a visit hands control back to its parent.
#[derive(Clone, Copy)]
struct Thresholds {
    /// Once the position costs more than this, another deserves the work.
    cost: f32,
    /// Once this much work is spent in all, the parent should choose again.
    until: u64,
}

impl Thresholds {
    const UNLIMITED: Self = Self {
        cost: f32::MAX,
        until: u64::MAX,
    };
}

pub(super) struct Guided<'a> {
    graph: Graph,
    networks: &'a Networks,
    history: History,
    corrections: Corrections,
    /// The positions that lead to the current one, each with its cost on the way in.
    path: Vec<(Board, f32)>,
    legal_moves: Vec<BoardMove>,
}

impl<'a> Guided<'a> {
    pub fn new(graph_bytes: usize, networks: &'a Networks) -> Self {
        Self {
            graph: Graph::new(graph_bytes),
            networks,
            history: History::new(),
            corrections: Corrections::new(),
            path: Vec::new(),
            legal_moves: Vec::new(),
        }
    }

    /// A mate within `moves`, with `SIDE` to move. `None` says only that the search gave up.
    pub fn prove<const SIDE: usize>(
        &mut self,
        exhaustive: &mut Exhaustive,
        state: &State,
        moves: u8,
    ) -> Result<Option<Mate>, Stopped> {
        let outcome = self.visit::<SIDE>(exhaustive, state, moves, 1.0, Thresholds::UNLIMITED)?;
        Ok(match outcome {
            Visited::Proved(mate) => Some(mate),
            Visited::Open(_) => None,
        })
    }

    /// The length of a mate within `moves`, and its longest line. Whatever part of the proof has
    /// been forgotten is proved again.
    pub fn mating_line<const SIDE: usize>(
        &mut self,
        exhaustive: &mut Exhaustive,
        state: &State,
        moves: u8,
    ) -> Result<Option<MatingLine>, Stopped> {
        let mut line: Vec<(Board, BoardMove)> = Vec::new();
        let mut length = None;
        let (mut state, mut side, mut moves) = (*state, SIDE, moves);
        loop {
            let proved = match side {
                ATTACKER => self.prove::<ATTACKER>(exhaustive, &state, moves)?,
                _ => self.prove::<DEFENDER>(exhaustive, &state, moves)?,
            };
            let Some(mate) = proved else {
                return Ok(None);
            };
            let length = *length.get_or_insert(mate.moves);
            if mate.moves == 0 {
                return Ok(Some((
                    length,
                    line.iter().map(|&(_, played)| played).collect(),
                )));
            }
            // A second proof may be shorter and lead back to an earlier position. That detour is
            // cut out, since it could be a threefold repetition in the game.
            let mut same_side = (line.len() % 2..line.len()).step_by(2);
            if let Some(earlier) = same_side.find(|&ply| line[ply].0 == state.board) {
                line.truncate(earlier);
            }
            let board = state.board;
            let mut played = mate.first_move;
            (state, moves) = match side {
                ATTACKER => {
                    played = exhaustive.first_move(&state, mate)?;
                    (state.after::<ATTACKER>(played), mate.moves - 1)
                }
                _ => (state.after::<DEFENDER>(played), mate.moves),
            };
            line.push((board, played));
            side = 1 - side;
        }
    }

    /// What a proof of an expanded position is now expected to cost.
    pub fn cost(&self, state: &State, side: usize, moves: u8) -> Option<f32> {
        let vertex = self.graph.get(&VertexKey::of(state, side, moves))?;
        Some(vertex.cost)
    }

    /// Works on a position, which was thought to cost `expected`, until it passes the thresholds.
    fn visit<const SIDE: usize>(
        &mut self,
        exhaustive: &mut Exhaustive,
        state: &State,
        moves: u8,
        expected: f32,
        thresholds: Thresholds,
    ) -> Result<Visited, Stopped> {
        let started = exhaustive.work.spent();
        exhaustive.work.spend(1)?;
        if SIDE == ATTACKER {
            let bounds = exhaustive.known_bounds(state, moves)?;
            if bounds.mate.moves <= moves {
                return Ok(Visited::Proved(bounds.mate));
            }
            if bounds.no_mate_within >= moves {
                return Ok(Visited::Open(HOPELESS));
            }
        }
        if let Some(earlier) = cost_on_path(&self.path, &state.board, 2) {
            return Ok(Visited::Open(earlier.max(expected) * REPETITION));
        }

        let key = VertexKey::of(state, SIDE, moves);
        // A shared vertex may rest on mates that are too long for this visit's moves or clock.
        let mut vertex = match self.graph.take(&key) {
            Some(vertex)
                if vertex.mate.moves <= moves && vertex.mate.stands(vertex.clock, state.clock) =>
            {
                vertex
            }
            _ => self.expand::<SIDE>(exhaustive, state, moves)?,
        };
        vertex.clock = state.clock;
        self.path.push((state.board, expected));
        let ended = self.work_on::<SIDE>(exhaustive, state, moves, &mut vertex, thresholds);
        self.path.pop();
        let work = u32::try_from(exhaustive.work.spent() - started).unwrap_or(u32::MAX);
        vertex.work = vertex.work.saturating_add(work);
        let outcome = match vertex.cost {
            PROVED => Visited::Proved(vertex.mate),
            cost => Visited::Open(cost),
        };
        self.graph.put(key, vertex);
        ended.map(|()| outcome)
    }

    /// Visits one move after another, until the vertex is closed or the thresholds are passed.
    fn work_on<const SIDE: usize>(
        &mut self,
        exhaustive: &mut Exhaustive,
        state: &State,
        moves: u8,
        vertex: &mut Vertex,
        thresholds: Thresholds,
    ) -> Result<(), Stopped> {
        let ply = self.path.len() - 1;
        // Even if its time is up, a visit to a known vertex goes on until it expands a new one.
        let mut has_progressed = vertex.work == 0;
        while !vertex.edges.is_empty() {
            let choice = match SIDE {
                ATTACKER => choose_attack(&vertex.edges, thresholds.cost),
                _ => choose_defence(&vertex.edges, thresholds.cost),
            };
            vertex.cost = choice.cost;
            let now = exhaustive.work.spent();
            if choice.cost == HOPELESS {
                vertex.close(HOPELESS);
                break;
            }
            if choice.cost > thresholds.cost || has_progressed && now >= thresholds.until {
                break;
            }
            has_progressed = true;

            let edge = &mut vertex.edges[choice.index];
            let played = edge.played;
            let after = state.after::<SIDE>(played);
            let inner = Thresholds {
                cost: choice.move_limit.min(f32::MAX),
                until: thresholds
                    .until
                    .min(now + (edge.work * VISIT_LENGTH) as u64),
            };
            let outcome = match SIDE {
                ATTACKER if exhaustive.draws.saves_defender(&after) => Ok(Visited::Open(HOPELESS)),
                ATTACKER => self.visit::<DEFENDER>(exhaustive, &after, moves - 1, edge.cost, inner),
                _ => self.visit::<ATTACKER>(exhaustive, &after, moves, edge.cost, inner),
            };
            edge.work += (exhaustive.work.spent() - now) as f32;
            let outcome = outcome?;
            self.corrections
                .learn::<SIDE>(&state.board, played, edge.estimate, outcome.cost());
            match outcome {
                Visited::Open(cost) => {
                    if SIDE == DEFENDER && cost > edge.cost {
                        self.history.defence_held(ply, played);
                    }
                    edge.cost = cost;
                }
                Visited::Proved(rest) if SIDE == ATTACKER => {
                    vertex.mate = Mate::new(rest.moves + 1, played);
                    vertex.close(PROVED);
                    exhaustive.record_mate(state, vertex.mate);
                    self.history.attack_won(&state.board, played);
                }
                Visited::Proved(rest) => beat_defence(vertex, choice.index, rest.moves),
            }
        }
        Ok(())
    }
}

/// The cost of an earlier visit to `board`, whose side was to move `plies_back` from the path's end.
#[inline]
fn cost_on_path(path: &[(Board, f32)], board: &Board, plies_back: usize) -> Option<f32> {
    let mut same_side = path.iter().rev().skip(plies_back - 1).step_by(2);
    let (_, cost) = same_side.find(|(earlier, _)| earlier == board)?;
    Some(*cost)
}

fn beat_defence(vertex: &mut Vertex, index: usize, moves: u8) {
    let beaten = vertex.edges.swap_remove(index);
    vertex.mate = vertex.mate.or_longer(moves, beaten.played);
    for edge in &mut vertex.edges {
        edge.cost = (edge.cost * DEFENCE_BEATEN).max(1.0);
    }
    if vertex.edges.is_empty() {
        vertex.close(PROVED);
    }
}
