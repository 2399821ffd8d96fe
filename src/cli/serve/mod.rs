//! `chess-arbiter serve`

mod log;
mod memory;
mod signals;

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;

use axum::http::{HeaderValue, Uri};
use clap::builder::BoolishValueParser;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args};
use tokio::net::TcpListener;
use tokio::runtime;
use tokio_util::sync::CancellationToken;
use tower_http::cors::AllowOrigin;
use tracing::level_filters::LevelFilter;

use super::address::Address;
use super::failure::{Failure, UNUSABLE};
use crate::http::routes::{metrics_routes, public_routes, routes};
use crate::http::{App, Settings, server};
use crate::limits::{Limits, within};
use log::LogFormat;

const EXIT_GRACE_PERIOD: Duration = Duration::from_millis(500);
/// What shells report for a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

#[derive(Args)]
pub struct Serve {
    /// Memory of the whole process, in bytes; at least 128 MiB [default: the container's limit]
    #[arg(long, env = "ARBITER_MAX_MEMORY_BYTES", value_name = "N")]
    #[arg(value_parser = within::<usize>(memory::LEAST_BOUND as u64, 1 << 50))]
    max_memory_bytes: Option<usize>,
    #[command(flatten)]
    address: Address,
    /// Serve /metrics on this port, and not on the main one
    #[arg(long, env = "ARBITER_METRICS_PORT", value_name = "PORT")]
    metrics_port: Option<u16>,
    /// Where clients reach the service; makes diagram URLs absolute
    #[arg(long, env = "ARBITER_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    public_url: Option<String>,
    /// Origins that browsers may call from: *, none, or a list with commas
    #[arg(long, env = "ARBITER_CORS_ORIGINS", value_name = "LIST")]
    #[arg(default_value = "*", value_parser = origins)]
    cors_origins: AllowOrigin,
    /// How to write the log, on standard error
    #[arg(long, env = "ARBITER_LOG_FORMAT", value_name = "FORMAT")]
    #[arg(default_value = "text")]
    log_format: LogFormat,
    /// off, error, warn or info
    #[arg(long, env = "ARBITER_LOG_LEVEL", value_name = "LEVEL")]
    #[arg(default_value = "info")]
    log_level: LevelFilter,
    /// Log a line for every request but health probes
    #[arg(long, env = "ARBITER_ACCESS_LOG", value_parser = BoolishValueParser::new())]
    access_log: bool,
    #[command(flatten)]
    limits: Limits,
}

fn web_address(text: &str) -> Option<Uri> {
    let is_web =
        |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.query().is_none();
    text.parse()
        .ok()
        .filter(is_web)
        .filter(|_| !text.contains('#'))
}

pub(super) fn public_url(text: &str) -> Result<String, &'static str> {
    if text.is_empty() || web_address(text).is_some() {
        Ok(text.trim_end_matches('/').into())
    } else {
        Err("give a URL with no query, such as https://chess.example.org")
    }
}

fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    web_address(&text)
        .filter(|uri| uri.path() == "/")
        .and_then(|_| HeaderValue::try_from(text).ok())
        .ok_or("give *, none, or origins with no path, such as https://example.org")
}

fn origins(text: &str) -> Result<AllowOrigin, &'static str> {
    match text.trim() {
        "*" => Ok(AllowOrigin::any()),
        "" | "none" => Ok(AllowOrigin::list([])),
        list => {
            let origins: Result<Vec<_>, _> = list.split(',').map(origin).collect();
            origins.map(AllowOrigin::list)
        }
    }
}

impl Serve {
    pub fn run(mut self, matches: &ArgMatches) -> Result<(), Failure> {
        let unusable = |message| Failure::new(UNUSABLE, message);
        let is_given = |id: &str| {
            matches.ids().any(|present| present == id)
                && matches.value_source(id) != Some(ValueSource::DefaultValue)
        };
        self.limits.check().map_err(unusable)?;
        let bound = self.max_memory_bytes.or_else(memory::container_limit);
        let fitted = memory::fit(&mut self.limits, bound.unwrap_or(usize::MAX), is_given);
        if self.max_memory_bytes.is_some() {
            fitted.map_err(unusable)?;
        }
        let address = self.address.resolve().map_err(unusable)?;
        memory::return_large_blocks_when_freed(self.limits.cores);
        // The usual soft limit of 1,024 files is below the number of connections that are allowed.
        // If it cannot be raised, the server closes idle connections when it runs out of files.
        let _ = rlimit::increase_nofile_limit(u64::MAX);
        let (dropped_lines, log_guard) = log::start(self.log_format, self.log_level);
        memory::report(&self.limits, bound);
        let app = App::new(Settings {
            limits: self.limits,
            public_url: self.public_url.unwrap_or_default(),
            cors_origins: self.cors_origins,
            access_log: self.access_log,
            dropped_log_lines: Some(dropped_lines),
        });
        std::thread::spawn(move || memory::watch(app, bound));
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(app.limits().cores)
            .max_blocking_threads(app.scheduler.most_threads())
            .enable_all()
            .build()
            .map_err(cannot_start)?;
        let served = runtime.block_on(serve(address, self.metrics_port, app));
        // Neither work that is left nor a log that nobody reads may hold up the exit.
        runtime.shutdown_timeout(EXIT_GRACE_PERIOD);
        log::finish(log_guard, EXIT_GRACE_PERIOD);
        served
    }
}

async fn serve(
    address: SocketAddr,
    metrics_port: Option<u16>,
    app: &'static App,
) -> Result<(), Failure> {
    let (mut terminate, mut interrupt) = signals::listen().map_err(cannot_start)?;
    let (listener, bound) = listen(address, "--port or PORT")?;
    let shutdown = CancellationToken::new();
    let mut routes = routes();
    if let Some(port) = metrics_port {
        let (listener, bound) = listen((address.ip(), port).into(), "--metrics-port")?;
        tracing::info!("metrics on http://{bound}/metrics");
        // It can be scraped until the main port has finished.
        let never = CancellationToken::new();
        tokio::spawn(server::serve(listener, metrics_routes(), app, never));
        routes = public_routes();
    }
    let version = env!("CARGO_PKG_VERSION");
    tracing::info!("chess-arbiter {version} listening on http://{bound}");
    // On a worker, a new connection starts without waking another thread.
    let serving = tokio::spawn(server::serve(listener, routes, app, shutdown.clone()));
    let second_interrupt = async {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        tracing::info!("shutting down");
        shutdown.cancel();
        interrupt.recv().await;
    };
    tokio::select! {
        ended = serving => ended.map_err(|error| Failure::new(1, error.to_string())),
        () = second_interrupt => std::process::exit(INTERRUPTED),
    }
}

fn cannot_start(error: io::Error) -> Failure {
    Failure::new(1, format!("cannot start: {error}"))
}

fn listen(address: SocketAddr, setting: &str) -> Result<(TcpListener, SocketAddr), Failure> {
    let listener = server::listen(address).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => format!("port {} is taken. Stop what uses it", address.port()),
            _ => format!("{error}. Check --host"),
        };
        let message = format!("cannot listen on {address}: {cause}, or set another with {setting}");
        Failure::new(1, message)
    })?;
    let bound = listener.local_addr().map_err(cannot_start)?;
    Ok((listener, bound))
}
