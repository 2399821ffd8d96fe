//! The contest judges' text formats: cases in, the judge's exact lines out.

mod cases;
mod checkmate_check;
mod hint;
mod knight_escapes;
mod mate_count;
mod pieces;
mod problem;
mod scanner;
#[cfg(test)]
mod tests;

pub use cases::{Case, Cases};
pub use pieces::Pieces;
pub use problem::JudgeProblem;
