//! The positions that the guided search has expanded, with what each of their moves still costs.

use rustc_hash::FxHashMap;

use super::tuning::{AMPLE_MOVES, INITIAL_WORK};
use crate::chess::board::BoardMove;
use crate::chess::board::packed::PackedBoard;
use crate::chess::search::mate::Mate;
use crate::chess::search::state::{Clock, State};
use crate::chess::search::table::keep_most_valuable;

pub(super) const PROVED: f32 = 0.0;
/// No move is left to try. That may be due to a repetition or the clock, so it proves nothing.
pub(super) const HOPELESS: f32 = f32::INFINITY;

/// A hash map keeps spare room, and stands beside its successor while it grows.
const BYTES_OF_A_VERTEX: usize = 3 * size_of::<(VertexKey, Vertex)>();

#[derive(Debug, Clone, Copy)]
pub(super) struct Edge {
    pub played: BoardMove,
    /// What the network said, before any correction or search.
    pub estimate: f32,
    pub cost: f32,
    /// The work spent on this move, plus an initial amount that is higher for unlikely attacks.
    pub work: f32,
}

impl Edge {
    pub fn new(played: BoardMove, estimate: f32, factor: f32) -> Self {
        Self {
            played,
            estimate,
            cost: estimate * factor,
            work: INITIAL_WORK,
        }
    }

    /// Sixteen times the work makes an attack look twice as costly.
    #[inline]
    pub fn penalty(&self) -> f32 {
        self.work.sqrt().sqrt()
    }
}

pub(super) struct Vertex {
    /// The moves that are still open.
    pub edges: Vec<Edge>,
    /// The work that a proof is expected to take from here on.
    pub cost: f32,
    /// The work spent here and below.
    pub work: u32,
    /// The winning attack, or the longest of the defences beaten so far.
    pub mate: Mate,
    /// The clock at which that mate was proved.
    pub clock: Clock,
}

impl Vertex {
    pub fn closed(cost: f32, mate: Mate) -> Self {
        Self {
            edges: Vec::new(),
            cost,
            work: 0,
            mate,
            clock: Clock::ZERO,
        }
    }

    pub fn close(&mut self, cost: f32) {
        self.edges = Vec::new();
        self.cost = cost;
    }

    fn bytes(&self) -> usize {
        BYTES_OF_A_VERTEX + self.edges.capacity() * size_of::<Edge>()
    }
}

/// A whole board, the side to move, and how long the attacker may take.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct VertexKey {
    board: PackedBoard,
    side_and_limits: u32,
}

impl VertexKey {
    #[inline]
    pub fn of(state: &State, side: usize, moves: u8) -> Self {
        let moves = moves.min(AMPLE_MOVES);
        let moves_on_clock = state.clock.moves_left().min(moves);
        Self {
            board: PackedBoard::of(&state.board),
            side_and_limits: u32::from_le_bytes([side as u8, moves, moves_on_clock, 0]),
        }
    }
}

pub(super) struct Graph {
    vertices: FxHashMap<VertexKey, Vertex>,
    bytes: usize,
    max_bytes: usize,
}

impl Graph {
    pub fn new(max_bytes: usize) -> Self {
        Self {
            vertices: FxHashMap::default(),
            bytes: 0,
            max_bytes,
        }
    }

    #[inline]
    pub fn get(&self, key: &VertexKey) -> Option<&Vertex> {
        self.vertices.get(key)
    }

    pub fn take(&mut self, key: &VertexKey) -> Option<Vertex> {
        let vertex = self.vertices.remove(key)?;
        self.bytes -= vertex.bytes();
        Some(vertex)
    }

    /// No vertex may have this key.
    pub fn put(&mut self, key: VertexKey, vertex: Vertex) {
        self.bytes += vertex.bytes();
        self.vertices.insert(key, vertex);
        if self.bytes > self.max_bytes {
            self.drop_half();
        }
    }

    /// Keeps what took the most work. The edges that led to the rest still know its cost.
    #[cold]
    fn drop_half(&mut self) {
        keep_most_valuable(&mut self.vertices, |vertex| vertex.work);
        self.bytes = self.vertices.values().map(Vertex::bytes).sum();
    }
}
