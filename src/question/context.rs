//! What an answer depends on besides its request: the limits, the time, and the work allowed.
//!
//! Work is counted, not timed, so that a busy machine does not make a cheap request look long.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::fields::WholeNumber;
use crate::chess::Solver;
use crate::fault::{Code, Fault, Warning, WarningCode};
use crate::limits::{Limits, setting};

/// Work up to this is cheap.
const ALLOWANCE: Duration = Duration::from_millis(3);
/// A job that is still searching after this much work is a long search too. Moving it late would
/// waste the time that its searches share.
const JOB_ALLOWANCE: Duration = Duration::from_secs(1);
/// What a search does between two looks at its stop signal.
const SEARCH_STEP: Duration = Duration::from_micros(50);

/// Where work runs. It starts at once, and starts again in a later lane if it outgrows this one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// The whole request is cheap.
    AtOnce,
    /// It is long, but its searches are cheap.
    Job,
    /// It has a long search, and waits for a worker for at most `timeout`.
    Search { timeout: Duration },
}

pub struct Context<'a> {
    pub limits: &'a Limits,
    /// What the URLs of pictures start with.
    pub public_url: &'a str,
    /// When the request had been read. Its search time counts from here.
    arrived: Instant,
    /// When this question's turn came. Its `timeout_ms` counts from here.
    started: Cell<Instant>,
    abandoned: &'a dyn Fn() -> bool,
    lane: Lane,
    spent: Cell<Duration>,
    needed_lane: Cell<Option<Lane>>,
}

impl<'a> Context<'a> {
    /// For work that may take as long as the limits allow.
    pub fn new(limits: &'a Limits, public_url: &'a str) -> Self {
        let timeout = Duration::MAX;
        let lane = Lane::Search { timeout };
        Self::in_lane(lane, limits, public_url, Instant::now(), &|| false)
    }

    pub fn in_lane(
        lane: Lane,
        limits: &'a Limits,
        public_url: &'a str,
        arrived: Instant,
        abandoned: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            limits,
            public_url,
            arrived,
            started: arrived.into(),
            abandoned,
            lane,
            spent: Cell::default(),
            needed_lane: Cell::default(),
        }
    }

    /// The lane that the work needs, if it outgrew this one. Its result is then worthless.
    pub fn needed_lane(&self) -> Option<Lane> {
        self.needed_lane.get()
    }

    /// Whether the client has gone, or the work has to start again.
    pub fn is_in_vain(&self) -> bool {
        (self.abandoned)() || self.needed_lane().is_some()
    }

    /// Counts work that is about to be done, and fails if it belongs in a later lane.
    pub fn spend(&self, cost: Duration) -> Result<(), Fault> {
        self.spent.set(self.spent.get().saturating_add(cost));
        if self.lane == Lane::AtOnce && self.spent.get() > ALLOWANCE {
            return Err(self.postpone(Lane::Job));
        }
        Ok(())
    }

    /// The same for `count` steps of `cost` each.
    pub fn spend_each(&self, count: usize, cost: Duration) -> Result<(), Fault> {
        self.spend(cost.saturating_mul(count.try_into().unwrap_or(u32::MAX)))
    }

    /// How many steps of `cost` each can still be done in this lane.
    pub(super) fn affords(&self, cost: Duration) -> usize {
        match self.lane {
            Lane::AtOnce => {
                let left = ALLOWANCE.saturating_sub(self.spent.get());
                left.div_duration_f64(cost) as usize
            }
            _ => usize::MAX,
        }
    }

    /// The fault only unwinds the work: no client sees it.
    pub(super) fn postpone(&self, lane: Lane) -> Fault {
        self.needed_lane.set(Some(lane));
        Code::Busy.because("")
    }

    /// Starts the clock of the next question in a batch.
    pub(super) fn start_question(&self) {
        self.started.set(Instant::now());
    }

    /// A number of moves to search, checked against the limit.
    pub(super) fn depth(
        &self,
        field: &str,
        given: Option<WholeNumber>,
        default: u32,
    ) -> Result<u32, Fault> {
        let most = self.limits.max_moves;
        let Some(WholeNumber(given)) = given else {
            return Ok(default.min(most));
        };
        if (1..=most.into()).contains(&given) {
            return Ok(given as u32);
        }
        let setting = setting("max-moves");
        let detail = format!("{field} is {given}. Give 1 to {most}; {setting} sets that limit.");
        Err(Code::InvalidRequest.because(detail).at(format!("/{field}")))
    }

    /// A request's `timeout_ms`, lowered to the limit.
    pub(super) fn timeout(
        &self,
        given: Option<WholeNumber>,
        default_ms: u64,
        warnings: &mut Vec<Warning>,
    ) -> Result<Duration, Fault> {
        let most = self.limits.max_search_ms;
        let Some(WholeNumber(given)) = given else {
            return Ok(Duration::from_millis(default_ms.min(most)));
        };
        if given < 1 {
            let detail = format!("timeout_ms is {given}. Give 1 or more, or leave it out.");
            return Err(Code::InvalidRequest.because(detail).at("/timeout_ms"));
        }
        if given.unsigned_abs() > most {
            warnings.push(WarningCode::TimeoutLowered.because(format!(
                "timeout_ms was lowered to the server's limit of {most}, set by {}.",
                setting("max-search-ms")
            )));
        }
        Ok(Duration::from_millis(given.unsigned_abs().min(most)))
    }

    /// Runs `search` with a stop signal, which turns true at the deadline, when the client has
    /// gone, or when the search proves too long for this lane.
    pub(super) fn search<T>(
        &self,
        timeout: Duration,
        search: impl FnOnce(&dyn Fn() -> bool) -> T,
    ) -> Result<T, Fault> {
        let request_deadline = self.arrived + Duration::from_millis(self.limits.max_search_ms);
        let deadline = request_deadline.min(self.started.get() + timeout);
        let may_be_long = matches!(self.lane, Lane::Search { .. });
        let searched = Cell::new(Duration::ZERO);
        let allowed = ALLOWANCE.min(JOB_ALLOWANCE.saturating_sub(self.spent.get()));
        let has_outgrown = || !may_be_long && searched.get() > allowed;
        let found = search(&|| {
            if self.is_in_vain() || Instant::now() >= deadline {
                return true;
            }
            searched.set(searched.get() + SEARCH_STEP);
            has_outgrown()
        });
        if has_outgrown() {
            return Err(self.postpone(Lane::Search { timeout }));
        }
        self.spent.set(self.spent.get() + searched.get());
        Ok(found)
    }

    /// [`Self::search`] for forced mates.
    pub(super) fn solve<T>(
        &self,
        timeout: Duration,
        search: impl FnOnce(Solver) -> T,
    ) -> Result<T, Fault> {
        let solver = Solver::new().table_bytes(self.limits.search_table_bytes);
        self.search(timeout, |stop| search(solver.stop_when(stop)))
    }
}
