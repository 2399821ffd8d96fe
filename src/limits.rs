//! What one request, and all requests together, may cost.

use std::num::NonZeroUsize;

use clap::builder::RangedU64ValueParser;
use clap::{Arg, Args};

use crate::chess::{EndgameTables, Solver};
use crate::error::{Error, ErrorCode, Hint, ModuleError};

const DEFAULT: Limits = Limits::DEFAULT;
const GIB: u64 = 1 << 30;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;
const TUNING: &str = "Tuning (--max-memory-bytes lowers these defaults to fit)";

/// Each field but the last is a flag of `serve`, and its comment is the help text.
#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Limits", about = None, long_about = None, mut_args = with_variable)]
pub struct Limits {
    /// Body of one question, in bytes
    #[arg(long, default_value_t = DEFAULT.max_body_bytes, value_parser = within::<usize>(1, GIB))]
    pub max_body_bytes: usize,

    /// Body of /batch, /judge and /split-games, in bytes
    #[arg(long, default_value_t = DEFAULT.max_bulk_bytes, value_parser = within::<usize>(1, GIB))]
    pub max_bulk_bytes: usize,

    /// Items in a batch, judge cases explained as JSON, and games in a file to split
    #[arg(long, default_value_t = DEFAULT.max_items, value_parser = within::<usize>(1, GIB))]
    pub max_items: usize,

    /// Judge cases generated for one request
    #[arg(long, default_value_t = DEFAULT.max_cases, value_parser = within::<usize>(1, GIB))]
    pub max_cases: usize,

    /// Plies in `moves` and `pgn` together
    #[arg(long, default_value_t = DEFAULT.max_plies, value_parser = within::<usize>(1, GIB))]
    pub max_plies: usize,

    /// Largest `max_moves`, `mate_in` and `tree_moves`
    #[arg(long, default_value_t = DEFAULT.max_moves)]
    #[arg(value_parser = within::<u32>(1, Solver::MAX_MOVES.into()))]
    pub max_moves: u32,

    /// Size of a solution tree, in moves
    #[arg(long, default_value_t = DEFAULT.max_tree_moves, value_parser = within::<usize>(1, GIB))]
    pub max_tree_moves: usize,

    /// Search time for one request, in milliseconds
    #[arg(long, default_value_t = DEFAULT.max_search_ms, value_parser = within::<u64>(1, DAY_MS))]
    pub max_search_ms: u64,

    /// Smallest diagram, in pixels
    #[arg(long, default_value_t = DEFAULT.min_diagram_size, value_parser = within::<u32>(8, 8192))]
    pub min_diagram_size: u32,

    /// Largest diagram, in pixels
    #[arg(long, default_value_t = DEFAULT.max_diagram_size, value_parser = within::<u32>(8, 8192))]
    pub max_diagram_size: u32,

    /// Largest animation, in frames times pixels
    #[arg(long, default_value_t = DEFAULT.max_animation_pixels)]
    #[arg(value_parser = within::<u64>(1, 1024 * GIB))]
    pub max_animation_pixels: u64,

    /// Time to send the headers, in milliseconds
    #[arg(long, default_value_t = DEFAULT.header_timeout_ms)]
    #[arg(value_parser = within::<u64>(1, DAY_MS))]
    pub header_timeout_ms: u64,

    /// Time to stay idle between requests, in milliseconds; keep it above a proxy's
    #[arg(long, default_value_t = DEFAULT.idle_timeout_ms, value_parser = within::<u64>(1, DAY_MS))]
    pub idle_timeout_ms: u64,

    /// Time to send the body, in milliseconds
    #[arg(long, default_value_t = DEFAULT.body_timeout_ms, value_parser = within::<u64>(1, DAY_MS))]
    pub body_timeout_ms: u64,

    /// Time to read the response, in milliseconds
    #[arg(long, default_value_t = DEFAULT.response_timeout_ms)]
    #[arg(value_parser = within::<u64>(1, DAY_MS))]
    pub response_timeout_ms: u64,

    /// Time to finish what is in flight after SIGTERM or Ctrl-C, in milliseconds
    #[arg(long, default_value_t = DEFAULT.shutdown_timeout_ms)]
    #[arg(value_parser = within::<u64>(0, DAY_MS))]
    pub shutdown_timeout_ms: u64,

    /// Long searches at once [default: the number of cores]
    #[arg(long, help_heading = TUNING, value_parser = within::<usize>(1, 256))]
    pub search_workers: Option<usize>,

    /// Long searches that may wait for a worker [default: 8 for each worker]
    #[arg(long, help_heading = TUNING, value_parser = within::<usize>(0, 1 << 20))]
    pub search_queue: Option<usize>,

