//! The transposition table: the bounds proved for positions with the attacker to move.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::mate::{Bounds, Mate};
use super::state::{Clock, State};
use crate::chess::board::PackedBoard;

/// Bounds, with the halfmove clock at which they were proved.
type Entry = (Bounds, Clock);

pub(super) struct Table {
    entries: FxHashMap<PackedBoard, Entry>,
    max_entries: usize,
}

impl Table {
    /// It starts empty, and grows as it fills.
    pub fn new(max_bytes: usize) -> Self {
        // The slots double when seven in eight are taken, and the old ones then stand beside the new.
        let slots = max_bytes / 3 * 2 / (size_of::<(PackedBoard, Entry)>() + 1);
        Self {
            entries: FxHashMap::default(),
            max_entries: (1 << slots.max(2).ilog2()) * 7 / 8,
        }
    }

    #[inline(always)]
    pub fn get(&self, state: &State) -> Bounds {
        match self.entries.get(&PackedBoard::of(&state.board)) {
            Some(&(bounds, proved_at)) => bounds.at_clock(proved_at, state.clock),
            None => Bounds::UNKNOWN,
        }
    }

    /// Replaces what was known of the board, at any clock.
    pub fn put(&mut self, state: &State, bounds: Bounds) {
        if self.entries.len() >= self.max_entries {
            keep_most_valuable(&mut self.entries, depth);
        }
        let board = PackedBoard::of(&state.board);
        self.entries.insert(board, (bounds, state.clock));
    }
}

/// The length of the search that an entry saves.
fn depth((bounds, _): &Entry) -> u32 {
    match bounds.mate {
        Mate::NEVER => bounds.no_mate_within.into(),
        mate => mate.moves.into(),
    }
}

/// Drops at least half of the entries: those of the median value, and less.
#[cold]
pub(super) fn keep_most_valuable<K: Hash + Eq, V>(map: &mut FxHashMap<K, V>, value: fn(&V) -> u32) {
    let mut values: Vec<u32> = map.values().map(value).collect();
    let median = *values.select_nth_unstable(map.len() / 2).1;
    map.retain(|_, entry| value(entry) > median);
    map.shrink_to_fit();
}
