//! `POST /game-status`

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
pub struct GameStatusRequest {
    fen: Option<Fen>,
    pgn: Option<Pgn>,
    moves: Option<Moves>,
    chess960: Option<Chess960>,
    piece_letters: Option<PieceLetters>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct GameStatusAnswer {}

impl Question for GameStatusRequest {
    type Answer = GameStatusAnswer;

    const EXAMPLES: &[(&str, &str)] = &[];

    fn answer(&self, context: &Context) -> Result<GameStatusAnswer, Fault> {
        position_fields!(self).game(context)?;
        Err(Code::NotFound.because("This question is not answered yet."))
    }
}
