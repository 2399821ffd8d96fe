//! What `review` reports when it is done.

use std::fmt;
use std::ops::AddAssign;

use crate::chess::{FindingKind, GameReview};

#[derive(Default)]
pub struct Totals {
    games: u64,
    missed: u64,
    slower: u64,
    allowed: u64,
    unreadable: u64,
    out_of_time: u64,
}

impl Totals {
    /// Those of one game, which has no review if it is unreadable.
    pub fn of(review: Option<&GameReview>) -> Self {
        let mut totals = Self {
            games: 1,
            unreadable: review.is_none().into(),
            out_of_time: review.is_some_and(|it| !it.is_complete()).into(),
            ..Self::default()
        };
        for finding in review.iter().flat_map(|review| &review.findings) {
            match finding.kind {
                FindingKind::Missed => totals.missed += 1,
                FindingKind::Slower { .. } => totals.slower += 1,
                FindingKind::Allowed => totals.allowed += 1,
            }
        }
        totals
    }

    pub fn has_failure(&self) -> bool {
        self.unreadable > 0 || self.out_of_time > 0
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.missed += other.missed;
        self.slower += other.slower;
        self.allowed += other.allowed;
        self.unreadable += other.unreadable;
        self.out_of_time += other.out_of_time;
    }
}

/// "3 games, 1 unreadable; mates: 1 missed, 0 slower, 2 allowed".
impl fmt::Display for Totals {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let plural = if self.games == 1 { "" } else { "s" };
        write!(formatter, "{} game{plural}", self.games)?;
        if self.unreadable > 0 {
            write!(formatter, ", {} unreadable", self.unreadable)?;
        }
        if self.out_of_time > 0 {
            write!(formatter, ", {} out of time", self.out_of_time)?;
        }
        write!(
            formatter,
            "; mates: {} missed, {} slower, {} allowed",
            self.missed, self.slower, self.allowed
        )
    }
}
