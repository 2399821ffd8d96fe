//! Puzzle files, and whether their mates hold.

mod audit;
mod layout;
mod lines;
mod reader;
#[cfg(test)]
mod tests;

pub use audit::{Finding, Status};
pub use reader::Rows;

/// One row of a file, not yet checked.
#[derive(Debug)]
pub struct Row {
    pub id: Option<String>,
    pub line: u64,
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    /// The first move is the opponent's.
    Lichess {
        fen: String,
        moves: String,
    },
    Epd(String),
    Unreadable(String),
}
