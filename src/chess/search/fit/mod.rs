//! Fits `weights.bin` to the guided search's own results. docs/prover.md gives the command.
//!
//! Each round searches some problems with the weights so far, then learns from a sample of what
//! the recent rounds saw.

mod learner;
mod lessons;

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hasher};

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Position};

use super::exhaustive::Exhaustive;
use super::features::Features;
use super::guided::{EXHAUSTIVE_UP_TO, Guided};
use super::network::{self, Networks};
use super::node::{ATTACKER, Node, Step};
use learner::Learner;
use lessons::{Attempt, Lessons, Win};

const PROBLEMS_A_ROUND: usize = 130;
const WORK_A_PROBLEM: u64 = 60_000;
const MAX_MOVES: u8 = 100;
/// About how many examples one problem gives, however long its search.
const ATTEMPTS_A_PROBLEM: f32 = 250.0;
const WINS_A_PROBLEM: f32 = 5.0;
const KNOWN_MOVES_A_PROBLEM: f32 = 10.0;
const EXAMPLES_KEPT: usize = 1_000_000;
const UPDATES_A_ROUND: usize = 200_000;
const FIRST_RATE: f32 = 0.0015;
const CHOICE_WEIGHT: f32 = 2.0;

enum Example {
    Attempt(Attempt),
    Choice(Vec<Features>),
}

/// A hash of a counter: the same on every run, and not worth a dependency.
#[derive(Default)]
struct Dice(DefaultHasher);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.write_u8(0);
        self.0.finish() as usize % bound
    }

    fn chance(&mut self, probability: f32) -> bool {
        self.below(1 << 20) < (probability * (1 << 20) as f32) as usize
    }
}

/// The attacker's moves in the solution of a line `FEN bm #N; PV: MOVES;`.
fn read_solution(line: &str) -> Option<Vec<Win>> {
    let (fen, operations) = line.split_once(" bm #")?;
    let (length, operations) = operations.split_once(';')?;
    let (_, solution) = operations.split_once("PV:")?;
    let length: u8 = length.parse().ok().filter(|&length| length <= MAX_MOVES)?;
    let fen: Fen = fen.parse().ok()?;
    let mut position: Chess = fen.into_position(CastlingMode::Standard).ok()?;
    let attacker = position.turn();
    let mut wins = Vec::new();
    for text in solution.split(';').next()?.split_whitespace() {
        let played = text.parse::<UciMove>().ok()?.to_move(&position).ok()?;
        let moves = length.checked_sub(wins.len() as u8)?;
        if position.turn() == attacker && moves > EXHAUSTIVE_UP_TO {
            let node = Node::new(&position, attacker);
            let attack = Step::new(played, attacker);
            wins.push(Win {
                node,
                attack,
                moves,
            });
        }
        position.play_unchecked(played);
    }
    (!wins.is_empty()).then_some(wins)
}

/// Searches one problem, often from part of the way in so that hard ones teach too.
fn study(solution: &[Win], networks: &Networks, dice: &mut Dice) -> Vec<Example> {
    let start = if dice.chance(0.5) {
        0
    } else {
        dice.below(solution.len())
    };
    let start = &solution[start];
    let moves = if dice.chance(0.5) {
        start.moves
    } else {
        MAX_MOVES
    };
    let mut exhaustive = Exhaustive::new(64 << 20, &|| false);
    let mut guided = Guided::new(64 << 20, networks);
    exhaustive.effort.start_turn(WORK_A_PROBLEM);
    // A search that runs out of work teaches as much as one that ends.
    let _ = guided.prove::<ATTACKER>(&mut exhaustive, &start.node, moves);
    let lessons = Lessons::read(&guided.graph, start.node, moves);

    let mut examples = Vec::new();
    let share = ATTEMPTS_A_PROBLEM / lessons.attempts.len() as f32;
    let attempts = lessons.attempts.into_iter().filter(|_| dice.chance(share));
    examples.extend(attempts.map(Example::Attempt));
    let all_weights: f32 = lessons.wins.iter().map(|(_, work)| work.sqrt()).sum();
    for (win, work) in &lessons.wins {
        if dice.chance(WINS_A_PROBLEM * work.sqrt() / all_weights) {
            examples.push(Example::Choice(win.choices()));
        }
    }
    for known in solution {
        if dice.chance(KNOWN_MOVES_A_PROBLEM / solution.len() as f32) {
            let moves = if dice.chance(0.5) {
                known.moves
            } else {
                MAX_MOVES
            };
            examples.push(Example::Choice(Win { moves, ..*known }.choices()));
        }
    }
    examples
}

/// Better weights than `weights`, for problems like those in `epd`.
pub(super) fn fit(weights: &[u8], epd: &str, rounds: usize) -> Vec<u8> {
    let solutions: Vec<Vec<Win>> = epd.lines().filter_map(read_solution).collect();
    assert!(!solutions.is_empty(), "no line has both bm #N and PV:");
    let halves = weights.chunks(weights.len() / 2);
    let mut learners: Vec<Learner> = halves.map(Learner::from_bytes).collect();
    let mut weights = weights.to_vec();
    let mut dice = Dice::default();
    let mut examples = VecDeque::new();
    for round in 0..rounds {
        let networks = Box::new(network::read(&weights));
        for _ in 0..PROBLEMS_A_ROUND {
            examples.extend(study(
                &solutions[dice.below(solutions.len())],
                &networks,
                &mut dice,
            ));
        }
        examples.drain(..examples.len().saturating_sub(EXAMPLES_KEPT));
        let rate = FIRST_RATE * (1.0 - round as f32 / rounds as f32);
        for _ in 0..UPDATES_A_ROUND.min(examples.len() * 2) {
            match &examples[dice.below(examples.len())] {
                Example::Attempt(attempt) => learners[attempt.mover].learn_attempt(attempt, rate),
                Example::Choice(attacks) => {
                    learners[ATTACKER].learn_choice(attacks, CHOICE_WEIGHT * rate)
                }
            }
        }
        weights = learners.iter().flat_map(Learner::to_bytes).collect();
    }
    weights
}

#[test]
#[ignore = "rewrites weights.bin from the problems in the file that PROBLEMS names"]
fn refit_the_weights() {
    let weights = concat!(env!("CARGO_MANIFEST_DIR"), "/src/chess/search/weights.bin");
    let problems = std::env::var("PROBLEMS").expect("PROBLEMS must name an EPD file");
    let epd = std::fs::read_to_string(problems).unwrap();
    std::fs::write(weights, fit(&std::fs::read(weights).unwrap(), &epd, 100)).unwrap();
}
