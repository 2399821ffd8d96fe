//! An exact prover of forced mates. `driver` runs its two searches, `exhaustive` and `guided`.

mod choice;
mod cover;
mod driver;
mod effort;
mod evasion;
mod exhaustive;
mod features;
#[cfg(test)]
mod fit;
mod graph;
mod guided;
mod hints;
mod last_move;
mod movegen;
mod network;
pub(super) mod node;
mod ordering;
mod shelter;
mod table;
#[cfg(test)]
mod tests;
mod two_mover;

use shakmaty::{Chess, Color, Move, Position};

use driver::Driver;
use node::{ATTACKER, DEFENDER, Node, Step};

/// Proves forced mates, or that there is none. Draws by repetition and by the fifty-move rule
/// are ignored.
///
/// ```
/// use chess_arbiter::chess::Solver;
/// use chess_arbiter::chess::shakmaty::{CastlingMode, Chess, fen::Fen};
///
/// let fen: Fen = "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1".parse()?;
/// let position: Chess = fen.into_position(CastlingMode::Standard)?;
/// let found = Solver::new().search(&position, 3);
/// assert_eq!((found.mate_in, found.keys.len(), found.line.len()), (Some(2), 2, 3));
///
/// // A long mate is proved well before every shorter one is ruled out.
/// let fen: Fen = "8/8/8/3k4/8/8/8/R3K2R w - - 0 1".parse()?;
/// let long: Chess = fen.into_position(CastlingMode::Standard)?;
/// assert!(Solver::new().shortest(false).search(&long, 30).mate_within.is_some());
///
/// let stopped = Solver::new().stop_when(&|| true).search(&position, 3);
/// assert_eq!((stopped.mate_in, stopped.complete), (None, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    table_bytes: usize,
    shortest: bool,
    stop: &'a dyn Fn() -> bool,
}

/// What a search proved.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MateSearch {
    /// The length of the shortest forced mate, in the attacker's moves.
    pub mate_in: Option<u32>,
    /// The fewest moves within which a mate is proved. It equals `mate_in` where that is known.
    pub mate_within: Option<u32>,
    /// Every first move that mates in `mate_in`.
    pub keys: Vec<Move>,
    /// A line that ends in mate within `mate_within`, with every attacking move proved. In a
    /// complete search, best attack against the longest defence.
    pub line: Vec<Move>,
    /// The most moves within which there is no mate.
    pub no_mate_within: u32,
    /// False if the search was stopped, or ended at its first proof: `keys` may then lack some.
    pub complete: bool,
}

