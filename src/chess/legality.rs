//! Why a move cannot be played.

use shakmaty::{Bitboard, CastlingSide, Chess, Position, Rank, Role, Square, attacks};

/// What stops a piece from going to a square. Later variants come closer to a legal move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hindrance {
    OutOfReach,
    NothingToTake,
    Blocked { by: Square },
    OwnPiece,
    Pinned { by: Square },
    StaysInCheck { by: Square },
    StepsIntoCheck { by: Square },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CastlingHindrance {
    NoRight,
    Blocked { by: Square },
    InCheck,
    Attacked { square: Square },
}

pub(crate) fn king_to_move(position: &Chess) -> Square {
    position
        .board()
        .king_of(position.turn())
        .expect("a Chess value has one king a side")
}

/// What stops the mover's piece on `from` from going to `to`, castling aside.
pub(crate) fn hindrance(position: &Chess, from: Square, to: Square) -> Option<Hindrance> {
    let board = position.board();
    let piece = board.piece_at(from)?;
    if destinations(position, from).contains(to) {
        let checkers = checkers_after(position, from, to);
        let by = checkers.first()?;
        if piece.role == Role::King {
            return Some(Hindrance::StepsIntoCheck { by });
        }
        return Some(match checkers.without(position.checkers()).first() {
            Some(by) => Hindrance::Pinned { by },
            None => Hindrance::StaysInCheck { by },
        });
    }
    let advances = piece.role == Role::Pawn && pawn_advances(position, from).contains(to);
    if !advances && !attacks::attacks(from, piece, Bitboard::EMPTY).contains(to) {
        return Some(Hindrance::OutOfReach);
    }
    let in_the_way = attacks::between(from, to) & board.occupied();
    let nearest = in_the_way.into_iter().min_by_key(|by| by.distance(from));
    Some(match nearest {
        Some(by) => Hindrance::Blocked { by },
        None if advances => Hindrance::Blocked { by: to },
        None if position.us().contains(to) => Hindrance::OwnPiece,
        None => Hindrance::NothingToTake,
    })
}

/// What stops a castling move that is known to be illegal.
pub(crate) fn castling_hindrance(position: &Chess, side: CastlingSide) -> CastlingHindrance {
    let turn = position.turn();
    let king = king_to_move(position);
    let occupied = position.board().occupied();
    if !position.castles().has(turn, side) {
        return CastlingHindrance::NoRight;
    }
    if let Some(by) = (position.castles().path(turn, side) & occupied).first() {
        return CastlingHindrance::Blocked { by };
    }
    if position.is_check() {
        return CastlingHindrance::InCheck;
    }
    let mut crossed = attacks::between(king, side.king_to(turn)).into_iter();
    let attacked = crossed.find(|&square| position.king_attackers(square, !turn, occupied).any());
    CastlingHindrance::Attacked {
        square: attacked.unwrap_or(side.king_to(turn)),
    }
}

/// Where the mover's piece on `from` could go if checks did not matter, castling aside.
pub(super) fn destinations(position: &Chess, from: Square) -> Bitboard {
    let board = position.board();
    if !board.pawns().contains(from) {
        return board.attacks_from(from) & !position.us();
    }
    let prey = position
        .maybe_ep_square()
        .map_or(position.them(), |square| position.them().with(square));
    let is_clear = |&to: &Square| {
        attacks::between(from, to)
            .with(to)
            .is_disjoint(board.occupied())
    };
    let captures = board.attacks_from(from) & prey;
    let advances = pawn_advances(position, from).into_iter().filter(is_clear);
    captures | advances.collect::<Bitboard>()
}

/// The square that a move empties of enemy pieces: its destination, but for en passant.
pub(super) fn taken_square(position: &Chess, from: Square, to: Square) -> Square {
    let en_passant =
        position.board().pawns().contains(from) && position.maybe_ep_square() == Some(to);
    if en_passant {
        Square::from_coords(to.file(), from.rank())
    } else {
        to
    }
}

/// The pieces that would attack the mover's king after the move.
pub(super) fn checkers_after(position: &Chess, from: Square, to: Square) -> Bitboard {
    let king = king_to_move(position);
    let king_after = if from == king { to } else { king };
    let taken = taken_square(position, from, to);
    let occupied = position.board().occupied();
    let occupied_after = occupied.without(from).without(taken).with(to);
    position
        .king_attackers(king_after, !position.turn(), occupied_after)
        .without(taken)
}

/// A pawn's steps forward on an empty board.
fn pawn_advances(position: &Chess, from: Square) -> Bitboard {
    let forward = position.turn().fold_wb(8, -8);
    let single = Bitboard::from(from).shift(forward);
    if from.rank() == position.turn().relative_rank(Rank::Second) {
        single | single.shift(forward)
    } else {
        single
    }
}
