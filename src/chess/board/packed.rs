//! What identifies a position in the tables: the whole board, and not a hash of it as in an engine,
//! so that a collision cannot become a proof.

use shakmaty::Bitboard;

use super::{ATTACKER, Board, DEFENDER};

/// The default value is no board's.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct PackedBoard(pub [u64; 4]);

impl PackedBoard {
    /// The first word has the attacker's pieces and the en passant square, which is empty. Across
    /// the other three, each kind of piece has its own pattern of bits, as has a castling rook.
    #[inline]
    pub fn of(board: &Board) -> Self {
        let kings = Bitboard::from(board.kings[ATTACKER]).with(board.kings[DEFENDER]);
        let en_passant = board.en_passant.map_or(Bitboard::EMPTY, Bitboard::from);
        Self([
            (board.sides[ATTACKER] | en_passant).0,
            (board.diagonal | board.pawns | board.castling).0,
            (board.straight | board.knights).0,
            (board.pawns | board.knights | kings | board.castling).0,
        ])
    }

    #[inline]
    pub fn unpacked(self) -> Board {
        let [first, diagonal, straight, third] = self.0.map(Bitboard);
        let attackers = first & self.occupied();
        let sides = [attackers, self.occupied() & !attackers];
        let kings = third & !diagonal & !straight;
        Board {
            sides,
            pawns: third & diagonal & !straight,
            knights: third & straight & !diagonal,
            diagonal: diagonal & !third,
            straight: straight & (diagonal | !third),
            castling: third & diagonal & straight,
            kings: sides.map(|side| (side & kings).first().expect("each side has a king")),
            en_passant: (first & !attackers).first(),
        }
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        Bitboard(self.0[1] | self.0[2] | self.0[3])
    }
}

/// A hash of two words: the two halves of their product, after mixing in arbitrary constants.
#[inline(always)]
pub(crate) fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xd1b5_4a32_d192_ed03);
    product as u64 ^ (product >> 64) as u64
}

/// Which of `slots` slots a hash falls in.
#[inline(always)]
pub(crate) fn slot(hash: u64, slots: usize) -> usize {
    ((u128::from(hash) * slots as u128) >> 64) as usize
}
