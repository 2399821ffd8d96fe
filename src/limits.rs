//! What one request, and all requests together, may cost. Each limit is a flag and a variable.

use std::num::NonZeroUsize;
use std::sync::LazyLock;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser};

use crate::chess::Solver;
use crate::fault::{Code, Fault};

const GIB: u64 = 1 << 30;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Body of one question, in bytes
    #[arg(long, env = "ARBITER_MAX_BODY_BYTES", value_name = "N", default_value_t = 256 << 10, value_parser = within::<usize>(1, GIB))]
    pub max_body_bytes: usize,

    /// Body of /batch and /judge, in bytes
    #[arg(long, env = "ARBITER_MAX_BULK_BYTES", value_name = "N", default_value_t = 16 << 20, value_parser = within::<usize>(1, GIB))]
    pub max_bulk_bytes: usize,

    /// Items in a batch, and judge cases explained as JSON
    #[arg(long, env = "ARBITER_MAX_ITEMS", value_name = "N", default_value_t = 10_000, value_parser = within::<usize>(1, GIB))]
    pub max_items: usize,

    /// Plies in `moves` and `pgn` together
    #[arg(long, env = "ARBITER_MAX_PLIES", value_name = "N", default_value_t = 20_000, value_parser = within::<usize>(1, GIB))]
    pub max_plies: usize,

    /// Largest `max_moves` and `mate_in`
    #[arg(long, env = "ARBITER_MAX_MOVES", value_name = "N", default_value_t = 16, value_parser = within::<u32>(1, Solver::MAX_MOVES.into()))]
    pub max_moves: u32,

    /// Search time for one request, in milliseconds
    #[arg(long, env = "ARBITER_MAX_SEARCH_MS", value_name = "N", default_value_t = 10_000, value_parser = within::<u64>(1, DAY_MS))]
    pub max_search_ms: u64,

    /// Memory of one search, in bytes
    #[arg(long, env = "ARBITER_SEARCH_TABLE_BYTES", value_name = "N", default_value_t = Solver::DEFAULT_TABLE_BYTES, value_parser = within::<usize>(1024, 64 * GIB))]
    pub search_table_bytes: usize,

    /// Searches at once [default: the number of cores]
    #[arg(long, env = "ARBITER_SEARCH_WORKERS", value_name = "N", value_parser = within::<usize>(1, 256))]
    search_workers: Option<usize>,

    /// Searches that may wait for a worker [default: 8 for each worker]
    #[arg(long, env = "ARBITER_SEARCH_QUEUE", value_name = "N", value_parser = within::<usize>(0, 1 << 20))]
    search_queue: Option<usize>,

    /// Smallest diagram, in pixels
    #[arg(long, env = "ARBITER_MIN_DIAGRAM_SIZE", value_name = "N", default_value_t = 16, value_parser = within::<u32>(8, 8192))]
    pub min_diagram_size: u32,

    /// Largest diagram, in pixels
    #[arg(long, env = "ARBITER_MAX_DIAGRAM_SIZE", value_name = "N", default_value_t = 2048, value_parser = within::<u32>(8, 8192))]
    pub max_diagram_size: u32,

    /// Time to send the headers, and to stay idle between requests, in milliseconds
    #[arg(long, env = "ARBITER_HEADER_TIMEOUT_MS", value_name = "N", default_value_t = 10_000, value_parser = within::<u64>(1, DAY_MS))]
    pub header_timeout_ms: u64,

    /// Time to send the body, in milliseconds
    #[arg(long, env = "ARBITER_BODY_TIMEOUT_MS", value_name = "N", default_value_t = 30_000, value_parser = within::<u64>(1, DAY_MS))]
    pub body_timeout_ms: u64,

    /// Time to read the response, in milliseconds
    #[arg(long, env = "ARBITER_RESPONSE_TIMEOUT_MS", value_name = "N", default_value_t = 30_000, value_parser = within::<u64>(1, DAY_MS))]
    pub response_timeout_ms: u64,

    /// Open connections; past this, those that have kept the server waiting longest are closed
    #[arg(long, env = "ARBITER_MAX_CONNECTIONS", value_name = "N", default_value_t = 4096, value_parser = within::<usize>(1, 1 << 24))]
    pub max_connections: usize,

    /// Large request and response bodies held at once, in bytes
    #[arg(long, env = "ARBITER_MAX_BUFFERED_BYTES", value_name = "N", default_value_t = 160 << 20, value_parser = within::<usize>(1, 1024 * GIB))]
    pub max_buffered_bytes: usize,

    /// Time to finish what is in flight after SIGTERM or Ctrl-C, in milliseconds
    #[arg(long, env = "ARBITER_SHUTDOWN_TIMEOUT_MS", value_name = "N", default_value_t = 20_000, value_parser = within::<u64>(0, DAY_MS))]
    pub shutdown_timeout_ms: u64,
}

fn within<T: TryFrom<u64> + Clone + Send + Sync>(least: u64, most: u64) -> RangedU64ValueParser<T> {
    RangedU64ValueParser::new().range(least..=most)
}

impl Limits {
    /// The flags' defaults, whatever the environment says.
    pub fn defaults() -> &'static Self {
        #[derive(Parser)]
        #[command(mut_args = |argument| argument.env(None))]
        struct OnlyLimits {
            #[command(flatten)]
            limits: Limits,
        }
        static DEFAULTS: LazyLock<Limits> =
            LazyLock::new(|| OnlyLimits::parse_from(["limits"]).limits);
        &DEFAULTS
    }

    pub fn search_workers(&self) -> usize {
        self.search_workers.unwrap_or_else(cores)
    }

    pub fn search_queue(&self) -> usize {
        self.search_queue.unwrap_or(8 * self.search_workers())
    }

    /// Refuses limits that contradict each other.
    pub fn check(&self) -> Result<(), String> {
        if self.min_diagram_size > self.max_diagram_size {
            return Err("--min-diagram-size is above --max-diagram-size; lower the first or raise the second".into());
        }
        let largest = self.max_bulk_bytes.max(self.max_body_bytes);
        // A body stands beside its answer, and judge output can be over twice as long as its input.
        let needed = largest.saturating_mul(4);
        if self.max_buffered_bytes < needed {
            return Err(format!(
                "--max-buffered-bytes cannot hold a body of {largest} bytes and its answer; raise it to {needed} \
                 or more, or lower --max-bulk-bytes and --max-body-bytes"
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
    format!(
        "--{flag} (ARBITER_{})",
        flag.to_uppercase().replace('-', "_")
    )
}

pub fn too_large(what: &str, limit: usize, unit: &str, flag: &str) -> Fault {
    let setting = setting(flag);
    Code::TooLarge.because(format!(
        "{what} is over the limit of {limit} {unit}. Send less, or raise {setting}."
    ))
}
