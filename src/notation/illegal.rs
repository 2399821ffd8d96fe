//! Why a readable move cannot be played, in words.

use shakmaty::{CastlingSide, Chess, Position, Role, Square};

use super::move_text::Pattern;
use crate::chess::legality::{CastlingHindrance, Hindrance, castling_hindrance, hindrance};
use crate::words::{self, piece_on, side};

pub(super) fn explain(position: &Chess, pattern: &Pattern) -> String {
    if let Some(side) = pattern.as_castling(position) {
        return explain_castling(position, side);
    }
    if let Some(ending) = game_over(position) {
        return ending;
    }
    let pieces = pattern
        .role
        .map_or(position.us(), |role| position.our(role));
    let origins = pieces.into_iter().filter(|&from| pattern.fits_origin(from));
    // Of several pieces, speak of the one that comes closest to making the move.
    let tries = origins.map(|from| (hindrance(position, from, pattern.to), from));
    match tries.max_by_key(|&(hindrance, _)| (hindrance.is_none(), hindrance)) {
        None => no_such_piece(position, pattern),
        Some((Some(hindrance), from)) => hindered(position, from, pattern.to, hindrance),
        Some((None, _)) if matches!(pattern.promotion, Some(Role::King | Role::Pawn)) => {
            "a pawn promotes to a queen, rook, bishop or knight".into()
        }
        Some((None, _)) => "only a pawn that reaches the last rank promotes".into(),
    }
}

pub(super) fn explain_castling(position: &Chess, wing: CastlingSide) -> String {
    game_over(position).unwrap_or_else(|| match castling_hindrance(position, wing) {
        CastlingHindrance::NoRight => {
            let wing = if wing.is_king_side() {
                "kingside"
            } else {
                "queenside"
            };
            format!("{} has no right to castle {wing}", side(position.turn()))
        }
        CastlingHindrance::Blocked { by } => {
            format!("castling is blocked by {}", piece_on(position.board(), by))
        }
        CastlingHindrance::InCheck => "the king cannot castle out of check".into(),
        CastlingHindrance::Attacked { square } => format!("the king would be in check on {square}"),
    })
}

fn game_over(position: &Chess) -> Option<String> {
    words::ending(position).map(|ending| format!("the game is over, as {ending}"))
}

fn no_such_piece(position: &Chess, pattern: &Pattern) -> String {
    let place = match (pattern.file, pattern.rank) {
        (Some(file), Some(rank)) => format!(" on {file}{rank}"),
        (Some(file), None) => format!(" on the {file}-file"),
        (None, Some(rank)) => format!(" on rank {rank}"),
        (None, None) => String::new(),
    };
    format!(
        "{}, to move, has no {}{place}",
        side(position.turn()),
        pattern.role.map_or("piece", words::role)
    )
}

fn hindered(position: &Chess, from: Square, to: Square, hindrance: Hindrance) -> String {
    let named = |square| piece_on(position.board(), square);
    let piece = named(from);
    match hindrance {
        Hindrance::OutOfReach => format!("{piece} cannot reach {to}"),
        Hindrance::NothingToTake => format!("{piece} has nothing to take on {to}"),
        Hindrance::Blocked { by } => format!("{piece} is blocked by {}", named(by)),
        Hindrance::OwnPiece => format!(
            "{piece} cannot take {}, which is also {}'s",
            named(to),
            side(position.turn())
        ),
        Hindrance::Pinned { by } => format!("{piece} is pinned by {}", named(by)),
        Hindrance::StaysInCheck { by } => format!("it leaves the king in check from {}", named(by)),
        Hindrance::StepsIntoCheck { by } => {
            format!("the king would be in check on {to} from {}", named(by))
        }
    }
}