/// What a move leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It mates at once.
    Checkmate,
    /// It leaves the opponent without a move, and not in check.
    Stalemate,
    /// It forces mate in time.
    #[non_exhaustive]
    MateFollows {
        /// The length of the shortest mate that starts with this move.
        mate_in: u32,
        /// The longest defence.
        reply: Move,
    },
    /// It forces mate in time, and may force a shorter one than was proved.
    #[non_exhaustive]
    MateWithin {
        /// The fewest moves, this one included, within which the mate is proved.
        mate_within: u32,
        /// The toughest defence found.
        reply: Move,
    },
    /// It does not force mate in time.
    #[non_exhaustive]
    Refuted {
        /// A defence that holds.
        reply: Move,
    },
    /// The search was stopped first.
    Unknown,
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Solver<'a> {
    /// The longest mate looked for. A search asked to go further is left incomplete there.
    pub const MAX_MOVES: u32 = 100;

    /// The default bound on the table of known positions.
    pub const DEFAULT_TABLE_BYTES: usize = 64 << 20;

    /// A solver that runs until it is done.
    pub fn new() -> Self {
        Self {
            table_bytes: Self::DEFAULT_TABLE_BYTES,
            shortest: true,
            stop: &|| false,
        }
    }

    /// Bounds the memory for known positions. It starts empty, and grows only as a search fills it.
    #[must_use]
    pub fn table_bytes(self, table_bytes: usize) -> Self {
        Self {
            table_bytes,
            ..self
        }
    }

    /// With `false`, a search ends at the first mate that it proves, of any allowed length.
    #[must_use]
    pub fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// Ends a search once `stop` returns true. It is asked at the start, then several times a
    /// millisecond, at points that depend on the position alone.
    #[must_use]
    pub fn stop_when(self, stop: &'a dyn Fn() -> bool) -> Self {
        Self { stop, ..self }
    }

    /// Asks the stop signal, for a caller that adds a budget of its own.
    pub(in crate::chess) fn is_stopped(&self) -> bool {
        (self.stop)()
    }

    /// Looks for the shortest forced mate by the side to move, of at most `max_moves` moves.
    pub fn search(&self, position: &Chess, max_moves: u32) -> MateSearch {
        if position.legal_moves().is_empty() {
            return MateSearch {
                no_mate_within: max_moves,
                complete: true,
                ..MateSearch::default()
            };
        }
        let attacker = position.turn();
        let limit = max_moves.min(Self::MAX_MOVES);
        let mut driver = self.driver::<ATTACKER>(Node::new(position, attacker), limit);
        // Stopped or not, the driver's bounds say what was proved.
        let _ = driver.narrow();
        let no_mate_within = u32::from(driver.no_mate_within);
        let complete = match driver.mate_in() {
            Some(moves) => self.shortest && driver.finish(moves).is_ok(),
            None => no_mate_within == max_moves,
        };
        let keys = match driver.mate_in() {
            Some(_) => [&driver.line[..1], &driver.other_keys].concat(),
            None => Vec::new(),
        };
        let first_move = |step| legal_move(position, attacker, step);
        MateSearch {
            mate_in: driver.mate_in().map(u32::from),
            mate_within: driver.mate_within.map(u32::from),
            keys: keys.into_iter().map(first_move).collect(),
            line: legal_line(position, &driver.line),
            no_mate_within,
            complete,
        }
    }

    /// Judges whether a move mates within `mate_in` moves, itself included. `None` if it is
    /// illegal.
    pub fn judge(&self, position: &Chess, played: Move, mate_in: u32) -> Option<Verdict> {
        let after = position.clone().play(played).ok()?;
        if after.legal_moves().is_empty() {
            return Some(if after.is_check() {
                Verdict::Checkmate
            } else {
                Verdict::Stalemate
            });
        }
        let attacker = position.turn();
        let moves_left = mate_in.clamp(1, Self::MAX_MOVES) - 1;
        let mut driver = self.driver::<DEFENDER>(Node::new(&after, attacker), moves_left);
        let is_settled = driver.narrow().is_ok();
        let reply = |step| legal_move(&after, attacker, step);
        Some(match (driver.mate_in(), driver.mate_within) {
            (Some(moves), _) => Verdict::MateFollows {
                mate_in: u32::from(moves) + 1,
                reply: reply(driver.holding),
            },
            (None, Some(moves)) => Verdict::MateWithin {
                mate_within: u32::from(moves) + 1,
                reply: reply(driver.line[0]),
            },
            (None, None) if is_settled && mate_in <= Self::MAX_MOVES => Verdict::Refuted {
                reply: reply(driver.holding),
            },
            (None, None) => Verdict::Unknown,
        })
    }

    fn driver<const SIDE: usize>(&self, root: Node, max_moves: u32) -> Driver<'a, SIDE> {
        Driver::new(
            root,
            max_moves as u8,
            self.shortest,
            self.table_bytes,
            self.stop,
        )
    }
}

fn legal_move(position: &Chess, attacker: Color, step: Step) -> Move {
    let same = |&legal: &Move| Step::new(legal, attacker) == step;
    let found = position.legal_moves().into_iter().find(same);
    found.expect("the prover plays only legal moves")
}

/// The attacker is to move at `start`.
fn legal_line(start: &Chess, steps: &[Step]) -> Vec<Move> {
    let mut position = start.clone();
    let play = |&step: &Step| {
        let next = legal_move(&position, start.turn(), step);
        position.play_unchecked(next);
        next
    };
    steps.iter().map(play).collect()
}
