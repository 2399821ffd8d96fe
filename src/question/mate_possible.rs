//! `POST /mate-possible`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::fields::Moves;
use super::position::{Chess960, Fen, Pgn, position_fields};
use super::{Context, Question};
use crate::fault::{Code, Fault};
use crate::notation::PieceLetters;

/// A game.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MatePossibleRequest {
    fen: Option<Fen>,
    pgn: Option<Pgn>,
    moves: Option<Moves>,
    chess960: Option<Chess960>,
    piece_letters: Option<PieceLetters>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct MatePossibleAnswer {}

impl Question for MatePossibleRequest {
    type Answer = MatePossibleAnswer;

    const EXAMPLES: &[(&str, &str)] = &[];

    fn answer(&self, context: &Context) -> Result<MatePossibleAnswer, Fault> {
        position_fields!(self).game(context)?;
        Err(Code::NotFound.because("This question is not answered yet."))
    }
}
