//! What one request, and all requests together, may cost.

use std::num::NonZeroUsize;

use crate::chess::Solver;
use crate::fault::{Code, Fault};

/// Each field has a flag of the same name, described in `cli/serve/limit_flags.rs`.
#[derive(Debug, Clone)]
pub struct Limits {
    pub max_body_bytes: usize,
    pub max_bulk_bytes: usize,
    pub max_items: usize,
    pub max_plies: usize,
    pub max_moves: u32,
    pub max_search_ms: u64,
    pub search_table_bytes: usize,
    /// `None` for one a core.
    pub search_workers: Option<usize>,
    /// `None` for eight places a worker.
    pub search_queue: Option<usize>,
    pub min_diagram_size: u32,
    pub max_diagram_size: u32,
    /// Frames times pixels.
    pub max_animation_pixels: u64,
    pub header_timeout_ms: u64,
    /// `None` for the header timeout.
    pub idle_timeout_ms: Option<u64>,
    pub body_timeout_ms: u64,
    pub response_timeout_ms: u64,
    pub max_connections: usize,
    pub max_buffered_bytes: usize,
    pub shutdown_timeout_ms: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Limits {
    pub const DEFAULT: Self = Self {
        max_body_bytes: 256 << 10,
        max_bulk_bytes: 16 << 20,
        max_items: 10_000,
        max_plies: 20_000,
        max_moves: Solver::MAX_MOVES,
        max_search_ms: 10_000,
        search_table_bytes: Solver::DEFAULT_TABLE_BYTES,
        search_workers: None,
        search_queue: None,
        min_diagram_size: 16,
        max_diagram_size: 2048,
        max_animation_pixels: 100_000_000,
        header_timeout_ms: 10_000,
        idle_timeout_ms: None,
        body_timeout_ms: 30_000,
        response_timeout_ms: 30_000,
        max_connections: 4096,
        max_buffered_bytes: 160 << 20,
        shutdown_timeout_ms: 20_000,
    };

    pub fn search_workers(&self) -> usize {
        self.search_workers.unwrap_or_else(cores)
    }

    pub fn search_queue(&self) -> usize {
        self.search_queue.unwrap_or(8 * self.search_workers())
    }

    pub fn idle_timeout_ms(&self) -> u64 {
        self.idle_timeout_ms.unwrap_or(self.header_timeout_ms)
    }

    /// Refuses limits that contradict each other.
    pub fn check(&self) -> Result<(), String> {
        if self.min_diagram_size > self.max_diagram_size {
            let cause = "--min-diagram-size is above --max-diagram-size";
            return Err(format!("{cause}; lower the first or raise the second"));
        }
        let largest = self.max_bulk_bytes.max(self.max_body_bytes);
        // A body stands beside its answer, and judge output can be over twice its input.
        let needed = largest.saturating_mul(4);
        if self.max_buffered_bytes < needed {
            return Err(format!(
                "--max-buffered-bytes cannot hold a body of {largest} bytes and its answer; \
                 raise it to {needed} or more, or lower --max-bulk-bytes and --max-body-bytes"
            ));
        }
        Ok(())
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// "--max-items (ARBITER_MAX_ITEMS)".
pub fn setting(flag: &str) -> String {
    let variable = flag.to_uppercase().replace('-', "_");
    format!("--{flag} (ARBITER_{variable})")
}

pub fn too_large(what: &str, limit: usize, unit: &str, flag: &str) -> Fault {
    let setting = setting(flag);
    Code::TooLarge.because(format!(
        "{what} is over the limit of {limit} {unit}. Send less, or raise {setting}."
    ))
}
