//! Keeps tables between searches, and lets searches that need the same table share one build.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::index::TableId;
use super::placement::{ATTACKER, DEFENDER};
use super::retrograde::Builder;
use super::table::{Missing, OpenTables, Table};
use crate::chess::{Budget, Stopped};

const WORK_OF_A_STEP: u64 = 200;
/// A search with four pieces reads only the tables with the attacker to move, so the others age this
/// many times as fast.
const AGEING_WITH_DEFENDER_TO_MOVE: u64 = 16;

/// A cache of endgame tables, which give the distance to mate of every position with four pieces.
///
/// It takes no memory until a [`Solver`](crate::chess::Solver) needs a table, which that solver then
/// builds. Threads may share one cache. A build that is stopped is kept, and the next search that
/// needs the table continues it.
pub struct EndgameTables {
    max_bytes: usize,
    entries: Mutex<Entries>,
    /// Signalled after every step of every build.
    progress: Condvar,
}

#[derive(Default)]
struct Entries {
    by_id: FxHashMap<TableId, Entry>,
    /// Counts uses, to find the entry that was used least recently.
    uses: u64,
    /// How many [`Permit`]s are out.
    permits: usize,
}

struct Entry {
    state: State,
    last_use: u64,
}

enum State {
    Ready(Arc<Table>),
    /// A thread is working on it.
    Building,
    Paused(Box<Builder>),
}

/// Why a build was paused.
pub(super) enum Unfinished {
    Stopped,
    /// It goes on once this table is open.
    Needs(TableId),
}

impl EndgameTables {
    /// The default bound on the cache.
    pub const DEFAULT_BYTES: usize = 64 << 20;

    /// The smallest bound: enough for one build, with all the tables that it needs. A larger cache
    /// runs one build at a time for each multiple of this.
    pub const MIN_BYTES: usize = 32 << 20;

    /// An empty cache of at most `max_bytes`, or [`Self::MIN_BYTES`] if that is more, builds
    /// included. It drops the tables used least recently.
    pub fn new(max_bytes: usize) -> Self {
        Self::bounded(max_bytes.max(Self::MIN_BYTES))
    }

    pub(super) fn bounded(max_bytes: usize) -> Self {
        Self {
            max_bytes,
            entries: Mutex::default(),
            progress: Condvar::new(),
        }
    }

    /// The memory that the tables take now, finished or not.
    pub fn bytes(&self) -> usize {
        self.lock().bytes()
    }

    fn lock(&self) -> MutexGuard<'_, Entries> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn ready_table(&self, id: TableId) -> Option<Arc<Table>> {
        self.lock().ready_table(id)
    }

    /// Waits until there is room to build `id` and all that it needs. `None` if another thread has
    /// built it meanwhile.
    pub(super) fn permit(
        &self,
        id: TableId,
        budget: &dyn Budget,
    ) -> Result<Option<Permit<'_>>, Stopped> {
        loop {
            let mut entries = self.lock();
            if entries.ready_table(id).is_some() {
                return Ok(None);
            }
            if entries.permits < (self.max_bytes / Self::MIN_BYTES).max(1) {
                entries.permits += 1;
                return Ok(Some(Permit(self)));
            }
            drop(self.progress.wait(entries));
            budget.spend(WORK_OF_A_STEP)?;
        }
    }
}

impl Default for EndgameTables {
    fn default() -> Self {
        Self::new(Self::DEFAULT_BYTES)
    }
}

/// The right to build tables, one after another.
pub(super) struct Permit<'a>(&'a EndgameTables);

