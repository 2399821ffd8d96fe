//! The board's moves and mates, against shakmaty's and the published perft counts.

use proptest::prelude::*;
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Move, Position};

use super::{ATTACKER, Board, BoardMove, DEFENDER};
use crate::chess::mates_in_one;
use crate::testing::{positions, seeded};

fn after(position: &Chess, played: Move) -> Chess {
    position.clone().play(played).unwrap()
}

/// The number of lines of `plies` plies.
fn perft<const SIDE: usize>(board: &Board, plies: u32) -> u64 {
    let mut lines = 0;
    board.for_each_move::<SIDE>(|played| {
        lines += match (plies, SIDE) {
            (1, _) => 1,
            (_, ATTACKER) => perft::<DEFENDER>(&board.after::<SIDE>(played), plies - 1),
            _ => perft::<ATTACKER>(&board.after::<SIDE>(played), plies - 1),
        };
    });
    lines
}

/// The usual test positions of chess programs, the last two from Chess960.
#[test]
fn perft_gives_the_known_counts() {
    for (fen, plies, lines) in [
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
            5,
            4_865_609,
        ),
        (
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq",
            4,
            4_085_603,
        ),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w", 5, 674_624),
        (
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq",
            4,
            422_333,
        ),
        (
            "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ",
            4,
            2_103_487,
        ),
        (
            "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf",
            4,
            326_672,
        ),
        (
            "2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe",
            4,
            667_366,
        ),
    ] {
        let parsed: Fen = fen.parse().unwrap();
        let position: Chess = parsed.into_position(CastlingMode::Chess960).unwrap();
        let attacking = Board::new(&position, position.turn());
        assert_eq!(perft::<ATTACKER>(&attacking, plies), lines, "{fen}");
        let defending = Board::new(&position, !position.turn());
        assert_eq!(perft::<DEFENDER>(&defending, plies), lines, "{fen}");
    }
}

fn check_moves<const SIDE: usize>(position: &Chess) {
    let attacker = if SIDE == ATTACKER {
        position.turn()
    } else {
        !position.turn()
    };
    let board = Board::new(position, attacker);
    let mut moves = Vec::new();
    board.for_each_move::<SIDE>(|played| moves.push(played));
    assert_eq!(moves.len(), position.legal_moves().len());
    for legal in position.legal_moves() {
        let played = BoardMove::new(legal, attacker);
        assert_eq!(played.to_legal_move(position, attacker), legal);
        assert_eq!(super::PackedBoard::of(&board).unpacked(), board);
        assert!(moves.contains(&played), "{legal} is missing");
        assert_eq!(board.is_zeroing(SIDE, played), legal.is_zeroing());
        assert_eq!(
            board.after::<SIDE>(played),
            Board::new(&position.clone().play(legal).unwrap(), attacker),
            "{legal}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn moves_agree_with_shakmaty(position in positions()) {
        check_moves::<ATTACKER>(&position);
        check_moves::<DEFENDER>(&position);
    }

    #[test]
    fn mates_agree_with_shakmaty(position in positions()) {
        let defending = Board::new(&position, !position.turn());
        prop_assert_eq!(defending.is_checkmate(), position.is_checkmate());
        for legal in position.legal_moves() {
            let reached = after(&position, legal);
            let mut mates = reached.legal_moves().to_vec();
            mates.retain(|&mate| after(&reached, mate).is_checkmate());
            let is_mate = |played| mates.iter().any(|&mate| BoardMove::new(mate, reached.turn()) == played);
            let found = Board::new(&reached, reached.turn()).mate_in_one();
            prop_assert!(found.map_or(mates.is_empty(), is_mate));
            prop_assert_eq!(mates_in_one(&reached), mates);
        }
    }
}

impl BoardMove {
    /// The same move on a board that is flipped for `attacker`.
    fn new(played: shakmaty::Move, attacker: shakmaty::Color) -> Self {
        let played = attacker.fold_wb(played, played.to_mirrored());
        let kind = match (played, played.promotion(), played.role()) {
            (shakmaty::Move::EnPassant { .. }, ..) => super::Kind::EnPassant,
            (shakmaty::Move::Castle { .. }, ..) => super::Kind::Castle,
            (_, Some(shakmaty::Role::Knight), _) => super::Kind::ToKnight,
            (_, Some(shakmaty::Role::Bishop), _) => super::Kind::ToBishop,
            (_, Some(shakmaty::Role::Rook), _) => super::Kind::ToRook,
            (_, Some(_), _) => super::Kind::ToQueen,
            (.., shakmaty::Role::Pawn) => super::Kind::Pawn,
            (.., shakmaty::Role::Knight) => super::Kind::Knight,
            (.., shakmaty::Role::Bishop) => super::Kind::Bishop,
            (.., shakmaty::Role::Rook) => super::Kind::Rook,
            (.., shakmaty::Role::Queen) => super::Kind::Queen,
            (.., shakmaty::Role::King) => super::Kind::King,
        };
        Self {
            from: played.from().unwrap_or(played.to()),
            to: played.to(),
            kind,
        }
    }
}
