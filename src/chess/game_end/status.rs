//! Whether a game is over, and which draws may be claimed: FIDE's articles 5 and 9.

use shakmaty::{Chess, Color, KnownOutcome, Move, Position};

use super::history::{History, Lookalike};

const FIFTY_MOVES_IN_PLIES: u32 = 100;
const SEVENTY_FIVE_MOVES_IN_PLIES: u32 = 150;

/// An arbiter's ruling on the last position of a game.
///
/// ```
/// use chess_arbiter::chess::shakmaty::{Chess, Position, san::San};
/// use chess_arbiter::chess::{ClaimRule, GameStatus};
///
/// let mut position = Chess::new();
/// let mut moves = Vec::new();
/// for written in "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(' ') {
///     let played = written.parse::<San>()?.to_move(&position)?;
///     position.play_unchecked(played);
///     moves.push(played);
/// }
/// let status = GameStatus::of(&Chess::new(), &moves);
/// assert_eq!(status.ending, None);
/// assert_eq!(status.repetitions, [0, 4, 8]);
/// assert_eq!(status.claims[0].rule, ClaimRule::ThreefoldRepetition);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameStatus {
    /// Why the game is over, if it is.
    pub ending: Option<Ending>,
    /// The draws that the side to move may claim, by rule. Empty once the game is over.
    pub claims: Vec<Claim>,
    /// The plies at which this very position stood, this one included.
    pub repetitions: Vec<usize>,
    /// Earlier positions that look the same, but do not count.
    pub lookalikes: Vec<Lookalike>,
}

/// What ends a game without anybody's claim. Where several apply, the first counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The side to move is mated.
    Checkmate {
        /// The side that mated.
        winner: Color,
    },
    /// The side to move has no move, and is not in check.
    Stalemate,
    /// Neither side's material can ever mate.
    InsufficientMaterial,
    /// Each side has made 75 moves without a capture or a pawn move.
    SeventyFiveMoves,
    /// The position has stood five times.
    FivefoldRepetition,
}

/// A draw that the side to move may claim.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// The ground for it.
    pub rule: ClaimRule,
    /// The move to announce, or `None` where the claim stands already.
    pub announced: Option<Move>,
}

/// The grounds on which a player may claim a draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ClaimRule {
    /// Each side has made 50 moves without a capture or a pawn move.
    FiftyMoves,
    /// The position has stood three times.
    ThreefoldRepetition,
}

impl GameStatus {
    /// Rules on the position after `moves`, which must be legal from `first`.
    pub fn of(first: &Chess, moves: &[Move]) -> Self {
        let history = History::new(first, moves);
        let ending = Ending::of_history(&history);
        Self {
            ending,
            claims: match ending {
                Some(_) => Vec::new(),
                None => claims(&history),
            },
            repetitions: history.plies_of(&history.current).collect(),
            lookalikes: history.lookalikes(),
        }
    }
}

impl Ending {
    /// [`GameStatus::ending`] alone, which costs less.
    pub fn of(first: &Chess, moves: &[Move]) -> Option<Self> {
        Self::of_history(&History::new(first, moves))
    }

    /// Who won, or that it is a draw.
    pub fn outcome(self) -> KnownOutcome {
        match self {
            Self::Checkmate { winner } => KnownOutcome::Decisive { winner },
            _ => KnownOutcome::Draw,
        }
    }

    fn of_history(history: &History) -> Option<Self> {
        let position = &history.current;
        if position.legal_moves().is_empty() {
            let winner = !position.turn();
            Some(if position.is_check() {
                Self::Checkmate { winner }
            } else {
                Self::Stalemate
            })
        } else if position.is_insufficient_material() {
            Some(Self::InsufficientMaterial)
        } else if position.halfmoves() >= SEVENTY_FIVE_MOVES_IN_PLIES {
            Some(Self::SeventyFiveMoves)
        } else if history.plies_of(position).count() >= 5 {
            Some(Self::FivefoldRepetition)
        } else {
            None
        }
    }
}

impl ClaimRule {
    /// Whether the rule covers a position, which is either the game's last or one move further.
    fn covers(self, position: &Chess, history: &History) -> bool {
        match self {
            Self::FiftyMoves => position.halfmoves() >= FIFTY_MOVES_IN_PLIES,
            Self::ThreefoldRepetition => {
                let is_announced = position.turn() != history.current.turn();
                history.plies_of(position).count() + usize::from(is_announced) >= 3
            }
        }
    }
}

fn claims(history: &History) -> Vec<Claim> {
    let position = &history.current;
    let legal_moves = position.legal_moves();
    let mut claims = Vec::new();
    for rule in [ClaimRule::FiftyMoves, ClaimRule::ThreefoldRepetition] {
        if rule.covers(position, history) {
            claims.push(Claim {
                rule,
                announced: None,
            });
            continue;
        }
        for &announced in &legal_moves {
            let mut after = position.clone();
            after.play_unchecked(announced);
            // A move that mates or stalemates ends the game, and leaves nothing to claim.
            if rule.covers(&after, history) && !after.legal_moves().is_empty() {
                claims.push(Claim {
                    rule,
                    announced: Some(announced),
                });
            }
        }
    }
    claims
}
