//! How a game ends: draws, claims, and whether a mate can still happen.

mod helpmate;
mod history;
mod status;
#[cfg(test)]
mod tests;

pub use helpmate::{HelpmateSolver, MatePossible, NoMate};
pub use history::{Difference, Lookalike};
pub use status::{Claim, ClaimRule, Ending, GameStatus};
