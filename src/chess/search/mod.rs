//! The prover of forced mates. docs/internals/prover.md explains it.
//!
//! - `prover` is the entry point, and `driver` gives the two searches turns.
//! - `exhaustive` tries every attack. It alone can prove that there is no mate.
//! - `guided` tries the most promising attacks, and so finds long mates.
//! - `leaves` and `captures` end their lines in the endgame tables.
//! - `material` picks, among the defences that hold, one that a player would choose.
//! - The other files serve both.
//!
//! All lengths count the attacker's moves.

mod captures;
mod draws;
mod driver;
mod exhaustive;
mod guided;
mod leaves;
mod mate;
mod material;
mod prover;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod work;

#[cfg(feature = "training")]
pub use guided::train_network;
pub use prover::MateSearch;
pub(crate) use prover::{Probe, Prover};