    /// Memory of one search, in bytes
    #[arg(long, help_heading = TUNING, default_value_t = DEFAULT.search_table_bytes)]
    #[arg(value_parser = within::<usize>(1024, 64 * GIB))]
    pub search_table_bytes: usize,

    /// Memory for endgame tables, which are built when first needed, in bytes
    #[arg(long, help_heading = TUNING, default_value_t = DEFAULT.endgame_cache_bytes)]
    #[arg(value_parser = within::<usize>(EndgameTables::MIN_BYTES as u64, 64 * GIB))]
    pub endgame_cache_bytes: usize,

    /// Large request and response bodies held at once, in bytes
    #[arg(long, help_heading = TUNING, default_value_t = DEFAULT.max_buffered_bytes)]
    #[arg(value_parser = within::<usize>(1, 1024 * GIB))]
    pub max_buffered_bytes: usize,

    /// Open connections; past this, those that have kept the server waiting longest are closed
    #[arg(long, help_heading = TUNING, default_value_t = DEFAULT.max_connections)]
    #[arg(value_parser = within::<usize>(1, 1 << 24))]
    pub max_connections: usize,

    /// The cores that work is spread over. A small bound on memory lowers it.
    #[arg(skip = cores())]
    pub cores: usize,
}

/// `--max-items N` can also be set by `ARBITER_MAX_ITEMS`. Flags that have a variable keep it.
fn with_variable(flag: Arg) -> Arg {
    if flag.get_env().is_some() {
        return flag;
    }
    let variable = format!("ARBITER_{}", flag.get_id()).to_uppercase();
    flag.env(&*variable.leak()).value_name("N")
}

pub fn within<T: TryFrom<u64>>(least: u64, most: u64) -> RangedU64ValueParser<T> {
    RangedU64ValueParser::new().range(least..=most)
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cores: cores(),
            ..DEFAULT
        }
    }
}

impl Limits {
    pub const DEFAULT: Self = Self {
        max_body_bytes: 256 << 10,
        max_bulk_bytes: 16 << 20,
        max_items: 10_000,
        max_cases: 100_000,
        max_plies: 20_000,
        max_moves: Solver::MAX_MOVES,
        max_tree_moves: 20_000,
        max_search_ms: 10_000,
        search_table_bytes: 40 << 20,
        endgame_cache_bytes: EndgameTables::DEFAULT_BYTES,
        search_workers: None,
        search_queue: None,
        min_diagram_size: 16,
        max_diagram_size: 2048,
        max_animation_pixels: 100_000_000,
        header_timeout_ms: 10_000,
        // Cloud load balancers keep an idle connection for 60 or 600 seconds.
        idle_timeout_ms: 620_000,
        body_timeout_ms: 30_000,
        response_timeout_ms: 30_000,
        max_connections: 4096,
        max_buffered_bytes: 80 << 20,
        shutdown_timeout_ms: 20_000,
        cores: 1,
    };

    pub fn search_workers(&self) -> usize {
        self.search_workers.unwrap_or(self.cores)
    }

    pub fn search_queue(&self) -> usize {
        self.search_queue.unwrap_or(8 * self.search_workers())
    }

    pub fn largest_body(&self) -> usize {
        self.max_bulk_bytes.max(self.max_body_bytes)
    }

    /// Refuses limits that contradict each other.
    pub fn check(&self) -> Result<(), String> {
        if self.min_diagram_size > self.max_diagram_size {
            let advice = "lower the first or raise the second";
            return Err(format!(
                "--min-diagram-size is above --max-diagram-size; {advice}"
            ));
        }
        let largest = self.largest_body();
        // A body is held beside its answer, and judge output can be over twice its input.
        let needed = largest.saturating_mul(4);
        if self.max_buffered_bytes < needed {
            return Err(format!(
                "--max-buffered-bytes cannot hold a body of {largest} bytes and its answer; raise \
                 it to {needed} or more, or lower --max-bulk-bytes and --max-body-bytes"
            ));
        }
        Ok(())
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// An input or an answer that is over one of the limits.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct TooLarge {
    message: String,
    flag: &'static str,
}

impl ModuleError for TooLarge {
    fn code(&self) -> ErrorCode {
        ErrorCode::TooLarge
    }

    fn hint(&self) -> Option<Hint> {
        Some(Hint::RaiseLimit { flag: self.flag })
    }
}

/// The error for any limit on size, such as `too_large("The game", 20_000, "plies", "max-plies")`.
pub fn too_large(what: &str, limit: usize, unit: &str, flag: &'static str) -> Error {
    let message = format!("{what} is over the limit of {limit} {unit}. Make it smaller.");
    TooLarge { message, flag }.into()
}
