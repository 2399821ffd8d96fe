//! A position that written moves are played on.

use shakmaty::{Chess, Move, Position};

use super::move_list::{Numbering, Word, split_words};
use super::read_move;
use crate::fault::{Code, Fault, Warning};
use crate::limits::too_large;

#[derive(Debug, Clone)]
pub struct Game {
    /// The position at ply 0.
    pub first: Chess,
    pub moves: Vec<Move>,
    /// The position after the last move.
    pub position: Chess,
    pub warnings: Vec<Warning>,
}

impl Game {
    pub fn new(position: Chess, warnings: Vec<Warning>) -> Self {
        Self {
            first: position.clone(),
            moves: Vec::new(),
            position,
            warnings,
        }
    }

    pub fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    /// The starting position.
    pub fn start(chess960: bool) -> Self {
        let mode = shakmaty::CastlingMode::from_chess960(chess960);
        Self::new(
            shakmaty::Setup::initial()
                .position(mode)
                .unwrap_or_default(),
            Vec::new(),
        )
    }

    /// Plays moves split on spaces and commas. `numbering` carries over to the next part of the same list.
    pub fn play_list(
        &mut self,
        text: &str,
        is_last: bool,
        numbering: &mut Numbering,
        max_plies: usize,
    ) -> Result<(), Fault> {
        for (label, word) in split_words(text, is_last) {
            numbering
                .follow(label, word, self.position.turn())
                .map_err(|detail| Code::InvalidMove.because(detail))?;
            if let Word::Move(written) = word {
                self.play(written, max_plies)?;
            }
        }
        Ok(())
    }

    pub fn play(&mut self, written: &str, max_plies: usize) -> Result<Move, Fault> {
        if self.moves.len() == max_plies {
            return Err(too_large("The game", max_plies, "plies", "max-plies"));
        }
        let played = read_move(&self.position, written).map_err(|mut fault| {
            let dots = self.position.turn().fold_wb(".", "...");
            fault.detail = format!("Move {}{dots} {}", self.position.fullmoves(), fault.detail);
            fault
        })?;
        self.position.play_unchecked(played);
        self.moves.push(played);
        Ok(played)
    }
}
