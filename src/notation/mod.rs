//! Chess as people write it: squares, FENs, links, moves and games, read into the domain's types.

mod attempt;
mod characters;
mod epd;
mod fen;
mod game;
mod illegal;
pub mod lines;
mod link;
mod move_list;
mod move_name;
mod pasted;
mod pattern;
mod pgn;
mod pgn_file;
mod pgn_tokens;
mod piece_letters;
mod placement;
mod setup;
mod spelling;
mod square;
#[cfg(test)]
mod tests;
mod variant;

pub use attempt::Attempt;
pub use characters::latin_lookalike;
pub use epd::{Operand, Operation};
pub use fen::{Epd, read_epd, read_fen};
pub use game::{Game, ReadOptions};
pub use illegal::IllegalMove;
pub use move_list::{Numbering, split_moves};
pub use move_name::MoveName;
pub use pasted::{read_fen_or_link, read_pgn_or_link};
pub use pgn::play_movetext;
pub use pgn_file::{GameText, Games, starts_like_pgn};
pub use piece_letters::PieceLetters;
pub use placement::looks_like_placement;
pub use setup::{Repaired, canonical_fen, write_fen};
pub use spelling::{is_readable, resembles_move};
pub use square::{read_square, square_at};

// The three below go once the questions take `ReadOptions`.
pub fn read_move(
    position: &shakmaty::Chess,
    text: &str,
) -> Result<shakmaty::Move, crate::fault::Fault> {
    Attempt::read(position, text, PieceLetters::En)?.legal()
}

pub fn read_pgn(text: &str, chess960: bool, max_plies: usize) -> Result<Game, crate::fault::Fault> {
    read_pgn_or_link(
        text,
        ReadOptions {
            chess960,
            max_plies,
            ..ReadOptions::default()
        },
    )
}

impl Game {
    pub fn play(&mut self, written: &str, max_plies: usize) -> Result<(), crate::fault::Fault> {
        self.play_move(
            written,
            ReadOptions {
                max_plies,
                ..ReadOptions::default()
            },
        )
    }

    pub fn play_list(
        &mut self,
        text: &str,
        is_last: bool,
        numbering: &mut Numbering,
        max_plies: usize,
    ) -> Result<(), crate::fault::Fault> {
        self.play_words(
            text,
            is_last,
            numbering,
            ReadOptions {
                max_plies,
                ..ReadOptions::default()
            },
        )
    }
}
