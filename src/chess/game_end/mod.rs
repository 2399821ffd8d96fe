//! How a game ends: draws, claims, and whether a mate can still happen.

mod history;
mod status;

pub use history::{Difference, Lookalike};
pub use status::{Claim, ClaimRule, Ending, GameStatus};
