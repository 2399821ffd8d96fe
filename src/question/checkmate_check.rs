//! `POST /checkmate-check`

use serde::{Deserialize, Serialize};
use shakmaty::san::San;
use shakmaty::{Board, CastlingMode, Chess, Color, Move, MoveList, Square};
use utoipa::ToSchema;

use super::answer::{CommonFields, RuledOutSquare, fen_of_pieces};
use super::decode::Object;
use super::fields::{Moves, PieceName, SquareName, required};
use super::position::{Chess960, Fen, Pgn, position_fields};
use super::{Context, Question};
use crate::chess::{EscapeKind, KingSafety};
use crate::diagram::{Brush, Marks};
use crate::fault::{Code, Fault, Warning};
use crate::notation::{MoveName, PieceLetters, canonical_fen};
use crate::words::{list, piece_on, pieces_on, side};

/// Either `white_king` and `black_pieces`, with White to move, or a position.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CheckmateCheckRequest {
    white_king: Option<SquareName>,
    /// Any black pieces, each on a square of its own. There need not be a king.
    #[schema(value_type = Option<Vec<BlackPiece>>)]
    black_pieces: Option<Vec<Object<BlackPiece>>>,
    fen: Option<Fen>,
    pgn: Option<Pgn>,
    moves: Option<Moves>,
    chess960: Option<Chess960>,
    piece_letters: Option<PieceLetters>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct BlackPiece {
    piece: PieceName,
    square: SquareName,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct CheckmateCheckAnswer {
    /// The side to move is in check, with no legal move.
    checkmate: bool,
    /// The side to move is in check.
    check: bool,
    /// The side to move is not in check, and has no legal move.
    stalemate: bool,
    turn: Turn,
    /// The pieces that give check.
    checkers: Vec<SquareName>,
    /// Every legal reply to the check, sorted by `uci`. Empty when not in check.
    escapes: Vec<Escape>,
    /// The neighbours that the king cannot step to, in check or not.
    ruled_out: Vec<RuledOutSquare>,
    /// The pieces that could take or block the checker but for a pin. Empty in double check.
    pinned_defenders: Vec<PinnedDefender>,
    #[serde(flatten)]
    common: CommonFields,
}

/// The side to move.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Turn {
    White,
    Black,
}

#[derive(Debug, Serialize, ToSchema)]
struct Escape {
    #[serde(flatten)]
    name: MoveName,
    kind: Kind,
}

/// `capture` takes a checker, en passant too; `flee` is any other king move.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = EscapeKind)]
enum Kind {
    Capture,
    Flee,
    Block,
}

#[derive(Debug, Serialize, ToSchema)]
struct PinnedDefender {
    square: SquareName,
    /// The pieces that pin it.
    by: Vec<SquareName>,
}

impl Question for CheckmateCheckRequest {
    type Answer = CheckmateCheckAnswer;

    const EXAMPLES: &[(&str, &str)] = &[
        (
            "pieces",
            r#"{"white_king": "h1", "black_pieces": [{"piece": "rook", "square": "e1"}, {"piece": "queen", "square": "a2"}]}"#,
        ),
        ("pinned", r#"{"fen": "6rk/6pp/6N1/8/8/8/8/K6R b"}"#),
        (
            "pgn",
            r#"{"pgn": "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Bxf7+"}"#,
        ),
    ];

    fn answer(&self, context: &Context) -> Result<CheckmateCheckAnswer, Fault> {
        let any_piece = self.white_king.is_some() || self.black_pieces.is_some();
        if !position_fields!(self).leaves_it_to_pieces(any_piece, "white_king and black_pieces")? {
            let game = position_fields!(self).game(context)?;
            return Ok(CheckmateCheckAnswer::of_position(
                &game.position,
                game.last_move(),
                game.warnings,
                context,
            ));
        }
        let SquareName(king) = required(self.white_king, "white_king", "Give the king's square.")?;
        let pieces = required(
            self.black_pieces.as_ref(),
            "black_pieces",
            "Give a list of {piece, square}, even an empty one.",
        )?;
        let mut black = Board::empty();
        for (index, Object(BlackPiece { piece, square })) in pieces.iter().enumerate() {
            if black.occupied().with(king).contains(square.0) {
                let fault = Code::InvalidRequest
                    .because(format!("Two pieces stand on {square}. Move or remove one."));
                return Err(fault.at(format_args!("/black_pieces/{index}/square")));
            }
            black.set_piece_at(square.0, piece.0.of(Color::Black));
        }
        Ok(CheckmateCheckAnswer::of_pieces(king, black, context))
    }
}

impl CheckmateCheckAnswer {
    pub(super) fn of_position(
        position: &Chess,
        last: Option<Move>,
        warnings: Vec<Warning>,
        context: &Context,
    ) -> Self {
        let name = |reply| MoveName::new(position, reply);
        Self::new(
            &KingSafety::of(position),
            name,
            canonical_fen(position),
            last,
            warnings,
            context,
        )
    }

