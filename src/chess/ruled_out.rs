use shakmaty::{Bitboard, Square};

/// A square that a piece cannot safely go to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuledOut {
    /// The destination.
    pub square: Square,
    /// The first obstacle that applies.
    pub reason: Obstacle,
    /// The pieces that give the check or the attack. Empty where a piece is simply in the way.
    pub by: Bitboard,
}

/// What rules a square out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// A piece of the same colour stands there.
    OwnPiece,
    /// The enemy king stands there.
    EnemyKing,
    /// The mover's own king would be in check.
    ExposesKing,
    /// An enemy piece attacks the square.
    Attacked,
}

impl RuledOut {
    pub(super) fn occupied(square: Square, reason: Obstacle) -> Self {
        Self {
            square,
            reason,
            by: Bitboard::EMPTY,
        }
    }

    pub(super) fn if_any(square: Square, reason: Obstacle, by: Bitboard) -> Option<Self> {
        by.any().then_some(Self { square, reason, by })
    }
}
