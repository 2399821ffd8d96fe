//! Exit codes, and messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

/// The exit code for input that cannot be read, and for bad settings.
pub const UNUSABLE: u8 = 2;

/// Why a command ends early, or does not exit 0.
pub struct Failure {
    pub exit_code: u8,
    /// `None` to end quietly.
    pub message: Option<String>,
}

impl Failure {
    pub fn new(exit_code: u8, message: impl Into<String>) -> Self {
        Self {
            exit_code,
            message: Some(message.into()),
        }
    }

    pub fn quiet(exit_code: u8) -> Self {
        Self {
            exit_code,
            message: None,
        }
    }

    /// A closed pipe means that the reader has all it wants.
    pub fn of_output(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::quiet(0),
            _ => Self::new(UNUSABLE, format!("cannot write the output: {error}")),
        }
    }
}

/// Unlike `eprintln!`, it does not panic when standard error is closed.
pub fn report(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn warn(warning: impl Display) {
    report(format_args!("chess-arbiter: warning: {warning}"));
}
