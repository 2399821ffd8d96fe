//! Whether the attacker mates in one: the innermost question of every search.
//!
//! Only checks can mate, and only those that cover all the king's flights. Both tests are cheap
//! and err toward yes; what passes them is played out.

use std::ops::ControlFlow;

use shakmaty::attacks::{between, bishop_attacks, king_attacks, knight_attacks, pawn_attacks, rook_attacks};
use shakmaty::{Bitboard, Color, Rank, Square};

use super::movegen::{pawn_captures, visit_steps};
use super::node::{ATTACKER, DEFENDER, DIAGONAL_RAYS, Kind, Node, STRAIGHT_RAYS, Step};

/// The attacker's hold on the squares round the defender's king.
struct Net {
    /// The king's neighbours that its own pieces do not fill.
    zone: Bitboard,
    guarded: Bitboard,
    guarded_twice: Bitboard,
    by_diagonal: Bitboard,
    by_straight: Bitboard,
}

impl Net {
    #[inline(always)]
    fn new(node: &Node) -> Self {
        let (ours, occupied) = (node.sides[ATTACKER], node.occupied());
        let [west, east] = pawn_captures(ATTACKER, node.pawns & ours);
        let (mut guarded, mut guarded_twice) = (west | east, west & east);
        let mut add = |attacks: Bitboard| {
            guarded_twice |= guarded & attacks;
            guarded |= attacks;
            attacks
        };
        let (mut by_diagonal, mut by_straight) = (Bitboard::EMPTY, Bitboard::EMPTY);
        add(king_attacks(node.kings[ATTACKER]));
        (ours & node.knights).for_each(|from| _ = add(knight_attacks(from)));
        (ours & node.diagonal).for_each(|from| by_diagonal |= add(bishop_attacks(from, occupied)));
        (ours & node.straight).for_each(|from| by_straight |= add(rook_attacks(from, occupied)));
        let zone = king_attacks(node.kings[DEFENDER]) & !node.sides[DEFENDER];
        Self { zone, guarded, guarded_twice, by_diagonal, by_straight }
    }

    /// The flights that a piece, now attacking `attacks`, must cover itself once it leaves `from`.
    /// Those that a slider behind it may come to see are left out.
    #[inline(always)]
    fn left_open(&self, from: Square, attacks: Bitboard) -> Bitboard {
        let mut open = self.zone & (!self.guarded | attacks & !self.guarded_twice);
        if self.by_diagonal.contains(from) {
            open &= !DIAGONAL_RAYS[from as usize];
        }
        if self.by_straight.contains(from) {
            open &= !STRAIGHT_RAYS[from as usize];
        }
        open
    }
}

impl Node {
    /// The attacker is to move.
    pub fn has_mate_in_one(&self) -> bool {
        self.find_mate_in_one().is_break()
    }

    #[inline(always)]
    fn find_mate_in_one(&self) -> ControlFlow<()> {
        let (ours, occupied, king) = (self.sides[ATTACKER], self.occupied(), self.kings[DEFENDER]);
        let checkers = self.checkers(ATTACKER);
        let target = match checkers.first() {
            None => !ours,
            Some(_) if checkers.more_than_one() => Bitboard::EMPTY,
            Some(checker) => between(self.kings[ATTACKER], checker) | checkers,
        };
        let discoverers = self.shields(DEFENDER) & ours;
        let promoters = self.pawns & ours & Rank::Seventh;
        if (discoverers | promoters | self.castling & ours).any() || self.en_passant.is_some() {
            self.find_unusual_mate(discoverers, promoters, target)?;
        }

        let diagonal_checks = bishop_attacks(king, occupied) & target;
        let straight_checks = rook_attacks(king, occupied) & target;
        let knight_checks = knight_attacks(king) & target;
        let pawn_checks = pawn_attacks(Color::Black, king) & target;
        if (diagonal_checks | straight_checks | knight_checks).is_empty() {
            return ControlFlow::Continue(());
        }
        let net = Net::new(self);
        let direct = ours & !discoverers;
        let try_checks = |kind, from, attacks: Bitboard, checks: Bitboard, covers: fn(Square) -> Bitboard| {
            if checks.any() {
                let open = net.left_open(from, attacks);
                for to in checks {
                    if open.is_subset(covers(to)) {
                        self.try_mate(Step { from, to, kind })?;
                    }
                }
            }
            ControlFlow::Continue(())
        };
        for from in direct & self.diagonal & self.straight {
            let attacks = bishop_attacks(from, occupied) | rook_attacks(from, occupied);
            let covers = |to| DIAGONAL_RAYS[to as usize] | STRAIGHT_RAYS[to as usize];
            try_checks(Kind::Queen, from, attacks, attacks & (diagonal_checks | straight_checks), covers)?;
        }
        if net.by_straight.intersects(straight_checks) {
            for from in direct & self.straight & !self.diagonal {
                let attacks = rook_attacks(from, occupied);
                try_checks(Kind::Rook, from, attacks, attacks & straight_checks, |to| STRAIGHT_RAYS[to as usize])?;
            }
        }
        if net.by_diagonal.intersects(diagonal_checks) {
            for from in direct & self.diagonal & !self.straight {
                let attacks = bishop_attacks(from, occupied);
                try_checks(Kind::Bishop, from, attacks, attacks & diagonal_checks, |to| DIAGONAL_RAYS[to as usize])?;
            }
        }
        for from in direct & self.knights {
            let attacks = knight_attacks(from);
            try_checks(Kind::Knight, from, attacks, attacks & knight_checks, knight_attacks)?;
        }
        let pawns = direct & self.pawns;
        let [west, east] = pawn_captures(ATTACKER, pawns);
        if pawn_checks.intersects(self.pawn_pushes(ATTACKER, pawns) | (west | east) & self.sides[DEFENDER]) {
            let covers = |from| pawn_attacks(Color::White, from);
            for from in pawns {
                try_checks(Kind::Pawn, from, covers(from), self.pawn_reach(ATTACKER, from) & pawn_checks, covers)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Discovered checks, promotions, castling and en passant.
    #[inline(never)]
    fn find_unusual_mate(&self, discoverers: Bitboard, promoters: Bitboard, target: Bitboard) -> ControlFlow<()> {
        let occupied = self.occupied();
        for from in discoverers | promoters {
            let (kind, reach) = match (self.diagonal.contains(from), self.straight.contains(from)) {
                (true, true) => (Kind::Queen, (bishop_attacks(from, occupied) | rook_attacks(from, occupied)) & target),
                (true, false) => (Kind::Bishop, bishop_attacks(from, occupied) & target),
                (false, true) => (Kind::Rook, rook_attacks(from, occupied) & target),
                _ if self.knights.contains(from) => (Kind::Knight, knight_attacks(from) & target),
                _ if self.pawns.contains(from) => (Kind::Pawn, self.pawn_reach(ATTACKER, from) & target),
                _ => (Kind::King, king_attacks(from) & !self.sides[ATTACKER]),
            };
            visit_steps(kind, from, reach, |step| self.try_mate(step))?;
        }
        self.visit_rare_moves::<ATTACKER, ()>(|step| self.try_mate(step))
    }

    #[inline(never)]
    fn try_mate(&self, step: Step) -> ControlFlow<()> {
        let after = self.after::<ATTACKER>(step);
        if after.is_checkmate() && after.is_safe(ATTACKER) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
