//! What an answer depends on besides its request: limits, time, and whether anyone still waits.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::fields::Whole;
use crate::chess::Solver;
use crate::fault::{Code, Fault, Warning, WarningCode};
use crate::limits::{Limits, setting};

const DEFAULT_TIMEOUT_MS: u64 = 1000;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub limits: &'a Limits,
    /// What diagram URLs start with.
    pub public_url: &'a str,
    /// When the request had been read. Its search time counts from here.
    pub arrived: Instant,
    /// When this question's turn came. Its `timeout_ms` counts from here.
    pub started: Instant,
    pub abandoned: &'a AtomicBool,
}

impl<'a> Context<'a> {
    pub fn new(limits: &'a Limits, public_url: &'a str) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        let now = Instant::now();
        Self {
            limits,
            public_url,
            arrived: now,
            started: now,
            abandoned: &NEVER,
        }
    }

    pub fn is_abandoned(&self) -> bool {
        self.abandoned.load(Ordering::Relaxed)
    }

    /// A number of moves to search, checked against the limit.
    pub(super) fn depth(
        &self,
        field: &str,
        given: Option<Whole>,
        default: u32,
    ) -> Result<u32, Fault> {
        let most = self.limits.max_moves;
        let Some(Whole(given)) = given else {
            return Ok(default.min(most));
        };
        u32::try_from(given)
            .ok()
            .filter(|moves| (1..=most).contains(moves))
            .ok_or_else(|| {
                let detail = format!(
                    "{field} is {given}. Give 1 to {most}; {} sets that limit.",
                    setting("max-moves")
                );
                Code::InvalidRequest
                    .because(detail)
                    .at(format_args!("/{field}"))
            })
    }

    /// Runs `search` with a solver that stops at the deadline, or when the client has gone.
    pub(super) fn solve<T>(
        &self,
        timeout_ms: Option<Whole>,
        warnings: &mut Vec<Warning>,
        search: impl FnOnce(Solver) -> T,
    ) -> Result<T, Fault> {
        let most = self.limits.max_search_ms;
        match timeout_ms {
            Some(Whole(given @ ..=0)) => {
                let detail = format!("timeout_ms is {given}. Give 1 or more, or leave it out.");
                return Err(Code::InvalidRequest.because(detail).at("/timeout_ms"));
            }
            Some(Whole(given)) if given.unsigned_abs() > most => {
                warnings.push(WarningCode::TimeoutLowered.because(format!(
                    "timeout_ms was lowered to the server's limit of {most}, set by {}.",
                    setting("max-search-ms")
                )))
            }
            _ => {}
        }
        let deadline = (self.started + timeout(timeout_ms, self.limits))
            .min(self.arrived + Duration::from_millis(most));
        let stop = || self.is_abandoned() || Instant::now() >= deadline;
        Ok(search(
            Solver::new()
                .table_bytes(self.limits.search_table_bytes)
                .stop_when(&stop),
        ))
    }
}

pub(super) fn timeout(timeout_ms: Option<Whole>, limits: &Limits) -> Duration {
    let asked = timeout_ms.map_or(DEFAULT_TIMEOUT_MS, |Whole(given)| {
        given.try_into().unwrap_or(0)
    });
    Duration::from_millis(asked.min(limits.max_search_ms))
}
