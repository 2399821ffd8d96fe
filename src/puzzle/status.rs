//! What the audit can say of a row.

use clap::ValueEnum;
use serde::Serialize;

/// The first that applies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
#[value(rename_all = "snake_case")]
pub enum Status {
    /// The row cannot be read or played
    Invalid,
    /// It claims no mate
    Skipped,
    /// Part of the claim was not checked, for want of time or depth
    Unknown,
    /// There is no mate within the claimed length
    NoMate,
    /// There is a shorter mate
    Shorter,
    /// The row's own first move is no key
    WrongKey,
    /// A later move of the solver does not mate in time
    WrongMove,
    /// There are several solutions
    Cooked,
    /// One solution, of the claimed length
    Sound,
}

pub struct Ruling {
    pub status: Status,
    pub detail: String,
}

impl Status {
    pub(super) fn because(self, detail: String) -> Ruling {
        Ruling {
            status: self,
            detail,
        }
    }
}
