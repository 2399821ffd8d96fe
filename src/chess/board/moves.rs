//! A move on the board.

use shakmaty::attacks::{bishop_attacks, king_attacks, knight_attacks, pawn_attacks, rook_attacks};
use shakmaty::{Bitboard, Color, Square};

use super::{DIAGONAL_RAYS, STRAIGHT_RAYS};

/// The kind of move: the moving piece, or else en passant, castling or a promotion.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
    EnPassant,
    /// Goes to the rook's square.
    Castle,
    ToKnight,
    ToBishop,
    ToRook,
    ToQueen,
}

impl Kind {
    pub const COUNT: usize = Self::ToQueen as usize + 1;

    /// The squares that an attacker's piece of this kind attacks from a square.
    #[inline(always)]
    pub fn attacks(self, from: Square, blockers: Bitboard) -> Bitboard {
        match self {
            Self::Bishop | Self::ToBishop => bishop_attacks(from, blockers),
            Self::Rook | Self::ToRook => rook_attacks(from, blockers),
            Self::Queen | Self::ToQueen => {
                bishop_attacks(from, blockers) | rook_attacks(from, blockers)
            }
            _ => self.covers(from),
        }
    }

    /// The same on an empty board.
    #[inline(always)]
    pub fn covers(self, from: Square) -> Bitboard {
        match self {
            Self::Pawn | Self::EnPassant => pawn_attacks(Color::White, from),
            Self::Knight | Self::ToKnight => knight_attacks(from),
            Self::Bishop | Self::ToBishop => DIAGONAL_RAYS[from as usize],
            Self::Rook | Self::ToRook => STRAIGHT_RAYS[from as usize],
            Self::Queen | Self::ToQueen => {
                DIAGONAL_RAYS[from as usize] | STRAIGHT_RAYS[from as usize]
            }
            Self::King | Self::Castle => king_attacks(from),
        }
    }
}

pub(crate) const PROMOTIONS: [Kind; 4] =
    [Kind::ToQueen, Kind::ToKnight, Kind::ToRook, Kind::ToBishop];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub(crate) struct BoardMove {
    pub from: Square,
    pub to: Square,
    pub kind: Kind,
}

impl BoardMove {
    /// Legal in no position.
    pub const NONE: Self = Self {
        from: Square::A1,
        to: Square::A1,
        kind: Kind::King,
    };

    #[inline(always)]
    pub fn is_double_step(self) -> bool {
        self.kind == Kind::Pawn && self.from as u8 ^ self.to as u8 == 16
    }
}
