//! Move ordering. Nothing here can change a result, only the time that it takes.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use shakmaty::attacks::{bishop_attacks, king_attacks, knight_attacks, pawn_attacks, rook_attacks};
use shakmaty::{Bitboard, Color, Rank, Square};

use super::tuning::{KING_REPLY_WEIGHT, MIN_MOVES_TO_COUNT_REPLIES, defence_weights as weight};
use crate::chess::board::movegen::visit_destinations;
use crate::chess::board::{ATTACKER, Board, BoardMove, DEFENDER, Kind, pawn_captures};

/// Pieces with their destinations. Castling and en passant add at most four to a side's 63 pieces.
pub(super) type PieceMoves = ArrayVec<(Kind, Square, Bitboard), 67>;

#[inline(always)]
pub(super) fn list_piece_moves<const SIDE: usize>(board: &Board, list: &mut PieceMoves) {
    let _ = board.visit_pieces::<SIDE, ()>(|kind, from, destinations| {
        if destinations.any() {
            list.push((kind, from, destinations));
        }
        ControlFlow::Continue(())
    });
}

/// The attacker's moves in a search for mate within `moves`: the killer move first, then those that
/// leave the defender the least choice.
pub(in crate::chess::search) fn ordered_attacks(
    board: &Board,
    killer: BoardMove,
    moves: u8,
) -> Vec<BoardMove> {
    let mut attacks = Vec::with_capacity(64);
    board.for_each_move::<ATTACKER>(|attack| attacks.push(attack));
    if moves < MIN_MOVES_TO_COUNT_REPLIES {
        let king = board.kings[DEFENDER];
        // This misses checks by pawns and discovered ones, which costs only time.
        let is_check = |attack: BoardMove| {
            attack
                .kind
                .attacks(king, board.occupied())
                .contains(attack.to)
        };
        attacks.sort_by_cached_key(|&attack| (attack != killer, !is_check(attack)));
    } else {
        attacks.sort_by_cached_key(|&attack| {
            (attack != killer, replies(&board.after::<ATTACKER>(attack)))
        });
    }
    attacks
}

/// The number of the defender's moves, with more weight for the king's.
fn replies(board: &Board) -> usize {
    let mut count = 0;
    let _ = board.visit_pieces::<DEFENDER, ()>(|kind, _, destinations| {
        count += match kind {
            Kind::King => destinations.count() * KING_REPLY_WEIGHT,
            _ => destinations.count(),
        };
        ControlFlow::Continue(())
    });
    count
}

/// By `Kind`, in its order: the squares from which a defending piece checks the attacker's king.
struct Checks([Bitboard; Kind::COUNT]);

impl Checks {
    #[inline(always)]
    fn new(board: &Board) -> Self {
        let king = board.kings[ATTACKER];
        let knight = knight_attacks(king);
        let bishop = bishop_attacks(king, board.occupied());
        let rook = rook_attacks(king, board.occupied());
        let queen = bishop | rook;
        // A pawn also checks by promoting.
        let pawn = pawn_attacks(Color::White, king) | (knight | queen) & Rank::First;
        let mut checks = [Bitboard::EMPTY; Kind::COUNT];
        checks[..5].copy_from_slice(&[pawn, knight, bishop, rook, queen]);
        Self(checks)
    }

    #[inline(always)]
    fn by(&self, kind: Kind) -> Bitboard {
        self.0[kind as usize]
    }
}

/// Visits every defence, in an order that is quick to find: checks and captures of pieces, the best
/// first, then the killer move, then the rest.
#[inline(always)]
pub(super) fn visit_forcing_first<T>(
    board: &Board,
    killer: BoardMove,
    mut visit: impl FnMut(BoardMove) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let mut untried = PieceMoves::new();
    list_piece_moves::<DEFENDER>(board, &mut untried);
    let checks = Checks::new(board);
    let find_killer = |untried: &PieceMoves| {
        let is_killer = |(_, from, destinations): &(_, Square, Bitboard)| {
            *from == killer.from && destinations.contains(killer.to)
        };
        Some((untried.iter().position(is_killer)?, killer.to))
    };
    while let Some((piece, to)) =
        best_forcing_move(board, &checks, &untried).or_else(|| find_killer(&untried))
    {
        let (kind, from, destinations) = &mut untried[piece];
        destinations.discard(to);
        visit_destinations(*kind, *from, to.into(), &mut visit)?;
    }
    for &(kind, from, destinations) in &untried {
        visit_destinations(kind, from, destinations, &mut visit)?;
    }
    ControlFlow::Continue(())
}

