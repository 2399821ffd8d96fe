//! Chess as people write it: squares, FENs, links, moves and games, read into the domain's types.

mod fen;
mod game;
mod illegal;
mod link;
mod move_list;
mod move_name;
mod move_text;
mod pgn;
mod piece_letters;
mod placement;
mod setup;
#[cfg(test)]
mod tests;

use shakmaty::Square;

pub use fen::read_fen;
pub use game::Game;
pub use move_list::{Numbering, split_moves};
pub use move_name::MoveName;
pub use move_text::{is_readable, read_move};
pub use pgn::read_pgn;
pub use piece_letters::PieceLetters;
pub use placement::looks_like_placement;
pub use setup::{Repaired, canonical_fen, write_fen};

/// `e4`, `E4` or `4e`, with any spaces around it.
pub fn read_square(text: &str) -> Option<Square> {
    let &[first, second] = text.trim().as_bytes() else {
        return None;
    };
    square_at(first, second).or_else(|| square_at(second, first))
}

/// A file letter in either case, and a rank digit.
#[inline]
pub fn square_at(file: u8, rank: u8) -> Option<Square> {
    let (file, rank) = ((file | 0x20).wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
    (file < 8 && rank < 8).then(|| Square::new(u32::from(rank * 8 + file)))
}

/// Whitespace, and the invisible characters that come along when text is copied from a page.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

/// What a word processor makes of a hyphen.
fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn is_quote(character: char) -> bool {
    matches!(
        character,
        '"' | '\'' | '`' | '\u{2018}'..='\u{201f}' | '«' | '»'
    )
}

/// A variant's name, as PGN tags and links give it: whether it is Chess960, or `None` for one
/// with other rules.
fn variant_is_chess960(name: &str) -> Option<bool> {
    let letters: String = name
        .chars()
        .filter(|character| character.is_alphanumeric())
        .collect();
    match letters.to_lowercase().as_str() {
        "" | "standard" | "fromposition" | "chess" | "normal" | "classical" => Some(false),
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "frc"
        | "freestyle" => Some(true),
        _ => None,
    }
}
