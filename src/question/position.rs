//! The one way that every question takes a position.

use super::fields::Moves;
use crate::fault::{Code, Fault};
use crate::limits::Limits;
use crate::notation::{Game, Numbering, Repaired, read_fen, read_pgn};

/// Declares a request with the position fields after its own. They are spelled out in each
/// struct because serde's `flatten` loses an error's path and lets unknown fields through.
macro_rules! request {
    ($(#[$meta:meta])* pub struct $name:ident { $($own_fields:tt)* }) => {
        $(#[$meta])*
        #[derive(serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($own_fields)*
            /// A FEN as people paste it: board only, an EPD line, a `[FEN "…"]` tag, or a Lichess or Chess.com
            /// analysis link. Not together with `pgn`.
            fen: Option<String>,
            /// One game, with or without tags. The position is the one after its main line.
            pgn: Option<String>,
            /// Played after `fen` or `pgn`, else from the start. `[]` is the starting position.
            moves: Option<$crate::question::fields::Moves>,
            /// Chess960 castling. Shredder letters, a Variant tag or a Chess960 link also turn it on.
            chess960: Option<bool>,
        }

        impl $name {
            fn position(&self) -> $crate::question::position::Given<'_> {
                $crate::question::position::Given {
                    fen: self.fen.as_deref(),
                    pgn: self.pgn.as_deref(),
                    moves: self.moves.as_ref(),
                    chess960: self.chess960 == Some(true),
                }
            }
        }
    };
}
pub(super) use request;

#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub fen: Option<&'a str>,
    pub pgn: Option<&'a str>,
    pub moves: Option<&'a Moves>,
    pub chess960: bool,
}

impl Given<'_> {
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

    /// The board of a `fen` that stands alone, legal or not.
    pub fn bare_fen(&self) -> Result<Option<Repaired>, Fault> {
        let alone = self.pgn.is_none() && self.moves.is_none_or(Moves::is_empty);
        self.fen
            .filter(|_| alone)
            .map(|fen| self.repair(fen))
            .transpose()
    }

    fn repair(&self, fen: &str) -> Result<Repaired, Fault> {
        Ok(read_fen(fen)
            .map_err(|fault| fault.at("/fen"))?
            .repair(self.chess960))
    }

    pub fn game(&self, limits: &Limits) -> Result<Game, Fault> {
        let mut game = match (self.fen, self.pgn) {
            (Some(_), Some(_)) => {
                let detail = "The request has both fen and pgn. Give one; a game from a position takes a FEN tag.";
                return Err(Code::InvalidRequest.because(detail));
            }
            (Some(fen), None) => self
                .repair(fen)?
                .into_game()
                .map_err(|fault| fault.at("/fen"))?,
            (None, Some(pgn)) => {
                read_pgn(pgn, self.chess960, limits.max_plies).map_err(|fault| fault.at("/pgn"))?
            }
            (None, None) if self.is_present() => Game::start(self.chess960),
            (None, None) => {
                return Err(Code::InvalidRequest
                    .because("The request has no position. Give fen, pgn or moves."));
            }
        };
        let (mut numbering, most) = (Numbering::default(), limits.max_plies);
        match self.moves {
            Some(Moves::Text(text)) => game
                .play_list(text, true, &mut numbering, most)
                .map_err(|fault| fault.at("/moves"))?,
            Some(Moves::List(moves)) => {
                // Blanks at the end are what splitting a string leaves. Elsewhere, one is a move gone missing.
                let length = moves
                    .iter()
                    .rposition(|text| !text.trim().is_empty())
                    .map_or(0, |last| last + 1);
                for (index, text) in moves[..length].iter().enumerate() {
                    let played = match text.trim() {
                        "" => game.play(text, most).map(drop),
                        text => game.play_list(text, index + 1 == length, &mut numbering, most),
                    };
                    played.map_err(|fault| fault.at(format_args!("/moves/{index}")))?;
                }
            }
            None => {}
        }
        Ok(game)
    }
}
