//! `POST /knight-escapes`

use serde::Serialize;
use shakmaty::{Bitboard, Board, Color, Position, Square};
use utoipa::ToSchema;

use super::answer::{Basics, RuledOutSquare, fen_of_pieces};
use super::fields::{SquareName, required};
use super::position::request;
use super::{About, Context, Question};
use crate::chess::Knight;
use crate::diagram::{Brush, Marks};
use crate::fault::{Code, Fault, Warning};
use crate::notation::{canonical_fen, write_fen};
use crate::words::{counted, list, side};

request! {
    /// Either `knight` and `pawns`, or a position. A `fen` without `moves` need not be legal chess here.
    pub struct KnightEscapesRequest {
        /// With a position it may be of either colour, and left out where the side to move has exactly one.
        knight: Option<SquareName>,
        /// Any number of black pawns, which attack toward rank 1.
        pawns: Option<Vec<SquareName>>,
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct KnightEscapesAnswer {
    /// How many safe destinations there are.
    count: usize,
    /// The knight answered for.
    knight: SquareName,
    /// The destinations that no enemy piece attacks once the knight stands there. A pinned piece still attacks.
    escapes: Vec<SquareName>,
    /// Every other destination.
    ruled_out: Vec<RuledOutSquare>,
    #[serde(flatten)]
    basics: Basics,
}

impl Question for KnightEscapesRequest {
    const ABOUT: About = About {
        path: "/knight-escapes",
        summary: "Find a knight's safe moves",
        description: "Lists the squares where a knight would stand unattacked, and says what rules out each of the \
                      others. Takes a white knight among black pawns, or any position.",
        examples: &[
            (
                "pieces",
                r#"{"knight": "c4", "pawns": ["b2", "c2", "d3", "f4", "d5", "a7", "d7", "g7"]}"#,
            ),
            ("moves", r#"{"moves": "1. e4 Nf6 2. e5", "knight": "f6"}"#),
        ],
    };
    type Answer = KnightEscapesAnswer;

    fn answer(self, context: &Context) -> Result<KnightEscapesAnswer, Fault> {
        let given = self.position();
        if given.leaves_it_to_pieces(self.pawns.is_some(), "knight and pawns")? {
            let SquareName(knight) = required(self.knight, "knight", "Give the knight's square.")?;
            let pawns = self.pawns.unwrap_or_default();
            let squares = pawns.iter().map(|pawn| pawn.0).collect();
            return Ok(KnightEscapesAnswer::of_pieces(
                knight,
                squares,
                pawns.len(),
                context,
            ));
        }
        let (board, turn, fen, warnings) = match given.game(context.limits) {
            Ok(game) => (
                game.position.board().clone(),
                game.position.turn(),
                canonical_fen(&game.position),
                game.warnings,
            ),
            Err(fault) => {
                let drill = given.bare_fen()?.ok_or(fault)?;
                let fen = write_fen(&drill.setup, drill.mode);
                (drill.setup.board, drill.setup.turn, fen, drill.warnings)
            }
        };
        let knight = choose(board, turn, self.knight)
            .map_err(|detail| Code::InvalidRequest.because(detail).at("/knight"))?;
        Ok(KnightEscapesAnswer::new(
            &knight,
            Some(fen),
            warnings,
            context,
        ))
    }
}

fn choose(board: Board, turn: Color, named: Option<SquareName>) -> Result<Knight, String> {
    let (all, movers) = (board.knights(), board.by_piece(turn.knight()));
    let square = named.map(|name| name.0).or(movers.single_square());
    square
        .and_then(|square| Knight::at(board, square))
        .ok_or_else(|| {
            let cause = match named {
                Some(square) => format!("There is no knight on {square}"),
                None => format!(
                    "{}, to move, has {}",
                    side(turn),
                    counted(movers.count(), "knight")
                ),
            };
            match SquareName::sorted(if named.is_none() && movers.any() {
                movers
            } else {
                all
            }) {
                choices if choices.is_empty() => {
                    format!("{cause}. Send a position with a knight on the board.")
                }
                choices => format!("{cause}. Set knight to {}.", list(choices, "or")),
            }
        })
}

impl KnightEscapesAnswer {
    pub(super) fn of_pieces(
        square: Square,
        pawns: Bitboard,
        pawn_count: usize,
        context: &Context,
    ) -> Self {
        let knight = Knight::among_pawns(square, pawns);
        let all_apart = knight.board().occupied().count() == pawn_count + 1;
        Self::new(
            &knight,
            all_apart.then(|| fen_of_pieces(knight.board().clone())),
            Vec::new(),
            context,
        )
    }

    fn new(
        knight: &Knight,
        fen: Option<String>,
        warnings: Vec<Warning>,
        context: &Context,
    ) -> Self {
        let (square, safe) = (knight.square(), knight.escapes());
        let (escapes, ruled_out) = (
            SquareName::sorted(safe),
            RuledOutSquare::sorted(knight.ruled_out()),
        );
        let summary = match escapes.len() {
            0 => format!("The knight on {square} has no safe move."),
            count => format!(
                "The knight on {square} has {}: {}.",
                counted(count, "safe move"),
                list(&escapes, "and")
            ),
        };
        let marks = Marks::default()
            .rings(Brush::Blue, square.into())
            .rings(Brush::Green, safe)
            .crosses(RuledOutSquare::squares(&ruled_out));
        let basics = Basics::new(context, fen, &marks, summary, warnings);
        Self {
            count: escapes.len(),
            knight: SquareName(square),
            escapes,
            ruled_out,
            basics,
        }
    }
}
