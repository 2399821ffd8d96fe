//! The three questions against an oracle that knows only coordinates and walks every ray.

use std::collections::HashMap;

use proptest::prelude::*;
use shakmaty::{Board, Color, Role, Square};

use super::*;
use crate::testing::{crowd, seeded};

type Spot = (i32, i32);

fn spot(square: Square) -> Spot {
    (square as i32 % 8, square as i32 / 8)
}

fn spots() -> impl Iterator<Item = Spot> {
    Square::ALL.into_iter().map(spot)
}

/// A pawn here is black.
fn attacks(role: Role, from: Spot, to: Spot, blockers: &[Spot]) -> bool {
    let across = to.0 - from.0;
    let up = to.1 - from.1;
    let distance = across.abs().max(up.abs());
    let straight = across == 0 || up == 0;
    let diagonal = across.abs() == up.abs();
    let clear = || {
        (1..distance).all(|step| {
            !blockers.contains(&(from.0 + step * across.signum(), from.1 + step * up.signum()))
        })
    };
    distance > 0
        && match role {
            Role::Pawn => across.abs() == 1 && up == -1,
            Role::Knight => (across * up).abs() == 2,
            Role::Bishop => diagonal && clear(),
            Role::Rook => straight && clear(),
            Role::Queen => (straight || diagonal) && clear(),
            Role::King => distance == 1,
        }
}

fn attackers(pieces: &[(Role, Spot)], target: Spot) -> Vec<Spot> {
    let blockers: Vec<_> = pieces.iter().map(|&(_, at)| at).collect();
    let mut found: Vec<_> = pieces
        .iter()
        .filter(|&&(role, at)| attacks(role, at, target, &blockers))
        .map(|&(_, at)| at)
        .collect();
    found.sort_by_key(|&(file, rank)| (rank, file));
    found.dedup();
    found
}

/// Whether a lone king is in check, and whether it is stuck.
fn plight(king: Spot, enemies: &[(Role, Spot)]) -> (bool, bool) {
    let mut steps = spots().filter(|&to| attacks(Role::King, king, to, &[]));
    (
        !attackers(enemies, king).is_empty(),
        steps.all(|to| !attackers(enemies, to).is_empty()),
    )
}

fn count_mates(king: Spot, queen: Spot, black: Spot) -> Result<usize, Incorrect> {
    if king == queen || king == black || queen == black {
        return Err(Incorrect::SameSquare);
    }
    if attacks(Role::King, king, black, &[]) {
        return Err(Incorrect::KingsAdjacent);
    }
    let black_plight = |king, queen| plight(black, &[(Role::King, king), (Role::Queen, queen)]);
    let stuck = match black_plight(king, queen) {
        (true, true) => return Err(Incorrect::Checkmate),
        (true, false) => return Err(Incorrect::Check),
        (false, stuck) => stuck,
    };
    let king_moves = spots().filter(|&to| {
        attacks(Role::King, king, to, &[]) && to != queen && !attacks(Role::King, black, to, &[])
    });
    let queen_moves = spots().filter(|&to| attacks(Role::Queen, queen, to, &[king]) && to != king);
    let outcomes = king_moves
        .map(|to| (to, queen))
        .chain(queen_moves.map(|to| (king, to)));
    let checks = outcomes.filter(|&(king, queen)| attacks(Role::Queen, queen, black, &[king]));
    match checks
        .filter(|&(king, queen)| black_plight(king, queen) == (true, true))
        .count()
    {
        0 if stuck => Err(Incorrect::Stalemate),
        count => Ok(count),
    }
}

#[test]
fn every_king_queen_king_triple() {
    let mut tally = HashMap::new();
    for index in 0..64 * 64 * 64 {
        let [king, queen, black] = [index / 4096, index / 64 % 64, index % 64].map(Square::new);
        let pieces = KingAndQueen::new(king, queen, black);
        let count = count_mates(spot(king), spot(queen), spot(black));
        assert_eq!(pieces.count_mates(), count, "{pieces:?}");
        assert_eq!(pieces.mates().map(|mates| mates.len()), count, "{pieces:?}");
        *tally.entry(count.map(|count| count > 0)).or_insert(0) += 1;
    }
    let expected = [
        (Err(Incorrect::SameSquare), 12_160),
        (Err(Incorrect::KingsAdjacent), 26_040),
        (Err(Incorrect::Checkmate), 364),
        (Err(Incorrect::Check), 79_072),
        (Err(Incorrect::Stalemate), 624),
        (Ok(false), 141_436),
        (Ok(true), 2_448),
    ];
    assert_eq!(tally, expected.into());
}

fn explained(rows: impl Iterator<Item = RuledOut>) -> Vec<(Spot, Vec<Spot>)> {
    rows.map(|row| (spot(row.square), row.by.into_iter().map(spot).collect()))
        .collect()
}

fn attacked_destinations(
    role: Role,
    from: Square,
    enemies: &[(Role, Spot)],
) -> (Vec<(Spot, Vec<Spot>)>, usize) {
    let destinations = spots()
        .filter(|&to| attacks(role, spot(from), to, &[]))
        .map(|to| (to, attackers(enemies, to)));
    let (safe, attacked): (Vec<_>, _) = destinations.partition(|(_, by)| by.is_empty());
    (attacked, safe.len())
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn knight_among_pawns((square, pawns) in crowd(0..=10)) {
        let enemies: Vec<_> = pawns.iter().map(|&pawn| (Role::Pawn, spot(pawn))).collect();
        let knight = Knight::among_pawns(square, pawns.into_iter().collect());
        let expected = attacked_destinations(Role::Knight, square, &enemies);
        prop_assert_eq!((explained(knight.ruled_out()), knight.escapes().count()), expected);
    }

    #[test]
    fn lone_king((king, squares) in crowd(0..=10), roles in any::<[u8; 10]>()) {
        let mut black = Board::empty();
        for (square, role) in squares.into_iter().zip(roles) {
            black.set_piece_at(square, Role::ALL[usize::from(role % 6)].of(Color::Black));
        }
        black.discard_piece_at(king);
        let enemies: Vec<_> = black.iter().map(|(at, piece)| (piece.role, spot(at))).collect();
        let (check, stuck) = plight(spot(king), &enemies);
        let (attacked, safe) = attacked_destinations(Role::King, king, &enemies);
        let safety = KingSafety::of_lone_king(king, black);
        prop_assert_eq!(safety.is_checkmate(), check && stuck);
        prop_assert_eq!(safety.is_stalemate(), !check && stuck);
        prop_assert_eq!(explained(safety.ruled_out()), attacked);
        prop_assert_eq!(safety.escapes().len(), if check { safe } else { 0 });
    }
}
