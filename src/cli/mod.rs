//! The command line: one file a subcommand.

mod audit;
mod healthcheck;
mod judge;
mod serve;

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::Path;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::words::quoted;

/// The exit code for input that cannot be read, and for bad settings.
const UNUSABLE: u8 = 2;

/// Counts and proves mates, finds safe knight moves, and says why. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the HTTP API and the page
    Serve(Box<serve::Serve>),
    /// Print a contest judge's output for its input
    Judge(judge::Judge),
    /// Check the mates in a Lichess puzzle CSV or an EPD file
    Audit(audit::Audit),
    /// Exit 0 if the local server is healthy, else 1
    Healthcheck(Address),
    /// Print the OpenAPI document
    Openapi,
}

#[derive(Args)]
struct Address {
    /// The address to serve on; 0.0.0.0 for every interface
    #[arg(long, env = "HOST", default_value = "127.0.0.1")]
    host: String,
    /// The port to serve on; 0 picks a free one
    #[arg(long, env = "PORT", default_value_t = 8080)]
    port: u16,
}

impl Address {
    /// Of a name's addresses IPv4 goes first, which is what every client tries.
    fn resolve(&self) -> Result<SocketAddr, String> {
        let found = (self.host.trim_matches(['[', ']']), self.port)
            .to_socket_addrs()
            .ok();
        found
            .and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6))
            .ok_or_else(|| {
                format!(
                    "{} is not an address. Set --host or HOST to one such as 127.0.0.1 or 0.0.0.0",
                    quoted(&self.host)
                )
            })
    }
}

/// Why a command ends early.
struct Failure {
    exit_code: u8,
    /// `None` to end quietly.
    message: Option<String>,
}

impl Failure {
    fn new(exit_code: u8, message: impl Into<String>) -> Self {
        Self {
            exit_code,
            message: Some(message.into()),
        }
    }

    /// A closed pipe means that the reader has all it wants.
    fn of_output(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self {
                exit_code: 0,
                message: None,
            },
            _ => Self::new(UNUSABLE, format!("cannot write the output: {error}")),
        }
    }
}

pub fn run() -> ExitCode {
    let CommandLine { command, serve } = CommandLine::parse();
    let outcome = match command.unwrap_or(Command::Serve(Box::new(serve))) {
        Command::Serve(serve) => serve.run(),
        Command::Judge(judge) => judge.run(),
        Command::Audit(audit) => audit.run(),
        Command::Healthcheck(address) => healthcheck::run(&address),
        Command::Openapi => io::stdout()
            .write_all(crate::http::openapi::yaml().as_bytes())
            .map_err(|error| Failure::of_output(&error)),
    };
    let Err(Failure { exit_code, message }) = outcome else {
        return ExitCode::SUCCESS;
    };
    if let Some(message) = message {
        report(format_args!("chess-arbiter: {message}"));
    }
    exit_code.into()
}

/// Unlike `eprintln!`, it does not panic when standard error is closed.
fn report(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

struct Input {
    name: String,
    bytes: Option<u64>,
    source: Box<dyn Read + Send>,
}

impl Input {
    /// Standard input for no path, or for `-`.
    fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != "-") else {
            if io::stdin().is_terminal() {
                report("Reading standard input; end it with Ctrl-D.");
            }
            return Ok(Self {
                name: "standard input".into(),
                bytes: None,
                source: Box::new(io::stdin()),
            });
        };
        let name = path.display().to_string();
        let file = File::open(path)
            .map_err(|error| Failure::new(UNUSABLE, format!("cannot open {name}: {error}")))?;
        let bytes = file
            .metadata()
            .ok()
            .filter(|metadata| metadata.is_file())
            .map(|metadata| metadata.len());
        Ok(Self {
            name,
            bytes,
            source: Box::new(file),
        })
    }
}
