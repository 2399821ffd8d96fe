//! Puts a claim to the solver: its length, its key, and every later move of its line.

use serde::Serialize;

use super::claim::Claim;
use super::later_move::LaterMove;
use super::status::{Ruling, Status};
use crate::chess::{MateSearch, Solver};
use crate::notation::MoveName;
use crate::words::{counted, list};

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
    /// Whether the search ran to its end, so that `keys` and `duals` lack nothing.
    complete: bool,
}

impl Proof {
    /// Records what it proves on the way to the ruling.
    pub fn rule(&mut self, claim: &Claim, uniqueness: Uniqueness, solver: Solver) -> Ruling {
        match self.check_key(claim, solver) {
            // After the key, any mate in time will do.
            Ok(()) => self.rule_on_line(claim, uniqueness, solver.shortest(false)),
            Err(ruling) => ruling,
        }
    }

    fn rule_on_line(&mut self, claim: &Claim, uniqueness: Uniqueness, solver: Solver) -> Ruling {
        let mut proved = Vec::new();
        let checked = LaterMove::all(claim).into_iter().try_for_each(|later| {
            later.check(solver)?;
            proved.push(later);
            Ok(())
        });
        // Duals come last, as they can cost more than all the rest.
        let searched = self.find_duals(&proved, solver);
        let mut ruling = match checked {
            Ok(()) => self.rule_on_cooks(claim.mate_in, uniqueness),
            Err(ruling) => ruling,
        };
        self.complete = searched.is_ok() && ruling.status != Status::Unknown;
        if let Err(number) = searched {
            ruling.detail += &format!(" Time ran out in the search for duals, at move {number}.");
            if ruling.status == Status::Sound && uniqueness == Uniqueness::AllButTheMate {
                ruling.status = Status::Unknown;
            }
        }
        ruling
    }

    fn check_key(&mut self, claim: &Claim, solver: Solver) -> Result<(), Ruling> {
        let claimed = claim.mate_in;
        let found = solver.search(&claim.position, claimed);
        self.complete = found.complete;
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

    /// Fails with the number of the move at which time ran out.
    fn find_duals(&mut self, later_moves: &[LaterMove], solver: Solver) -> Result<(), u32> {
        for later in later_moves {
            let others = later.alternatives(solver).ok_or(later.number)?;
            if !others.is_empty() {
                self.duals.push(Dual {
                    move_number: later.number,
                    moves: MoveName::sorted(&later.position, &others),
                });
            }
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
