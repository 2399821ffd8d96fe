//! The names of checkmates.

use shakmaty::{Bitboard, Board, Color, File, Role, Square, attacks};

use crate::chess::king_safety::KingSafety;

/// A checkmate with a name, for either colour and on either wing.
///
/// ```
/// use chess_arbiter::chess::shakmaty::{CastlingMode, Chess, fen::Fen};
/// use chess_arbiter::chess::{KingSafety, MatePattern};
///
/// let fen: Fen = "6rk/5Npp/8/8/8/8/8/6K1 b - - 0 1".parse()?;
/// let position: Chess = fen.into_position(CastlingMode::Standard)?;
/// assert_eq!(MatePattern::of(&KingSafety::of(&position)), [MatePattern::Smothered]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MatePattern {
    /// A rook or queen checks along the edge file. The king's own man stands beside it, and a
    /// knight two squares beyond that.
    Anastasia,
    /// A rook checks beside a cornered king, guarded by a knight on the king's diagonal.
    Arabian,
    /// A check along the king's first rank, behind a wall of its own men.
    BackRank,
    /// Only two bishops bear on the king and its neighbours, from opposite sides.
    Boden,
    /// A knight checks a cornered king. Its own man closes one square, and a rook or queen the
    /// other two.
    Corner,
    /// Only two bishops bear on the king and its neighbours, from the same side.
    DoubleBishop,
    /// Away from the edge, a queen checks from the next square on a diagonal, and the king's own
    /// men close the two squares that she does not reach.
    Dovetail,
    /// A queen checks from two squares ahead, and the king's own men stand at both its shoulders.
    Epaulette,
    /// A rook checks beside the king, guarded by a knight that is beside it too, and that a pawn
    /// guards.
    Hook,
    /// A bishop checks a cornered king. Its own man closes one square, and a rook the other.
    Morphy,
    /// A rook checks beside the king along the edge, guarded by a bishop that also closes the
    /// square before the king.
    Opera,
    /// A knight checks a king whose own men fill every square round it.
    Smothered,
    /// A queen checks from the next square on a file or rank, and the king's own men stand on the
    /// two diagonal squares behind it.
    Swallowstail,
}

type Predicate = fn(&Mate) -> bool;

const PATTERNS: [(MatePattern, Predicate); 13] = [
    (MatePattern::Anastasia, is_anastasia),
    (MatePattern::Arabian, is_arabian),
    (MatePattern::BackRank, is_back_rank),
    (MatePattern::Boden, is_boden),
    (MatePattern::Corner, is_corner),
    (MatePattern::DoubleBishop, is_double_bishop),
    (MatePattern::Dovetail, is_dovetail),
    (MatePattern::Epaulette, is_epaulette),
    (MatePattern::Hook, is_hook),
    (MatePattern::Morphy, is_morphy),
    (MatePattern::Opera, is_opera),
    (MatePattern::Smothered, is_smothered),
    (MatePattern::Swallowstail, is_swallowstail),
];

impl MatePattern {
    /// Every name that fits, in alphabetical order. Empty if the king is not mated.
    pub fn of(safety: &KingSafety) -> Vec<Self> {
        if !safety.is_checkmate() {
            return Vec::new();
        }
        let mate = Mate {
            board: safety.board(),
            loser: safety.turn(),
            king: safety.king(),
            checkers: safety.checkers(),
        };
        let fitting = |(pattern, fits): (Self, Predicate)| fits(&mate).then_some(pattern);
        PATTERNS.into_iter().filter_map(fitting).collect()
    }
}

const EDGE_FILES: Bitboard = Bitboard::from_file(File::A).with_const(Bitboard::from_file(File::H));
const EDGE: Bitboard = EDGE_FILES.with_const(Bitboard::BACKRANKS);

/// A mated king, with the words that the patterns are told in.
struct Mate<'a> {
    board: &'a Board,
    loser: Color,
    king: Square,
    checkers: Bitboard,
}

impl Mate<'_> {
    fn neighbours(&self) -> Bitboard {
        attacks::king_attacks(self.king)
    }

    /// The neighbours on the king's file and rank.
    fn straight_neighbours(&self) -> Bitboard {
        self.neighbours() & attacks::rook_attacks(self.king, Bitboard::EMPTY)
    }

    /// The neighbours on which the king's own men stand.
    fn blockers(&self) -> Bitboard {
        self.neighbours() & self.board.by_color(self.loser)
    }

    fn is_cornered(&self) -> bool {
        Bitboard::CORNERS.contains(self.king)
    }

    /// The winner's pieces of one kind.
    fn winners(&self, role: Role) -> Bitboard {
        self.board.by_piece(role.of(!self.loser))
    }

    fn rooks_and_queens(&self) -> Bitboard {
        self.winners(Role::Rook) | self.winners(Role::Queen)
    }

    /// The winner's pieces that bear on a square. The king blocks their lines, as on Lichess.
    fn guards(&self, square: Square) -> Bitboard {
        self.board
            .attacks_to(square, !self.loser, self.board.occupied())
    }

    fn guards_of_kind(&self, square: Square, role: Role) -> Bitboard {
        self.guards(square) & self.winners(role)
    }

    fn checker(&self, role: Role) -> Option<Square> {
        (self.checkers & self.winners(role)).first()
    }

    /// A checker of this kind that stands next to the king.
    fn adjacent_checker(&self, role: Role) -> Option<Square> {
        (self.checkers & self.winners(role) & self.neighbours()).first()
    }

    /// The neighbours that a queen on `queen` leaves open, even once the king has moved.
    fn out_of_reach_of(&self, queen: Square) -> Bitboard {
        let reach = attacks::queen_attacks(queen, Bitboard::EMPTY).with(queen);
        self.neighbours() & !reach
    }

    /// For a cornered king with one own man on its file or rank: its other two neighbours.
    fn corner_exits(&self) -> Option<Bitboard> {
        let blocker = self.blockers().single_square()?;
        let fits = self.is_cornered() && self.straight_neighbours().contains(blocker);
        fits.then(|| self.neighbours().without(blocker))
    }
}

