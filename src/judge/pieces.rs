//! What one case puts on the board.

use shakmaty::{Bitboard, Board, Square};

use crate::chess::{KingAndQueen, KingSafety, Knight};

#[derive(Debug, Clone)]
pub enum Pieces {
    KingAndQueen(KingAndQueen),
    KnightAndPawns {
        knight: Square,
        pawns: Bitboard,
        pawn_count: usize,
    },
    LoneKing {
        king: Square,
        black: Board,
    },
}

impl Pieces {
    /// Of pieces that share a square, one is left out.
    pub fn board(&self) -> Board {
        match self {
            Self::KingAndQueen(pieces) => pieces.crowded_board(),
            Self::KnightAndPawns { knight, pawns, .. } => {
                Knight::among_pawns(*knight, *pawns).board().clone()
            }
            Self::LoneKing { king, black } => KingSafety::of_lone_king(*king, black.clone())
                .board()
                .clone(),
        }
    }
}
