//! A flag and a variable for each limit.

use clap::Args;
use clap::builder::RangedU64ValueParser;

use crate::chess::Solver;
use crate::limits::Limits;

const DEFAULT: Limits = Limits::DEFAULT;
const GIB: u64 = 1 << 30;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitFlags {
    /// Body of one question, in bytes
    #[arg(long, env = "ARBITER_MAX_BODY_BYTES", value_name = "N")]
    #[arg(default_value_t = DEFAULT.max_body_bytes, value_parser = within::<usize>(1, GIB))]
    max_body_bytes: usize,

    /// Body of /batch and /judge, in bytes
    #[arg(long, env = "ARBITER_MAX_BULK_BYTES", value_name = "N")]
    #[arg(default_value_t = DEFAULT.max_bulk_bytes, value_parser = within::<usize>(1, GIB))]
    max_bulk_bytes: usize,

    /// Items in a batch, and judge cases explained as JSON
    #[arg(long, env = "ARBITER_MAX_ITEMS", value_name = "N")]
    #[arg(default_value_t = DEFAULT.max_items, value_parser = within::<usize>(1, GIB))]
    max_items: usize,

    /// Plies in `moves` and `pgn` together
    #[arg(long, env = "ARBITER_MAX_PLIES", value_name = "N")]
    #[arg(default_value_t = DEFAULT.max_plies, value_parser = within::<usize>(1, GIB))]
    max_plies: usize,

    /// Largest `max_moves` and `mate_in`
    #[arg(long, env = "ARBITER_MAX_MOVES", value_name = "N")]
    #[arg(default_value_t = DEFAULT.max_moves)]
    #[arg(value_parser = within::<u32>(1, Solver::MAX_MOVES.into()))]
    max_moves: u32,

    /// Search time for one request, in milliseconds
    #[arg(long, env = "ARBITER_MAX_SEARCH_MS", value_name = "N")]
    #[arg(default_value_t = DEFAULT.max_search_ms, value_parser = within::<u64>(1, DAY_MS))]
    max_search_ms: u64,

    /// Memory of one search, in bytes
    #[arg(long, env = "ARBITER_SEARCH_TABLE_BYTES", value_name = "N")]
    #[arg(default_value_t = DEFAULT.search_table_bytes)]
    #[arg(value_parser = within::<usize>(1024, 64 * GIB))]
    search_table_bytes: usize,

    /// Long searches at once [default: the number of cores]
    #[arg(long, env = "ARBITER_SEARCH_WORKERS", value_name = "N")]
    #[arg(value_parser = within::<usize>(1, 256))]
    search_workers: Option<usize>,

    /// Long searches that may wait for a worker [default: 8 for each worker]
    #[arg(long, env = "ARBITER_SEARCH_QUEUE", value_name = "N")]
    #[arg(value_parser = within::<usize>(0, 1 << 20))]
    search_queue: Option<usize>,

    /// Smallest diagram, in pixels
    #[arg(long, env = "ARBITER_MIN_DIAGRAM_SIZE", value_name = "N")]
    #[arg(default_value_t = DEFAULT.min_diagram_size, value_parser = within::<u32>(8, 8192))]
    min_diagram_size: u32,

    /// Largest diagram, in pixels
    #[arg(long, env = "ARBITER_MAX_DIAGRAM_SIZE", value_name = "N")]
    #[arg(default_value_t = DEFAULT.max_diagram_size, value_parser = within::<u32>(8, 8192))]
    max_diagram_size: u32,

    /// Largest animation, in frames times pixels
    #[arg(long, env = "ARBITER_MAX_ANIMATION_PIXELS", value_name = "N")]
    #[arg(default_value_t = DEFAULT.max_animation_pixels)]
    #[arg(value_parser = within::<u64>(1, 1024 * GIB))]
    max_animation_pixels: u64,

    /// Time to send the headers, in milliseconds
    #[arg(long, env = "ARBITER_HEADER_TIMEOUT_MS", value_name = "N")]
    #[arg(default_value_t = DEFAULT.header_timeout_ms, value_parser = within::<u64>(1, DAY_MS))]
    header_timeout_ms: u64,

    /// Time to stay idle between requests, in milliseconds [default: the header timeout]
    #[arg(long, env = "ARBITER_IDLE_TIMEOUT_MS", value_name = "N")]
    #[arg(value_parser = within::<u64>(1, DAY_MS))]
    idle_timeout_ms: Option<u64>,

    /// Time to send the body, in milliseconds
    #[arg(long, env = "ARBITER_BODY_TIMEOUT_MS", value_name = "N")]
    #[arg(default_value_t = DEFAULT.body_timeout_ms, value_parser = within::<u64>(1, DAY_MS))]
    body_timeout_ms: u64,

    /// Time to read the response, in milliseconds
    #[arg(long, env = "ARBITER_RESPONSE_TIMEOUT_MS", value_name = "N")]
    #[arg(default_value_t = DEFAULT.response_timeout_ms, value_parser = within::<u64>(1, DAY_MS))]
    response_timeout_ms: u64,

    /// Open connections; past this, those that have kept the server waiting longest are closed
    #[arg(long, env = "ARBITER_MAX_CONNECTIONS", value_name = "N")]
    #[arg(default_value_t = DEFAULT.max_connections, value_parser = within::<usize>(1, 1 << 24))]
    max_connections: usize,

    /// Large request and response bodies held at once, in bytes
    #[arg(long, env = "ARBITER_MAX_BUFFERED_BYTES", value_name = "N")]
    #[arg(default_value_t = DEFAULT.max_buffered_bytes)]
    #[arg(value_parser = within::<usize>(1, 1024 * GIB))]
    max_buffered_bytes: usize,

    /// Time to finish what is in flight after SIGTERM or Ctrl-C, in milliseconds
    #[arg(long, env = "ARBITER_SHUTDOWN_TIMEOUT_MS", value_name = "N")]
    #[arg(default_value_t = DEFAULT.shutdown_timeout_ms, value_parser = within::<u64>(0, DAY_MS))]
    shutdown_timeout_ms: u64,
}

fn within<T: TryFrom<u64> + Clone + Send + Sync>(least: u64, most: u64) -> RangedU64ValueParser<T> {
    RangedU64ValueParser::new().range(least..=most)
}

impl LimitFlags {
    pub fn limits(&self) -> Limits {
        Limits {
            max_body_bytes: self.max_body_bytes,
            max_bulk_bytes: self.max_bulk_bytes,
            max_items: self.max_items,
            max_plies: self.max_plies,
            max_moves: self.max_moves,
            max_search_ms: self.max_search_ms,
            search_table_bytes: self.search_table_bytes,
            search_workers: self.search_workers,
            search_queue: self.search_queue,
            min_diagram_size: self.min_diagram_size,
            max_diagram_size: self.max_diagram_size,
            max_animation_pixels: self.max_animation_pixels,
            header_timeout_ms: self.header_timeout_ms,
            idle_timeout_ms: self.idle_timeout_ms,
            body_timeout_ms: self.body_timeout_ms,
            response_timeout_ms: self.response_timeout_ms,
            max_connections: self.max_connections,
            max_buffered_bytes: self.max_buffered_bytes,
            shutdown_timeout_ms: self.shutdown_timeout_ms,
        }
    }
}