fn is_smothered(mate: &Mate) -> bool {
    mate.checker(Role::Knight).is_some() && mate.blockers() == mate.neighbours()
}

fn is_back_rank(mate: &Mate) -> bool {
    let back_rank = Bitboard::from_rank(mate.loser.backrank());
    let wall = mate.neighbours() & !back_rank;
    back_rank.contains(mate.king)
        && back_rank.intersects(mate.checkers)
        && wall.is_subset(mate.blockers())
        && wall.into_iter().all(|man| mate.guards(man).is_empty())
}

fn is_anastasia(mate: &Mate) -> bool {
    if !EDGE_FILES.contains(mate.king) || mate.is_cornered() {
        return false;
    }
    let file = Bitboard::from_file(mate.king.file());
    let inward = if mate.king.file() == File::A { 1 } else { -1 };
    let king = Bitboard::from(mate.king);
    file.intersects(mate.checkers & mate.rooks_and_queens())
        && mate.blockers().intersects(king.shift(inward))
        && mate
            .winners(Role::Knight)
            .intersects(king.shift(3 * inward))
}

fn is_hook(mate: &Mate) -> bool {
    mate.adjacent_checker(Role::Rook).is_some_and(|rook| {
        let knights = mate.guards_of_kind(rook, Role::Knight) & mate.neighbours();
        let has_pawn = |knight| mate.guards_of_kind(knight, Role::Pawn).any();
        knights.into_iter().any(has_pawn)
    })
}

fn is_arabian(mate: &Mate) -> bool {
    let diagonal = attacks::bishop_attacks(mate.king, Bitboard::EMPTY);
    let has_knight = |rook| mate.guards_of_kind(rook, Role::Knight).intersects(diagonal);
    mate.is_cornered() && mate.adjacent_checker(Role::Rook).is_some_and(has_knight)
}

fn is_by_bishops_alone(mate: &Mate) -> bool {
    let bishops = mate.winners(Role::Bishop);
    let mut field = mate.neighbours().with(mate.king).into_iter();
    bishops.more_than_one() && field.all(|square| mate.guards(square).is_subset(bishops))
}

/// The sides are compared as on Lichess, which also settles a bishop on the king's own file.
fn is_boden(mate: &Mate) -> bool {
    let king = mate.king.file();
    let mut bishops = mate.winners(Role::Bishop).into_iter();
    let first_is_left = bishops.next().is_some_and(|it| it.file() < king);
    let second_is_right = bishops.next().is_some_and(|it| it.file() > king);
    first_is_left == second_is_right && is_by_bishops_alone(mate)
}

fn is_double_bishop(mate: &Mate) -> bool {
    is_by_bishops_alone(mate) && !is_boden(mate)
}

fn is_dovetail(mate: &Mate) -> bool {
    let Some(queen) = mate.adjacent_checker(Role::Queen) else {
        return false;
    };
    let is_left_to_the_queen = |square| {
        let guards = mate.guards(square);
        let is_empty = !mate.board.occupied().contains(square);
        guards.is_empty() || (guards == Bitboard::from(queen) && is_empty)
    };
    let mut others = mate.neighbours().without(queen).into_iter();
    !EDGE.contains(mate.king)
        && !mate.straight_neighbours().contains(queen)
        && others.all(is_left_to_the_queen)
}

fn is_corner(mate: &Mate) -> bool {
    let Some(exits) = mate.corner_exits() else {
        return false;
    };
    let closes_both = |piece| exits.is_subset(mate.board.attacks_from(piece));
    mate.checker(Role::Knight).is_some() && mate.rooks_and_queens().into_iter().any(closes_both)
}

fn is_epaulette(mate: &Mate) -> bool {
    let Some(queen) = mate.checker(Role::Queen) else {
        return false;
    };
    let line = attacks::ray(queen, mate.king);
    let shoulders = mate.straight_neighbours() & !line;
    queen.distance(mate.king) == 2
        && line.intersects(mate.straight_neighbours())
        && shoulders.count() == 2
        && shoulders.is_subset(mate.blockers())
}

fn is_morphy(mate: &Mate) -> bool {
    let Some(exits) = mate.corner_exits() else {
        return false;
    };
    let mut beside = (exits & mate.straight_neighbours()).into_iter();
    mate.checker(Role::Bishop).is_some()
        && beside.all(|square| mate.guards_of_kind(square, Role::Rook).any())
}

fn is_opera(mate: &Mate) -> bool {
    let Some(rook) = mate.adjacent_checker(Role::Rook) else {
        return false;
    };
    let Some(ahead) = (mate.straight_neighbours() & !EDGE).single_square() else {
        return false;
    };
    let bishops = mate.guards_of_kind(rook, Role::Bishop);
    EDGE.contains(rook) && bishops.intersects(mate.guards(ahead))
}

fn is_swallowstail(mate: &Mate) -> bool {
    mate.adjacent_checker(Role::Queen).is_some_and(|queen| {
        let tail = mate.out_of_reach_of(queen);
        mate.straight_neighbours().contains(queen)
            && tail.count() == 2
            && tail.is_subset(mate.blockers())
    })
}
