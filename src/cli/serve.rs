//! `chess-arbiter serve`

use std::io::{self, IsTerminal};
use std::time::Duration;

use axum::http::{HeaderValue, Uri};
use clap::builder::BoolishValueParser;
use clap::{Args, ValueEnum};
use tower_http::cors::AllowOrigin;
use tracing::level_filters::LevelFilter;

use super::{Address, Failure, UNUSABLE};
use crate::http::{App, Settings, server};
use crate::limits::Limits;

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    address: Address,
    /// Where clients reach the service; makes diagram URLs absolute
    #[arg(long, env = "ARBITER_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    public_url: Option<String>,
    /// Origins that browsers may call from: *, none, or a list with commas
    #[arg(long, env = "ARBITER_CORS_ORIGINS", value_name = "LIST", default_value = "*", value_parser = origins)]
    cors_origins: AllowOrigin,
    /// How to write the log, on standard error
    #[arg(
        long,
        env = "ARBITER_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text"
    )]
    log_format: LogFormat,
    /// off, error, warn or info
    #[arg(
        long,
        env = "ARBITER_LOG_LEVEL",
        value_name = "LEVEL",
        default_value = "info"
    )]
    log_level: LevelFilter,
    /// Log a line for every request
    #[arg(long, env = "ARBITER_ACCESS_LOG", value_parser = BoolishValueParser::new())]
    access_log: bool,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

fn web_address(text: &str) -> Option<Uri> {
    let is_web =
        |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.query().is_none();
    text.parse()
        .ok()
        .filter(is_web)
        .filter(|_| !text.contains('#'))
}

fn public_url(text: &str) -> Result<String, &'static str> {
    let usable = text.is_empty() || web_address(text).is_some();
    usable
        .then(|| text.trim_end_matches('/').into())
        .ok_or("give a URL with no query, such as https://chess.example.org")
}

fn origins(text: &str) -> Result<AllowOrigin, &'static str> {
    let origin = |text: &str| {
        let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
        web_address(&text)
            .filter(|uri| uri.path() == "/")
            .and_then(|_| HeaderValue::try_from(text).ok())
    };
    match text.trim() {
        "*" => Ok(AllowOrigin::any()),
        "" | "none" => Ok(AllowOrigin::list([])),
        list => (list.split(',').map(origin).collect::<Option<Vec<_>>>().map(AllowOrigin::list))
            .ok_or("give *, none, or origins with no path, such as https://example.org,http://localhost:5173"),
    }
}

impl Serve {
    pub fn run(self) -> Result<(), Failure> {
        self.limits
            .check()
            .map_err(|message| Failure::new(UNUSABLE, message))?;
        let address = self
            .address
            .resolve()
            .map_err(|message| Failure::new(UNUSABLE, message))?;
        self.start_logging();
        return_large_blocks_when_freed();
        let Self {
            limits,
            public_url,
            cors_origins,
            access_log,
            ..
        } = self;
        let app = App::new(Settings {
            limits,
            public_url: public_url.unwrap_or_default(),
            cors_origins,
            access_log,
        });
        let cannot_start = |error| Failure::new(1, format!("cannot start: {error}"));
        let runtime = tokio::runtime::Runtime::new().map_err(cannot_start)?;
        let served = runtime.block_on(async {
            let stop = stop_signal().map_err(cannot_start)?;
            let listener = server::listen(address).map_err(|error| {
                let cause = match error.kind() {
                    io::ErrorKind::AddrInUse => format!(
                        "port {} is taken. Stop what uses it, or set",
                        address.port()
                    ),
                    _ => format!("{error}. Check --host, or set"),
                };
                Failure::new(
                    1,
                    format!("cannot listen on {address}: {cause} another with --port or PORT"),
                )
            })?;
            tracing::info!(
                "listening on http://{}",
                listener.local_addr().map_err(cannot_start)?
            );
            // On a worker, a new connection starts without waking another thread.
            tokio::spawn(server::serve(listener, app, stop))
                .await
                .map_err(|error| Failure::new(1, error.to_string()))
        });
        runtime.shutdown_timeout(Duration::from_millis(500));
        served
    }

    fn start_logging(&self) {
        let log = tracing_subscriber::fmt()
            .with_max_level(self.log_level)
            .with_target(false)
            .with_writer(io::stderr);
        // A log that cannot be written is no reason to fail a request.
        let log = log.log_internal_errors(false);
        match self.log_format {
            LogFormat::Text => log.with_ansi(io::stderr().is_terminal()).init(),
            LogFormat::Json => log.json().flatten_event(true).init(),
        }
        std::panic::set_hook(Box::new(|panic| {
            tracing::error!(panic = panic.to_string(), "panicked")
        }));
    }
}

/// Left alone, glibc raises this threshold as large blocks are freed and then keeps them, for each
/// thread. A few floods of large bodies would leave twice the budget resident.
fn return_large_blocks_when_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: `mallopt` takes two integers, and no other thread has been started.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}

/// The handlers are in place once this returns. Process 1 gets no signal that it does not handle.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
