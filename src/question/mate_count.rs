//! `POST /mate-count`

use serde::Serialize;
use shakmaty::{Chess, Position};
use utoipa::ToSchema;

use super::answer::{Basics, MoveName, fen_of_pieces, game_over};
use super::fields::{SquareName, required};
use super::position::request;
use super::{About, Context, Question};
use crate::chess::{Incorrect, KingAndQueen, mates_in_one};
use crate::diagram::{Brush, Marks};
use crate::fault::Fault;
use crate::notation::{Game, canonical_fen};
use crate::words::{list, number, side};

request! {
    /// Either the three squares, with White to move, or a position.
    pub struct MateCountRequest {
        white_king: Option<SquareName>,
        white_queen: Option<SquareName>,
        black_king: Option<SquareName>,
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct MateCountAnswer {
    /// Mates in one for the side to move. -1 only with piece fields, for an incorrect position.
    #[schema(minimum = -1)]
    count: i32,
    /// Those moves, sorted by `uci`. Each promotion piece is a move of its own.
    mates: Vec<MoveName>,
    /// Why `count` is -1, else `null`.
    #[schema(required)]
    reason: Option<IncorrectReason>,
    #[serde(flatten)]
    basics: Basics,
}

/// The first that applies. `stalemate` only where White has no mate in one.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum IncorrectReason {
    SameSquare,
    KingsAdjacent,
    Checkmate,
    Check,
    Stalemate,
}

impl Question for MateCountRequest {
    const ABOUT: About = About {
        path: "/mate-count",
        summary: "Count the mates in one",
        description: "Lists every move that gives checkmate at once. Takes White's king and queen and Black's king, \
                      under the contest problem's rules, or any position under the laws of chess.",
        examples: &[
            (
                "pieces",
                r#"{"white_king": "f7", "white_queen": "e4", "black_king": "h8"}"#,
            ),
            ("fen", r#"{"fen": "6k1/5ppp/8/8/8/8/8/R3R1K1 w"}"#),
            (
                "incorrect",
                r#"{"white_king": "a2", "white_queen": "a3", "black_king": "a1"}"#,
            ),
        ],
    };
    type Answer = MateCountAnswer;

    fn answer(self, context: &Context) -> Result<MateCountAnswer, Fault> {
        let any_piece = self
            .white_king
            .or(self.white_queen)
            .or(self.black_king)
            .is_some();
        if !self
            .position()
            .leaves_it_to_pieces(any_piece, "white_king, white_queen and black_king")?
        {
            return Ok(MateCountAnswer::of_game(
                self.position().game(context.limits)?,
                context,
            ));
        }
        let square = |value, field| {
            required(value, field, "Give all three squares.").map(|SquareName(square)| square)
        };
        let pieces = KingAndQueen::new(
            square(self.white_king, "white_king")?,
            square(self.white_queen, "white_queen")?,
            square(self.black_king, "black_king")?,
        );
        Ok(MateCountAnswer::of_pieces(pieces, context))
    }
}

impl MateCountAnswer {
    fn of_game(
        Game {
            position, warnings, ..
        }: Game,
        context: &Context,
    ) -> Self {
        let moves = mates_in_one(&position);
        let marks = Marks::of(&position).arrows(Brush::Green, &moves);
        let mates = MoveName::sorted(&position, &moves);
        let basics = Basics::new(
            context,
            Some(canonical_fen(&position)),
            &marks,
            summary(&position, &mates),
            warnings,
        );
        Self {
            count: mates.len() as i32,
            mates,
            reason: None,
            basics,
        }
    }

    pub(super) fn of_pieces(pieces: KingAndQueen, context: &Context) -> Self {
        let (reason, why) = match pieces.position() {
            Ok(position) => return Self::of_game(Game::new(position, Vec::new()), context),
            Err(Incorrect::SameSquare) => {
                (IncorrectReason::SameSquare, "two pieces share a square")
            }
            Err(Incorrect::KingsAdjacent) => (
                IncorrectReason::KingsAdjacent,
                "the kings stand next to each other",
            ),
            Err(Incorrect::Checkmate) => {
                (IncorrectReason::Checkmate, "Black is already checkmated")
            }
            Err(Incorrect::Check) => (IncorrectReason::Check, "Black is already in check"),
            Err(Incorrect::Stalemate) => (
                IncorrectReason::Stalemate,
                "Black is stalemated, and White has no mate in one",
            ),
        };
        let board = pieces.board();
        let marks = board
            .as_ref()
            .map(|board| Marks::of_check(board, shakmaty::Color::Black))
            .unwrap_or_default();
        let basics = Basics::new(
            context,
            board.map(fen_of_pieces),
            &marks,
            format!("Incorrect position: {why}."),
            Vec::new(),
        );
        Self {
            count: -1,
            mates: Vec::new(),
            reason: Some(reason),
            basics,
        }
    }
}

fn summary(position: &Chess, mates: &[MoveName]) -> String {
    let mover = side(position.turn());
    match mates {
        [] => game_over(position).unwrap_or_else(|| format!("{mover} has no mate in one.")),
        [only] => format!("{mover} mates in one with {}.", only.san),
        _ => format!(
            "{mover} has {} mates in one: {}.",
            number(mates.len()),
            list(mates.iter().map(|mate| &mate.san), "and")
        ),
    }
}