/// The best check or capture of a piece, as an index into `untried` and a destination.
#[inline(always)]
fn best_forcing_move(
    board: &Board,
    checks: &Checks,
    untried: &PieceMoves,
) -> Option<(usize, Square)> {
    let victims = board.sides[ATTACKER] & !board.pawns;
    let mut best = None;
    let mut best_rating = 0;
    for (piece, &(kind, _, destinations)) in untried.iter().enumerate() {
        for to in destinations & (checks.by(kind) | victims) {
            let is_check = checks.by(kind).contains(to);
            let is_safe_check = is_check && !board.is_attacked(ATTACKER, to, board.occupied());
            let rating = capture_rating(board, to)
                + points([
                    (is_check, weight::CHECK),
                    (is_safe_check, weight::SAFE_CHECK),
                ]);
            if rating > best_rating {
                best = Some((piece, to));
                best_rating = rating;
            }
        }
    }
    best
}

#[inline(always)]
fn capture_rating(board: &Board, square: Square) -> i32 {
    points([
        (board.pawns.contains(square), weight::TAKES_PAWN),
        (
            (board.knights | board.diagonal).contains(square),
            weight::TAKES_MINOR_PIECE,
        ),
        (board.straight.contains(square), weight::TAKES_ROOK),
    ])
}

/// Rates a defence by the position that it leaves. Higher is likelier to hold, and quicker to
/// verify: the attacker has few moves, and the defender has checks in hand.
pub(super) fn rate_defence(board: &Board, defence: BoardMove, killer: BoardMove) -> i32 {
    let after = &board.after::<DEFENDER>(defence);
    let [attackers, defenders] = after.sides;
    let king = after.kings[DEFENDER];
    let guarded = after.guarded(ATTACKER, after.occupied().without(king));
    let is_check = after.checkers(ATTACKER).any();
    let (reach, checks_in_hand) = defender_activity(after);
    let features = [
        (is_check, weight::CHECK),
        (
            is_check && !guarded.contains(defence.to),
            weight::SAFE_CHECK,
        ),
        (defence == killer, weight::KILLER),
        (
            king_attacks(king).intersects(!defenders & !guarded),
            weight::KING_HAS_FLIGHT,
        ),
        (checks_in_hand > 0, weight::CHECK_IN_HAND),
        (checks_in_hand > 1, weight::SECOND_CHECK_IN_HAND),
    ];
    capture_rating(board, defence.to)
        + points(features)
        + weight::DEFENDER_SQUARE * reach.count() as i32
        + weight::ATTACKER_SQUARE * (guarded & !attackers).count() as i32
        + if is_check { evasions_rating(after) } else { 0 }
}

/// Rates a check by how few moves it leaves the attacker, since each of them must be refuted.
fn evasions_rating(board: &Board) -> i32 {
    let mut evasions = 0;
    let _ = board.visit_pieces::<ATTACKER, ()>(|_, _, destinations| {
        evasions += destinations.count();
        ControlFlow::Continue(())
    });
    let ratings = weight::CHECK_BY_EVASIONS;
    ratings[evasions.min(ratings.len() - 1)]
}

/// The squares that the defender's pieces reach, and about how many of its pieces could give check.
#[inline(always)]
fn defender_activity(board: &Board) -> (Bitboard, u32) {
    let [attackers, defenders] = board.sides;
    let occupied = board.occupied();
    let checks = Checks::new(board);
    let pawns = board.pawns & defenders;
    let [west, east] = pawn_captures(DEFENDER, pawns);
    let pawn_moves = board.pawn_pushes(DEFENDER, pawns) | (west | east) & attackers;
    let mut checks_in_hand = u32::from(pawn_moves.intersects(checks.by(Kind::Pawn)));
    let mut reach = Bitboard::EMPTY;
    let mut add = |kind, attacks: Bitboard| {
        reach |= attacks & !defenders;
        checks_in_hand += u32::from(attacks.intersects(checks.by(kind) & !defenders));
    };
    for from in defenders & board.knights {
        add(Kind::Knight, knight_attacks(from));
    }
    for from in defenders & board.diagonal {
        add(board.kind_on(from), bishop_attacks(from, occupied));
    }
    for from in defenders & board.straight {
        add(board.kind_on(from), rook_attacks(from, occupied));
    }
    (reach, checks_in_hand)
}

#[inline(always)]
fn points<const N: usize>(features: [(bool, i32); N]) -> i32 {
    let worth = |(is_present, weight): (bool, i32)| i32::from(is_present) * weight;
    features.into_iter().map(worth).sum()
}
