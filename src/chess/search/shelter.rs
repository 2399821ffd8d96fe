//! Refutes many attacks at once, two moves from the end.
//!
//! Play one defence as if the attacker had passed, and list the checks that could follow. If each
//! fails for a reason that one quiet move could upset only from known squares, then that defence
//! refutes every other quiet move. The attacker's sliders are taken to see through their own
//! pieces, so that it does not matter which of those has moved away. Any doubt means that a move
//! is searched as usual.

use shakmaty::attacks::{between, bishop_attacks, pawn_attacks, rook_attacks};
use shakmaty::{Bitboard, Color, File, Rank, Square};

use super::cover::Cover;
use super::movegen::pawn_captures;
use super::node::{ATTACKER, DEFENDER, Kind, Node, Step};

const KINDS: [Kind; 6] = [
    Kind::Pawn,
    Kind::Knight,
    Kind::Bishop,
    Kind::Rook,
    Kind::Queen,
    Kind::King,
];

pub(super) struct Shelter {
    /// The position after a pass and the defence.
    after: Node,
    cover: Cover,
    /// By kind: where a piece could give check and not simply be taken.
    safe_checks: [Bitboard; 6],
    /// By kind: where a piece might upset the defence.
    upsetting: [Bitboard; 6],
    /// Pieces that might upset it by moving anywhere.
    restless: Bitboard,
}

/// The squares from which each kind of attacking piece hits `target` on an empty board.
#[inline(always)]
fn posts(target: Square) -> [Bitboard; 6] {
    let mut posts = KINDS.map(|kind| kind.covers(target));
    posts[Kind::Pawn as usize] = pawn_attacks(Color::Black, target);
    posts
}

impl Shelter {
    /// The attacker is to move in `node`. `None` where the defence proves nothing in bulk.
    pub fn new(node: &Node, defence: Step) -> Option<Self> {
        let is_double_step =
            defence.kind == Kind::Pawn && defence.from as u8 ^ defence.to as u8 == 16;
        if is_double_step || !node.can_make(DEFENDER, defence) {
            return None;
        }
        let after = node.after::<DEFENDER>(defence);
        let ([ours, theirs], [our_king, king]) = (after.sides, after.kings);
        let (diagonal, straight) = (bishop_attacks(king, theirs), rook_attacks(king, theirs));
        let castling_checks = Bitboard::from(File::D).with(File::F).with(Rank::First);
        // This rules out an illegal defence, and every discovered check.
        if after.is_attacked(ATTACKER, king, theirs)
            || after.castling.intersects(ours) && castling_checks.contains(king)
        {
            return None;
        }

        // The defenders that could take a checker, and the posts from which they might be pinned.
        let behind = theirs & !(diagonal | straight);
        let (diagonal_pins, straight_pins) =
            (bishop_attacks(king, behind), rook_attacks(king, behind));
        let pinners = ours & (diagonal_pins & after.diagonal | straight_pins & after.straight);
        let takers = pinners
            .into_iter()
            .fold(theirs.without(king), |free, pinner| {
                free & !between(king, pinner)
            });
        let protected = after.attacks_of(DEFENDER, takers, ours | theirs);

        let mut restless = Bitboard::from(defence.to);
        let mut in_the_way = node.occupied() | between(defence.from, defence.to).with(defence.to);
        let mut target = Bitboard::FULL;
        if let Some(checker) = after.checkers(ATTACKER).first() {
            target = between(our_king, checker).with(checker);
            in_the_way |= target;
            restless.add(our_king);
        }
        let [pawn, knight, .., contact] = posts(king);
        let checks = [
            pawn,
            knight,
            diagonal,
            straight,
            diagonal | straight,
            Bitboard::EMPTY,
        ]
        .map(|squares| squares & target);
        let pawn_runs =
            pawn | pawn.shift(-7) | pawn.shift(-8) | pawn.shift(-9) | Rank::Seventh | Rank::Eighth;
        let upsetting = [
            pawn_runs,
            knight,
            diagonal_pins,
            straight_pins,
            diagonal_pins | straight_pins,
            contact,
        ];
        let mut shelter = Self {
            after,
            cover: Cover::new(&after, theirs),
            safe_checks: checks.map(|squares| squares & !protected),
            upsetting: upsetting.map(|squares| squares | in_the_way),
            restless,
        };

        let pawns = ours & after.pawns;
        let reach = |pawns: Bitboard| {
            let [west, east] = pawn_captures(ATTACKER, pawns);
            (pawns.shift(8) | (pawns & Rank::Second).shift(16)) & !theirs | (west | east) & theirs
        };
        if reach(pawns).intersects(target & Rank::Eighth) {
            return None;
        }
        if reach(pawns).intersects(checks[0]) {
            for from in pawns {
                shelter.allow_for(Kind::Pawn, from, reach(from.into()) & checks[0], takers)?;
            }
        }
        for (kind, pieces) in [
            (Kind::Queen, after.diagonal & after.straight),
            (Kind::Rook, after.straight & !after.diagonal),
            (Kind::Bishop, after.diagonal & !after.straight),
            (Kind::Knight, after.knights),
        ] {
            for from in pieces & ours {
                shelter.allow_for(
                    kind,
                    from,
                    kind.attacks(from, theirs) & checks[kind as usize],
                    takers,
                )?;
            }
        }
        Some(shelter)
    }

    /// Finds why each of one piece's checks fails, and notes what could change that.
    #[inline(always)]
    fn allow_for(
        &mut self,
        kind: Kind,
        from: Square,
        checks: Bitboard,
        takers: Bitboard,
    ) -> Option<()> {
        let ([ours, theirs], king) = (self.after.sides, self.after.kings[DEFENDER]);
        for to in checks {
            let obstacles = (between(from, to) | between(to, king)).with(to) & ours.without(from);
            if obstacles.any() {
                if !obstacles.more_than_one() {
                    self.restless |= obstacles;
                }
            } else if self.safe_checks[kind as usize].contains(to) {
                let flights =
                    self.cover.flights_without(kind.attacks(from, theirs)) & !kind.covers(to);
                let mut closing = posts(flights.first()?);
                for flight in flights.without_first() {
                    closing =
                        KINDS.map(|kind| closing[kind as usize] & posts(flight)[kind as usize]);
                }
                self.upsetting =
                    KINDS.map(|kind| self.upsetting[kind as usize] | closing[kind as usize]);
            } else {
                let taker = (self.after.attackers(DEFENDER, to, ours | theirs) & takers).first()?;
                self.upsetting = self.upsetting.map(|squares| squares | between(taker, to));
            }
        }
        Some(())
    }

    /// Those of a piece's `destinations` that the defence is not sure to refute.
    #[inline]
    pub fn spares(&self, kind: Kind, from: Square, destinations: Bitboard) -> Bitboard {
        let Some(&(mut doubtful)) = self
            .upsetting
            .get(kind as usize)
            .filter(|_| !self.restless.contains(from))
        else {
            return destinations;
        };
        if kind != Kind::Pawn && destinations.intersects(!doubtful) {
            // The same piece may move again, to mate.
            let theirs = self.after.sides[DEFENDER];
            let flights = self.cover.flights_without(kind.attacks(from, theirs));
            for check in self.safe_checks[kind as usize] {
                if flights.is_subset(kind.covers(check)) {
                    doubtful |= kind.attacks(check, theirs);
                }
            }
        }
        destinations & doubtful
    }
}
