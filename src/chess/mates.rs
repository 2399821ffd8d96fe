use shakmaty::attacks::{bishop_attacks, knight_attacks, rook_attacks};
use shakmaty::{Board, CastlingMode, Chess, Color, Move, Position, Role, Setup, Square};

/// Every legal move that gives checkmate. Each promotion piece is a move of its own.
pub fn mates_in_one(position: &Chess) -> Vec<Move> {
    let board = position.board();
    let Some(king) = board.king_of(!position.turn()) else {
        return Vec::new();
    };
    let (diagonal, straight) = (
        bishop_attacks(king, board.occupied()),
        rook_attacks(king, board.occupied()),
    );
    // Playing a move costs far more than seeing that it neither joins nor leaves a line to the king.
    let may_check = |candidate: &Move| match *candidate {
        Move::Normal {
            role,
            from,
            to,
            promotion: None,
            ..
        } => {
            let posts = match role {
                Role::Knight => knight_attacks(king),
                Role::Pawn | Role::Bishop => diagonal,
                Role::Rook => straight,
                Role::Queen | Role::King => diagonal | straight,
            };
            posts.contains(to) || (diagonal | straight).contains(from)
        }
        _ => true,
    };
    let mates = |candidate: &Move| {
        let mut after = position.clone();
        after.play_unchecked(*candidate);
        after.is_checkmate()
    };
    position
        .legal_moves()
        .iter()
        .copied()
        .filter(may_check)
        .filter(mates)
        .collect()
}

/// White's king and queen against the bare black king, White to move.
///
/// ```
/// use chess_arbiter::chess::{Incorrect, KingAndQueen};
/// use chess_arbiter::chess::shakmaty::Square::*;
///
/// assert_eq!(KingAndQueen::new(F7, E4, H8).mates().map(|mates| mates.len()), Ok(2));
/// assert_eq!(KingAndQueen::new(A2, A3, A1).mates(), Err(Incorrect::KingsAdjacent));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KingAndQueen {
    white_king: Square,
    white_queen: Square,
    black_king: Square,
}

/// Why three squares are not a position to count mates in. The first that applies is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Incorrect {
    /// Two of the pieces share a square.
    SameSquare,
    /// The kings touch.
    KingsAdjacent,
    /// Black is already checkmated.
    Checkmate,
    /// Black is already in check.
    Check,
    /// Black has no move, and White has no mate in one.
    Stalemate,
}

impl KingAndQueen {
    /// Any three squares, correct or not.
    pub fn new(white_king: Square, white_queen: Square, black_king: Square) -> Self {
        Self {
            white_king,
            white_queen,
            black_king,
        }
    }

    /// The board, unless pieces share a square.
    pub fn board(&self) -> Option<Board> {
        Some(self.crowded_board()).filter(|board| board.occupied().count() == 3)
    }

    pub(crate) fn crowded_board(&self) -> Board {
        let mut board = Board::empty();
        board.set_piece_at(self.white_king, Color::White.king());
        board.set_piece_at(self.white_queen, Color::White.queen());
        board.set_piece_at(self.black_king, Color::Black.king());
        board
    }

    /// White's mates in one.
    pub fn mates(&self) -> Result<Vec<Move>, Incorrect> {
        self.position().map(|position| mates_in_one(&position))
    }

    /// The position with White to move, if it is a correct one.
    pub fn position(&self) -> Result<Chess, Incorrect> {
        let board = self.board().ok_or(Incorrect::SameSquare)?;
        let with_turn = |turn| {
            Setup {
                board: board.clone(),
                turn,
                ..Setup::empty()
            }
            .position::<Chess>(CastlingMode::Standard)
            .ok()
        };
        // With Black to move, only Black's king can be giving an illegal check.
        let black_to_move = with_turn(Color::Black).ok_or(Incorrect::KingsAdjacent)?;
        match with_turn(Color::White) {
            None if black_to_move.is_checkmate() => Err(Incorrect::Checkmate),
            None => Err(Incorrect::Check),
            Some(position)
                if black_to_move.is_stalemate() && mates_in_one(&position).is_empty() =>
            {
                Err(Incorrect::Stalemate)
            }
            Some(position) => Ok(position),
        }
    }
}
