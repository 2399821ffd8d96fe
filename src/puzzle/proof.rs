//! Puts a claim to the solver: its length, its key, and every later move of its line.

use clap::ValueEnum;
use serde::Serialize;
use shakmaty::{Chess, Move, Position};

use super::claim::Claim;
use crate::chess::{MateSearch, Solver, Verdict, mates_in_one};
use crate::notation::MoveName;
use crate::words::{counted, list};

/// The first that applies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
#[value(rename_all = "snake_case")]
pub enum Status {
    /// The row cannot be read or played
    Invalid,
    /// It claims no mate
    Skipped,
    /// Part of it was not checked, for want of time or depth
    Unknown,
    /// There is no mate within the claimed length
    NoMate,
    /// There is a shorter mate
    Shorter,
    /// The row's own first move is no key
    WrongKey,
    /// A later move of the solver does not mate in time
    WrongMove,
    /// There are several solutions
    Cooked,
    /// One solution, of the claimed length
    Sound,
}

/// Which of the solver's moves must be the only one that works.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Uniqueness {
    /// The problemists' rule.
    Key,
    /// Lichess's.
    AllButTheMate,
}

/// Other moves that would do as well as a later move of the solver.
#[derive(Debug, Serialize)]
pub struct Dual {
    /// The key is 1.
    move_number: u32,
    moves: Vec<MoveName>,
}

/// What is known of a claim so far.
#[derive(Debug, Default, Serialize)]
pub struct Proof {
    mate_in: Option<u32>,
    mate_within: Option<u32>,
    keys: Vec<MoveName>,
    duals: Vec<Dual>,
}

pub struct Ruling {
    pub status: Status,
    pub detail: String,
}

impl Status {
    pub(super) fn because(self, detail: String) -> Ruling {
        Ruling {
            status: self,
            detail,
        }
    }
}

impl Proof {
    /// Records what it proves on the way to the ruling.
    pub fn rule(&mut self, claim: &Claim, uniqueness: Uniqueness, solver: Solver) -> Ruling {
        self.check_key(claim, solver)
            .and_then(|()| self.check_later_moves(claim, solver))
            .err()
            .unwrap_or_else(|| self.rule_on_cooks(claim.mate_in, uniqueness))
    }

    fn check_key(&mut self, claim: &Claim, solver: Solver) -> Result<(), Ruling> {
        let claimed = claim.mate_in;
        let found = solver.search(&claim.position, claimed);
        self.mate_in = found.mate_in;
        self.mate_within = found.mate_within;
        self.keys = MoveName::sorted(&claim.position, &found.keys);
        let keys = in_words(&self.keys);
        let wrong = claim.keys.iter().find(|key| !found.keys.contains(key));
        Err(match (found.mate_in, wrong) {
            _ if !found.complete => Status::Unknown.because(unfinished(&found, claimed, &keys)),
            (None, _) => Status::NoMate.because(format!("There is {}.", no_mate(&found))),
            (Some(moves), _) if moves < claimed => {
                Status::Shorter.because(format!("{keys} mates in {moves}, not {claimed}."))
            }
            (Some(_), Some(&wrong)) => {
                let wrong = MoveName::new(&claim.position, wrong).san;
                let detail = format!("{wrong} does not mate in {claimed}; {keys} does.");
                Status::WrongKey.because(detail)
            }
            (Some(_), None) => return Ok(()),
        })
    }

    fn check_later_moves(&mut self, claim: &Claim, solver: Solver) -> Result<(), Ruling> {
        let mut position = claim.position.clone();
        for (ply, &played) in claim.line.iter().enumerate() {
            if ply > 0 && ply.is_multiple_of(2) {
                let move_number = ply as u32 / 2 + 1;
                // Never 0: with one move left, the line has either mated or gone wrong.
                let left = claim.mate_in + 1 - move_number;
                self.check_move(&position, played, move_number, left, solver)?;
            }
            position.play_unchecked(played);
        }
        Ok(())
    }