impl Permit<'_> {
    /// Gives the table, once this thread or another has built it. A thread never waits while it has
    /// a build running, so no two can wait for each other.
    pub fn build(
        &self,
        id: TableId,
        open: &OpenTables,
        budget: &dyn Budget,
    ) -> Result<Arc<Table>, Unfinished> {
        let cache = self.0;
        let spend_a_step = || (budget.spend(WORK_OF_A_STEP)).map_err(|Stopped| Unfinished::Stopped);
        let paused = loop {
            let mut entries = cache.lock();
            if let Some(table) = entries.ready_table(id) {
                return Ok(table);
            }
            let is_running = |to_move| {
                let entry = entries.by_id.get(&id.with_to_move(to_move));
                entry.is_some_and(|entry| matches!(entry.state, State::Building))
            };
            if !is_running(ATTACKER) && !is_running(DEFENDER) {
                let former = entries.set(id, State::Building);
                entries.evict_down_to(cache.max_bytes);
                break former;
            }
            drop(cache.progress.wait(entries));
            spend_a_step()?;
        };
        let mut turn = Turn {
            cache,
            id,
            results: Vec::new(),
        };
        let mut builder = match paused {
            Some(State::Paused(builder)) => builder,
            _ => Box::new(Builder::new(id)),
        };
        while !builder.is_finished() {
            let stepped = builder.step(open);
            cache.progress.notify_all();
            let stepped = stepped.map_err(|Missing(other)| Unfinished::Needs(other));
            if let Err(reason) = stepped.and_then(|()| spend_a_step()) {
                turn.results.push((id, State::Paused(builder)));
                return Err(reason);
            }
        }
        let tables = builder.into_tables().map(Arc::new);
        for to_move in [ATTACKER, DEFENDER] {
            let table = State::Ready(Arc::clone(&tables[to_move]));
            turn.results.push((id.with_to_move(to_move), table));
        }
        Ok(Arc::clone(&tables[id.to_move]))
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        self.0.lock().permits -= 1;
        self.0.progress.notify_all();
    }
}

/// A thread's turn at a build. It ends even if the thread panics, so that nobody waits for ever.
struct Turn<'a> {
    cache: &'a EndgameTables,
    id: TableId,
    results: Vec<(TableId, State)>,
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let mut entries = self.cache.lock();
        entries.by_id.remove(&self.id);
        for (id, state) in self.results.drain(..) {
            entries.set(id, state);
        }
        self.cache.progress.notify_all();
    }
}

impl Entries {
    /// Marks the entry as just used, and gives its former state.
    fn set(&mut self, id: TableId, state: State) -> Option<State> {
        self.uses += 1;
        let last_use = self.uses;
        let former = self.by_id.insert(id, Entry { state, last_use });
        former.map(|entry| entry.state)
    }

    fn ready_table(&mut self, id: TableId) -> Option<Arc<Table>> {
        let State::Ready(table) = &self.by_id.get(&id)?.state else {
            return None;
        };
        let table = Arc::clone(table);
        self.set(id, State::Ready(Arc::clone(&table)));
        Some(table)
    }

    fn bytes(&self) -> usize {
        self.by_id.iter().map(|(&id, entry)| entry.bytes(id)).sum()
    }

    fn evict_down_to(&mut self, max_bytes: usize) {
        let mut bytes = self.bytes();
        let idle = self.by_id.iter().filter(|(_, entry)| !entry.is_in_use());
        let with_age = |(&id, entry): (&TableId, &Entry)| {
            let rate = id.to_move.fold_wb(1, AGEING_WITH_DEFENDER_TO_MOVE);
            ((self.uses - entry.last_use) * rate, id, entry.bytes(id))
        };
        let mut oldest_last: Vec<_> = idle.map(with_age).collect();
        oldest_last.sort_unstable_by_key(|&(age, ..)| age);
        while bytes > max_bytes
            && let Some((_, id, freed)) = oldest_last.pop()
        {
            self.by_id.remove(&id);
            bytes -= freed;
        }
    }
}

impl Entry {
    fn is_in_use(&self) -> bool {
        match &self.state {
            State::Ready(table) => Arc::strong_count(table) > 1,
            State::Building => true,
            State::Paused(_) => false,
        }
    }

    fn bytes(&self, id: TableId) -> usize {
        match &self.state {
            State::Ready(table) => table.bytes(),
            State::Building => Builder::most_bytes(id),
            State::Paused(builder) => builder.bytes(),
        }
    }
}
