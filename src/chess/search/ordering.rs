//! Which moves to try first. Nothing here can change a result, only the time that it takes.

use std::ops::ControlFlow;

use shakmaty::attacks::{bishop_attacks, knight_attacks, pawn_attacks, rook_attacks};
use shakmaty::{Bitboard, Color};

use super::node::{ATTACKER, DEFENDER, Kind, Node, Step};

/// The attacker's moves, the most forcing first.
pub(super) fn attacks(node: &Node) -> Vec<Step> {
    let mut steps = Vec::with_capacity(64);
    node.for_each_move::<ATTACKER>(|step| steps.push(step));
    steps.sort_by_cached_key(|&step| {
        let after = node.after::<ATTACKER>(step);
        mobility::<DEFENDER>(&after) + 3 * after.flights(DEFENDER).count() as i32
    });
    steps
}

fn mobility<const SIDE: usize>(node: &Node) -> i32 {
    let mut count = 0;
    let _ = node.visit_pieces::<SIDE, ()>(|_, _, destinations| {
        count += destinations.count() as i32;
        ControlFlow::Continue(())
    });
    count
}

/// Rates defences by what can be seen without playing them.
pub(super) struct Glance<'a> {
    node: &'a Node,
    guarded: Bitboard,
    diagonal_checks: Bitboard,
    straight_checks: Bitboard,
}

impl<'a> Glance<'a> {
    pub fn new(node: &'a Node) -> Self {
        let (king, occupied) = (node.kings[ATTACKER], node.occupied());
        Self {
            node,
            guarded: node.guarded(ATTACKER, occupied),
            diagonal_checks: bishop_attacks(king, occupied),
            straight_checks: rook_attacks(king, occupied),
        }
    }

    #[inline]
    pub fn rate(&self, Step { to, kind, .. }: Step) -> i32 {
        let (node, king) = (self.node, self.node.kings[ATTACKER]);
        let checks = match kind {
            Kind::Pawn | Kind::EnPassant => pawn_attacks(Color::White, king),
            Kind::Knight | Kind::ToKnight => knight_attacks(king),
            Kind::Bishop | Kind::ToBishop => self.diagonal_checks,
            Kind::Rook | Kind::ToRook => self.straight_checks,
            Kind::Queen | Kind::ToQueen => self.diagonal_checks | self.straight_checks,
            Kind::King | Kind::Castle => Bitboard::EMPTY,
        };
        let prey = node.sides[ATTACKER] & to;
        let holds = |pieces: Bitboard| i32::from(prey.intersects(pieces));
        let mut rating =
            holds(node.pawns) * 10 + holds(node.knights) * 40 + holds(node.diagonal) * 40 + holds(node.straight) * 55;
        if checks.contains(to) {
            rating += 100;
        }
        if !self.guarded.contains(to) {
            rating += 10;
        }
        match kind {
            Kind::King => rating + 10,
            Kind::ToQueen => rating + 30,
            _ => rating,
        }
    }
}

/// Rates a defence by the position that it leaves.
pub(super) fn rate_outcome(after: &Node) -> i32 {
    8 * after.flights(DEFENDER).count() as i32 - 2 * mobility::<ATTACKER>(after)
}
