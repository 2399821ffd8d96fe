//! An exact prover of forced mates.

mod cover;
mod evasion;
mod last_move;
mod movegen;
pub(super) mod node;
mod ordering;
mod prover;
mod shelter;
mod table;
#[cfg(test)]
mod tests;
mod two_mover;

use shakmaty::{Chess, Move, Position};

use node::{Node, Step};
use prover::{Prover, Stopped};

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
    /// Best attack against the longest defence.
    pub line: Vec<Move>,
    /// The most moves within which there is no mate.
    pub no_mate_within: u32,
    /// False if the search was stopped: `keys` may then lack some, and `line` may be a prefix.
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

    /// Bounds the table of known positions. It starts empty, and grows only as a search fills it.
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

    /// Ends a search once `stop` returns true. It is asked at the start, then several times a millisecond.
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
        let mut found = MateSearch::default();
        if position.legal_moves().is_empty() {
            return MateSearch {
                no_mate_within: max_moves,
                complete: true,
                ..found
            };
        }
        let finished = Root::new(self, position)
            .deepen(max_moves, &mut found)
            .is_ok();
        found.complete = finished && (found.mate_in.is_some() || max_moves <= Self::MAX_MOVES);
        found
    }

    /// Judges whether a move mates within `mate_in` moves, itself included. `None` if it is illegal.
    pub fn judge(&self, position: &Chess, played: Move, mate_in: u32) -> Option<Verdict> {
        let after = position.clone().play(played).ok()?;
        if after.legal_moves().is_empty() {
            return Some(if after.is_check() {
                Verdict::Checkmate
            } else {
                Verdict::Stalemate
            });
        }
        Some(
            Root::new(self, position)
                .judge(&after, mate_in)
                .unwrap_or(Verdict::Unknown),
        )
    }
}

/// Carries positions and moves to the prover and back.
struct Root<'a> {
    prover: Prover<'a>,
    position: &'a Chess,
}

impl<'a> Root<'a> {
    fn new(solver: &Solver<'a>, position: &'a Chess) -> Self {
        Self {
            prover: Prover::new(solver.table_bytes, solver.stop),
            position,
        }
    }

    fn node(&self, position: &Chess) -> Node {
        Node::new(position, self.position.turn())
    }

    fn legal_move(&self, position: &Chess, step: Step) -> Move {
        let same = |&legal: &Move| Step::new(legal, self.position.turn()) == step;
        position
            .legal_moves()
            .into_iter()
            .find(same)
            .expect("the prover plays only legal moves")
    }

    fn deepen(&mut self, max_moves: u32, found: &mut MateSearch) -> Result<(), Stopped> {
        let node = self.node(self.position);
        let attacks = ordering::attacks(&node);
        for moves in 1..=max_moves.min(Solver::MAX_MOVES) as u8 {
            self.prover.poll()?;
            for &step in &attacks {
                if self.prover.forces_mate(&node, step, moves)? {
                    let key = self.legal_move(self.position, step);
                    found.keys.push(key);
                    if found.mate_in.replace(moves.into()).is_none() {
                        self.main_line(key, moves, &mut found.line)?;
                        found.mate_within = found.mate_in;
                    }
                }
            }
            if found.mate_in.is_some() {
                break;
            }
            found.no_mate_within = moves.into();
        }
        Ok(())
    }

    /// `key` mates in exactly `moves`, so some defence to it lasts that long, and so on down.
    fn main_line(&mut self, key: Move, moves: u8, line: &mut Vec<Move>) -> Result<(), Stopped> {
        let mut position = self.position.clone();
        let mut play = |position: &mut Chess, next: Move| {
            position.play_unchecked(next);
            line.push(next);
        };
        play(&mut position, key);
        for left in (1..moves).rev() {
            let defence = self
                .defence(&position, left - 1)?
                .expect("no shorter mate exists");
            play(&mut position, defence);
            let attack = self
                .prover
                .first_key(&self.node(&position), left)?
                .expect("the mate was proved");
            let attack = self.legal_move(&position, attack);
            play(&mut position, attack);
        }
        Ok(())
    }

    /// A reply after which the attacker has no mate within `moves`.
    fn defence(&mut self, position: &Chess, moves: u8) -> Result<Option<Move>, Stopped> {
        let step = self.prover.holding_defence(&self.node(position), moves)?;
        Ok(step.map(|step| self.legal_move(position, step)))
    }

    fn judge(&mut self, after: &Chess, mate_in: u32) -> Result<Verdict, Stopped> {
        let mut reply = self.defence(after, 0)?.expect("the game is not over");
        for left in 1..mate_in.min(Solver::MAX_MOVES) as u8 {
            self.prover.poll()?;
            match self.defence(after, left)? {
                Some(longer) => reply = longer,
                None => {
                    return Ok(Verdict::MateFollows {
                        mate_in: u32::from(left) + 1,
                        reply,
                    });
                }
            }
        }
        Ok(if mate_in > Solver::MAX_MOVES {
            Verdict::Unknown
        } else {
            Verdict::Refuted { reply }
        })
    }
}
