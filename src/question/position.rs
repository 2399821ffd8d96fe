//! The one way that every question takes a position.

use std::time::Duration;

use serde::Deserialize;
use utoipa::ToSchema;

use super::fields::Moves;
use super::{Context, Lane};
use crate::fault::{Code, Fault};
use crate::notation::{
    Game, PieceLetters, ReadOptions, Repaired, read_fen, read_fen_or_link, read_pgn_or_link,
};

/// Reading a move, and what a question then does with it.
const PLY_COST: Duration = Duration::from_micros(1);

/// A FEN as people paste it: board only, an EPD line, a `[FEN "…"]` tag, or a Lichess or
/// Chess.com link, whose moves are played. Not together with `pgn`.
#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct Fen(pub String);

/// One game, with or without tags, or a link as in `fen`. The position is the one after its main
/// line.
#[derive(Deserialize, ToSchema)]
#[serde(transparent)]
pub struct Pgn(pub String);

/// Chess960 castling. Shredder letters, a Variant tag or a Chess960 link also turn it on.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct Chess960(pub bool);

/// The fields that every request has. Each spells them out, because serde's `flatten` loses the
/// path to an error and the list of known fields.
#[derive(Clone, Copy)]
pub struct PositionFields<'a> {
    pub fen: Option<&'a str>,
    pub pgn: Option<&'a str>,
    pub moves: Option<&'a Moves>,
    pub chess960: bool,
    pub piece_letters: PieceLetters,
}

/// Borrows a request's [`PositionFields`].
macro_rules! position_fields {
    ($request:expr) => {
        $crate::question::position::PositionFields {
            fen: $request.fen.as_ref().map(|fen| fen.0.as_str()),
            pgn: $request.pgn.as_ref().map(|pgn| pgn.0.as_str()),
            moves: $request.moves.as_ref(),
            chess960: $request.chess960.is_some_and(|chess960| chess960.0),
            piece_letters: $request.piece_letters.unwrap_or_default(),
        }
    };
}
pub(super) use position_fields;

impl PositionFields<'_> {
    fn is_present(&self) -> bool {
        self.fen.is_some() || self.pgn.is_some() || self.moves.is_some()
    }

    /// Whether the request uses its piece fields rather than a position. It must do one, not both.
    pub fn leaves_it_to_pieces(
        &self,
        any_piece_field: bool,
        piece_fields: &str,
    ) -> Result<bool, Fault> {
        let cause = match (any_piece_field, self.is_present()) {
            (true, true) => "The request has both piece fields and a position",
            (true, false) if self.chess960 => {
                "chess960 goes with a position, not with piece fields"
            }
            (false, false) => "The request has no board",
            _ => return Ok(any_piece_field),
        };
        Err(Code::InvalidRequest.because(format!(
            "{cause}. Give either {piece_fields}, or one of fen, pgn and moves."
        )))
    }

    /// The board of a readable `fen` that stands alone, legal or not.
    pub fn bare_fen(&self) -> Option<Repaired> {
        let alone = self.pgn.is_none() && self.moves.is_none_or(Moves::is_empty);
        let fields = read_fen(self.fen.filter(|_| alone)?).ok()?;
        Some(fields.repair(self.chess960))
    }

    /// Only reading a game tells its length, so it is read as far as the lane allows.
    pub fn game(&self, context: &Context) -> Result<Game, Fault> {
        let limit = context.limits.max_plies;
        let affordable = context.affords(PLY_COST);
        match self.read(limit.min(affordable)) {
            Ok(game) => {
                context.spend_each(game.moves.len(), PLY_COST)?;
                Ok(game)
            }
            Err(fault) if fault.code == Code::TooLarge && affordable < limit => {
                Err(context.postpone(Lane::Job))
            }
            Err(fault) => Err(fault),
        }
    }

    fn read(&self, max_plies: usize) -> Result<Game, Fault> {
        let options = ReadOptions {
            letters: self.piece_letters,
            chess960: self.chess960,
            max_plies,
        };
        let mut game = match (self.fen, self.pgn) {
            (Some(_), Some(_)) => Err(Code::InvalidRequest.because(
                "The request has both fen and pgn. Give one; a game from a position takes a FEN \
                 tag.",
            )),
            (Some(fen), None) => read_fen_or_link(fen, options).map_err(|fault| fault.at("/fen")),
            (None, Some(pgn)) => read_pgn_or_link(pgn, options).map_err(|fault| fault.at("/pgn")),
            (None, None) if self.moves.is_some() => Ok(Game::start(self.chess960)),
            (None, None) => {
                let detail = "The request has no position. Give fen, pgn or moves.";
                Err(Code::InvalidRequest.because(detail))
            }
        }?;
        let played = match self.moves {
            Some(Moves::Text(text)) => game.play_text(text, options),
            Some(Moves::List(items)) => game.play_items(items, options),
            None => Ok(()),
        };
        played.map_err(|fault| fault.at("/moves"))?;
        Ok(game)
    }
}
