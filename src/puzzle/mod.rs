//! Puzzle files, and whether their mates hold.
//!
//! `file` tells a file's format and cuts it into rows. `claim` reads a row of any format into the
//! same `Claim`, `proof` puts that to the solver, and `finding` is what the audit prints.

mod claim;
mod columns;
mod epd;
mod file;
mod finding;
mod later_move;
mod proof;
mod row;
mod status;
mod table;
#[cfg(test)]
mod tests;

pub use file::PuzzleFile;
pub use finding::Finding;
pub use proof::Uniqueness;
pub use row::Row;
pub use status::Status;
