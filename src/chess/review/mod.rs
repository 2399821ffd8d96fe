//! Looking back at a game: the mates that were missed or allowed, and their names.

mod findings;
mod patterns;
#[cfg(test)]
mod tests;

pub use findings::{Finding, FindingKind, GameReview};
pub use patterns::MatePattern;