    pub(super) fn of_pieces(king: Square, black: Board, context: &Context) -> Self {
        let safety = KingSafety::of_lone_king(king, black);
        let name = |step: Move| MoveName {
            uci: step.to_uci(CastlingMode::Standard).to_string(),
            san: San::disambiguate(step, &MoveList::new()).to_string(),
        };
        Self::new(
            &safety,
            name,
            fen_of_pieces(safety.board().clone()),
            None,
            Vec::new(),
            context,
        )
    }

    fn new(
        safety: &KingSafety,
        name: impl Fn(Move) -> MoveName,
        fen: String,
        last_move: Option<Move>,
        warnings: Vec<Warning>,
        context: &Context,
    ) -> Self {
        let ruled_out = RuledOutSquare::sorted(safety.ruled_out());
        let mut marks = Marks::of_check(safety.board(), safety.turn())
            .after(last_move)
            .crosses(RuledOutSquare::squares(&ruled_out));
        let mut escapes = Vec::new();
        for escape in safety.escapes() {
            let kind = match escape.kind {
                EscapeKind::Capture => Kind::Capture,
                EscapeKind::Flee => Kind::Flee,
                EscapeKind::Block => Kind::Block,
            };
            marks = match kind {
                Kind::Flee => marks.rings(Brush::Green, escape.reply.to().into()),
                _ => marks.arrows(Brush::Green, &[escape.reply]),
            };
            escapes.push(Escape {
                name: name(escape.reply),
                kind,
            });
        }
        escapes.sort_unstable_by(|a, b| a.name.uci.cmp(&b.name.uci));
        let mut pinned_defenders = Vec::new();
        for pinned in safety.pinned_defenders() {
            marks = marks.rays(Brush::Yellow, pinned.by, pinned.square);
            pinned_defenders.push(PinnedDefender {
                square: SquareName(pinned.square),
                by: SquareName::sorted(pinned.by),
            });
        }
        pinned_defenders.sort_unstable_by_key(|pinned| pinned.square.0.coords());
        let (check, stalemate) = (safety.checkers().any(), safety.is_stalemate());
        let mover = side(safety.turn());
        let summary = match (check, stalemate) {
            (true, _) if escapes.is_empty() => checkmate_summary(safety, &pinned_defenders),
            (true, _) => escape_summary(&escapes),
            (false, true) => format!("Stalemate: {mover} is not in check, but has no legal move."),
            (false, false) => format!("Not mate: {mover} is not in check."),
        };
        Self {
            checkmate: safety.is_checkmate(),
            check,
            stalemate,
            turn: safety.turn().fold_wb(Turn::White, Turn::Black),
            checkers: SquareName::sorted(safety.checkers()),
            escapes,
            ruled_out,
            pinned_defenders,
            common: CommonFields::new(context, Some(fen), &marks, summary, warnings),
        }
    }
}

fn checkmate_summary(safety: &KingSafety, pinned: &[PinnedDefender]) -> String {
    let board = safety.board();
    let pin = |defender: &PinnedDefender| {
        let by = pieces_on(board, defender.by.iter().map(|name| name.0));
        format!("{} is pinned by {by}", piece_on(board, defender.square.0))
    };
    let pins = if pinned.is_empty() {
        String::new()
    } else {
        format!(", and {}", list(pinned.iter().map(pin), "and"))
    };
    let (mover, checkers) = (side(safety.turn()), pieces_on(board, safety.checkers()));
    format!(
        "Checkmate: {mover}'s king on {} cannot escape {checkers}{pins}.",
        safety.king()
    )
}

fn escape_summary(escapes: &[Escape]) -> String {
    let ways = [
        (Kind::Capture, "takes the checking piece"),
        (Kind::Block, "blocks"),
        (Kind::Flee, "escapes"),
    ];
    let clause = |(kind, verb): &(Kind, &str)| {
        let moves = list(
            escapes
                .iter()
                .filter(|escape| escape.kind == *kind)
                .map(|escape| &escape.name.san),
            "or",
        );
        (!moves.is_empty()).then(|| format!("{moves} {verb}"))
    };
    format!(
        "Not mate: {}.",
        ways.iter()
            .filter_map(clause)
            .collect::<Vec<_>>()
            .join("; ")
    )
}
