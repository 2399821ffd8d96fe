//! One row of a puzzle file, and the lines that are not rows.

use crate::notation::{GameText, looks_like_placement};
use crate::text::{LONGEST_LINE, Line};

/// What may stand between a table's columns.
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Cut out of its file, but not yet read: that is left to a worker.
#[derive(Debug)]
pub struct Row {
    pub line: u64,
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    Cells(Cells),
    Epd(String),
    Pgn(GameText),
    Unreadable { id: Option<String>, detail: String },
}

/// The cells of a table's row that the audit needs.
#[derive(Debug)]
pub struct Cells {
    pub id: Option<String>,
    pub fen: String,
    pub moves: String,
    /// What else could be the solution, if `moves` turns out to be only its start.
    pub other_lines: Vec<String>,
    pub has_mate_theme: bool,
}

impl Row {
    /// The row for a line that was cut off.
    pub fn if_too_long(line: &Line) -> Option<Self> {
        (line.text.len() > LONGEST_LINE).then(|| Self {
            line: line.number,
            content: Content::Unreadable {
                id: None,
                detail: format!(
                    "The line is over {LONGEST_LINE} bytes long. Put one puzzle on each line."
                ),
            },
        })
    }
}

/// A byte order mark can start any line of files that were joined, and Ctrl-Z ends an old one.
pub fn trim(line: &str) -> &str {
    line.trim_matches(['\u{feff}', '\u{1a}'])
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(&character) || character == '"'
}

/// A rule, such as Markdown's under a header, is empty too.
pub fn is_empty(line: &str) -> bool {
    let is_filler = |character| is_gap(character) || matches!(character, '-' | '=' | ':');
    trim(line).chars().all(is_filler)
}

pub fn is_comment(line: &str) -> bool {
    let line = trim(line).trim_start();
    ["#", "%", "//", "```"]
        .iter()
        .any(|mark| line.starts_with(mark))
}

pub fn mentions_board(line: &str) -> bool {
    line.split(is_gap).any(looks_like_placement)
}

/// It has part of a board, or a move in UCI.
pub fn resembles_puzzle(line: &str) -> bool {
    let is_uci = |word: &str| {
        matches!(
            word.as_bytes(),
            [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8']
        )
    };
    let has_ranks = |word: &str| word.matches('/').count() >= 3 && !word.contains(':');
    mentions_board(line)
        || line
            .split(is_gap)
            .any(|word| is_uci(word) || has_ranks(word))
}
