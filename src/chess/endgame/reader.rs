//! One search's access to the tables. It decides when a table is worth building.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::MAX_PIECES;
use super::cache::{EndgameTables, Permit, Unfinished};
use super::index::{Location, NO_MATE, Plies, TableId};
use super::placement::Placement;
use super::table::{OpenTables, Table};
use crate::chess::board::{Board, color};
use crate::chess::{Budget, Stopped, Unlimited};

/// Every search shares these. Each takes under a millisecond to build.
static THREE_PIECE_TABLES: LazyLock<EndgameTables> =
    LazyLock::new(|| EndgameTables::bounded(2 << 20));

/// Charged whether or not the table is there, so that the work done never depends on the cache.
const WORK_OF_A_THREE_PIECE_TABLE: u64 = 200;
/// Charged before a four-piece build is started or joined: enough to count as a long search.
const WORK_OF_STARTING_A_BUILD: u64 = 16_000;
/// A search builds a table of four pieces once it has asked for it in vain this often.
const MISSES_BEFORE_A_BUILD: u32 = 4000;

#[derive(Clone)]
pub(crate) struct TableReader<'a> {
    /// The most pieces that it has tables for.
    max_pieces: usize,
    four_pieces: Option<&'a EndgameTables>,
    budget: &'a dyn Budget,
    open: OpenTables,
    /// Since the last build.
    misses: FxHashMap<TableId, u32>,
    /// Whether a table is built when it is first asked for, unless it is one that allows for the
    /// clock: so near the limit, a search seldom needs that.
    pub builds_at_once: bool,
}

impl<'a> TableReader<'a> {
    /// Without `four_pieces`, it has only the tables of three.
    pub fn new(four_pieces: Option<&'a EndgameTables>, budget: &'a dyn Budget) -> Self {
        Self {
            max_pieces: MAX_PIECES - usize::from(four_pieces.is_none()),
            four_pieces,
            budget,
            open: OpenTables::default(),
            misses: FxHashMap::default(),
            builds_at_once: false,
        }
    }

    pub fn without_tables() -> Self {
        Self {
            max_pieces: 0,
            ..Self::new(None, &Unlimited)
        }
    }

    #[inline]
    pub fn covers(&self, board: &Board) -> bool {
        board.occupied().count() <= self.max_pieces
    }

    /// Whether any capture leads into its tables of four pieces.
    #[inline]
    pub fn is_one_capture_away(&self, board: &Board) -> bool {
        self.four_pieces.is_some() && board.occupied().count() == MAX_PIECES + 1
    }

    /// The distance to mate on a board that it covers, with `side` to move, as if there were no
    /// castling, en passant or repetition. `None` if the table is not built, and not yet worth it.
    pub fn distance(
        &mut self,
        board: &Board,
        side: usize,
        drawn_at: Plies,
    ) -> Result<Option<Plies>, Stopped> {
        if board.has_bare_attacker() {
            return Ok(Some(NO_MATE));
        }
        let (placement, king) = Placement::of_board(board);
        let location = Location::of(placement, color(side), drawn_at);
        let table = match self.open.get(location.table) {
            Ok(table) => table,
            Err(_) if self.is_worth_opening(location.table) => self.open(location.table)?,
            Err(_) => return Ok(None),
        };
        Ok(Some(table.distance(&location, king)))
    }

    /// Counts a miss.
    fn is_worth_opening(&mut self, id: TableId) -> bool {
        let Some(cache) = self.four_pieces.filter(|_| id.piece_count() == MAX_PIECES) else {
            return true;
        };
        let misses = self.misses.entry(id).or_default();
        *misses += 1;
        self.builds_at_once && id.drawn_at == 0
            || *misses >= MISSES_BEFORE_A_BUILD
            || *misses == 1 && cache.ready_table(id).is_some()
    }

    /// Builds the table first if need be.
    pub(super) fn open(&mut self, id: TableId) -> Result<Arc<Table>, Stopped> {
        let (table, work) = match self.four_pieces {
            Some(cache) if id.piece_count() == MAX_PIECES => (self.fetch(cache, id)?, 0),
            _ => {
                let table = Self::without_tables().fetch(&THREE_PIECE_TABLES, id)?;
                (table, WORK_OF_A_THREE_PIECE_TABLE)
            }
        };
        if self.open.insert(id, &table) {
            self.budget.spend(work)?;
        }
        Ok(table)
    }

    fn fetch(&mut self, cache: &EndgameTables, id: TableId) -> Result<Arc<Table>, Stopped> {
        loop {
            if let Some(table) = cache.ready_table(id) {
                return Ok(table);
            }
            self.budget.spend(WORK_OF_STARTING_A_BUILD)?;
            self.misses.clear();
            if let Some(permit) = cache.permit(id, self.budget)? {
                return self.build(id, &permit, &mut Vec::new());
            }
        }
    }

    /// The tables that it needs are `held` until the end, so that none is built twice.
    fn build(
        &mut self,
        id: TableId,
        permit: &Permit,
        held: &mut Vec<Arc<Table>>,
    ) -> Result<Arc<Table>, Stopped> {
        loop {
            let other = match permit.build(id, &self.open, self.budget) {
                Ok(table) => return Ok(table),
                Err(Unfinished::Stopped) => return Err(Stopped),
                Err(Unfinished::Needs(other)) => other,
            };
            let table = match other.piece_count() == id.piece_count() {
                true => self.build(other, permit, held)?,
                false => self.open(other)?,
            };
            self.open.insert(other, &table);
            held.push(table);
        }
    }
}