    fn check_move(
        &mut self,
        position: &Chess,
        played: Move,
        move_number: u32,
        left: u32,
        solver: Solver,
    ) -> Result<(), Ruling> {
        let out_of_time = |task: &str| {
            Status::Unknown.because(format!(
                "The key is right, but time ran out before move {move_number} was checked{task}. \
                 Raise --timeout-ms."
            ))
        };
        let solver = solver.shortest(false);
        let failure = match solver.judge(position, played, left) {
            Some(Verdict::Refuted { reply }) => {
                let defence = &MoveName::line(position, &[played, reply])[1].san;
                Some(format!("does not mate in {left}: {defence} holds"))
            }
            Some(Verdict::Stalemate) => Some("is stalemate".into()),
            Some(Verdict::Unknown) | None => return Err(out_of_time("")),
            Some(_) => None,
        };
        if let Some(failure) = failure {
            let played = MoveName::new(position, played).san;
            let detail = format!("Move {move_number}, {played}, {failure}.");
            return Err(Status::WrongMove.because(detail));
        }
        let others = other_mating_moves(position, played, left, solver)
            .ok_or_else(|| out_of_time(" for duals"))?;
        if !others.is_empty() {
            let moves = MoveName::sorted(position, &others);
            self.duals.push(Dual { move_number, moves });
        }
        Ok(())
    }

    fn rule_on_cooks(&self, claimed: u32, uniqueness: Uniqueness) -> Ruling {
        let must_be_unique = |move_number| match uniqueness {
            Uniqueness::Key => move_number == 1,
            Uniqueness::AllButTheMate => move_number < claimed,
        };
        let mates = format!("{} mates in {claimed}", in_words(&self.keys));
        let dual = self.duals.iter().find(|it| must_be_unique(it.move_number));
        match (self.keys.len(), dual) {
            (2.., _) if must_be_unique(1) => Status::Cooked.because(format!("{mates}.")),
            (2.., _) => Status::Sound.because(format!("{mates}, and any mate is accepted.")),
            (_, Some(Dual { move_number, moves })) => {
                let others = in_words(moves);
                let detail =
                    format!("Only {mates}, but at move {move_number} {others} also works.");
                Status::Cooked.because(detail)
            }
            (_, None) => Status::Sound.because(format!("Only {mates}.")),
        }
    }
}

/// Every move but `played` that forces mate within `left` moves. `None` if time ran out.
fn other_mating_moves(
    position: &Chess,
    played: Move,
    left: u32,
    solver: Solver,
) -> Option<Vec<Move>> {
    let is_other = |each: &Move| *each != played;
    if left == 1 {
        return Some(
            mates_in_one(position)
                .into_iter()
                .filter(is_other)
                .collect(),
        );
    }
    let mut others = Vec::new();
    for candidate in position.legal_moves().into_iter().filter(is_other) {
        match solver.judge(position, candidate, left)? {
            Verdict::Refuted { .. } | Verdict::Stalemate => {}
            Verdict::Unknown => return None,
            _ => others.push(candidate),
        }
    }
    Some(others)
}

/// How far an incomplete search got, and what stopped it.
fn unfinished(found: &MateSearch, claimed: u32, keys: &str) -> String {
    let most = Solver::MAX_MOVES;
    let proved = match (found.mate_in, found.mate_within) {
        (Some(moves), _) => format!("{keys} mates in {moves}, and other moves may too"),
        (None, Some(moves)) => {
            format!("There is a mate within {moves}, and {}", no_mate(found))
        }
        (None, None) if claimed > most => {
            let proved = no_mate(found);
            return format!(
                "There is {proved}. A mate in {claimed} cannot be proved: the search goes to at \
                 most {most} moves."
            );
        }
        (None, None) => format!("There is {}", no_mate(found)),
    };
    format!("{proved}. Time ran out there; raise --timeout-ms.")
}

fn no_mate(found: &MateSearch) -> String {
    let moves = counted(found.no_mate_within as usize, "move");
    format!("no mate within {moves}")
}

fn in_words(moves: &[MoveName]) -> String {
    list(moves.iter().map(|each| &each.san), "or")
}
