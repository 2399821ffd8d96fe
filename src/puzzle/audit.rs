//! Checks one row's claim against the solver.

use clap::ValueEnum;
use serde::Serialize;
use shakmaty::{Chess, Move, Position};

use super::{Content, Row};
use crate::chess::{MateSearch, Solver};
use crate::fault::{Code, Fault, Warning};
use crate::limits::Limits;
use crate::notation::{read_fen, read_move, split_moves};
use crate::question::answer::MoveName;
use crate::words::{counted, list, quoted};

/// The first that applies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
#[value(rename_all = "snake_case")]
pub enum Status {
    /// The row cannot be read or played
    Invalid,
    /// It claims no mate for the solver
    Skipped,
    /// Time ran out
    Unknown,
    /// There is no mate within the claimed length
    NoMate,
    /// There is a shorter mate
    Shorter,
    /// The row's own first move is no key
    WrongKey,
    /// There are several keys
    Cooked,
    /// One key, the claimed length
    Sound,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    id: Option<String>,
    line: u64,
    pub status: Status,
    claimed: Option<u32>,
    mate_in: Option<u32>,
    keys: Vec<MoveName>,
    detail: String,
}

struct Puzzle {
    position: Chess,
    claimed: Option<u32>,
    /// The first moves that the row gives as its solution.
    solutions: Vec<Move>,
    warnings: Vec<Warning>,
}

impl Row {
    pub fn audit(self, solver: Solver) -> Finding {
        let Self {
            mut id,
            line,
            content,
        } = self;
        let puzzle = match content {
            Content::Lichess { fen, moves } => Puzzle::from_lichess(&fen, &moves),
            Content::Epd(text) => Puzzle::from_epd(&text, &mut id),
            Content::Unreadable(detail) => Err(Code::InvalidRequest.because(detail)),
        };
        let blank = Finding {
            id,
            line,
            status: Status::Invalid,
            claimed: None,
            mate_in: None,
            keys: Vec::new(),
            detail: String::new(),
        };
        let puzzle = match puzzle {
            Ok(puzzle) => puzzle,
            Err(fault) => {
                return Finding {
                    detail: fault.detail,
                    ..blank
                };
            }
        };
        let mut finding = match puzzle.claimed {
            None => Finding {
                status: Status::Skipped,
                detail: "The row claims no mate for the solver.".into(),
                ..blank
            },
            Some(claimed) => {
                let found = solver.search(&puzzle.position, claimed);
                let keys = MoveName::sorted(&puzzle.position, &found.keys);
                let (status, detail) = puzzle.judge(claimed, &found, &keys);
                Finding {
                    status,
                    claimed: Some(claimed),
                    mate_in: found.mate_in,
                    keys,
                    detail,
                    ..blank
                }
            }
        };
        finding.detail.extend(
            puzzle
                .warnings
                .iter()
                .flat_map(|warning| [" ", &warning.detail]),
        );
        finding
    }
}

impl Puzzle {
    fn from_lichess(fen: &str, moves: &str) -> Result<Self, Fault> {
        let mut game = read_fen(fen)?.repair(false).into_game()?;
        let (mut position, mut line) = (game.position.clone(), Vec::new());
        for written in split_moves(moves) {
            line.push(game.play(written, Limits::defaults().max_plies)?);
        }
        let opening = line.first().ok_or_else(|| {
            Code::InvalidMove.because(format!("{} holds no move.", quoted(moves)))
        })?;
        position.play_unchecked(*opening);
        let claimed =
            (line.len() % 2 == 0 && game.position.is_checkmate()).then_some(line.len() as u32 / 2);
        Ok(Self {
            position,
            claimed,
            solutions: line.get(1).copied().into_iter().collect(),
            warnings: game.warnings,
        })
    }

    fn from_epd(text: &str, id: &mut Option<String>) -> Result<Self, Fault> {
        *id = epd_id(text);
        let mut fields = read_fen(text)?;
        let operations = std::mem::take(&mut fields.operations);
        let game = fields.repair(false).into_game()?;
        let (mut claimed, mut solutions) = (None, Vec::new());
        for (opcode, operands) in operations
            .iter()
            .filter(|(opcode, _)| opcode == "bm" || opcode == "dm")
        {
            for word in operands.replace("# ", "#").split_whitespace() {
                let Some(length) = word.strip_prefix('#').or((opcode == "dm").then_some(word))
                else {
                    solutions.push(read_move(&game.position, word)?);
                    continue;
                };
                let length: i32 = length.parse().map_err(|_| {
                    Code::InvalidFen.because(format!(
                        "{} is no length of mate. Write bm #3 or dm 3.",
                        quoted(word)
                    ))
                })?;
                // A negative length says that the side to move gets mated.
                claimed = u32::try_from(length).ok().filter(|&length| length > 0);
            }
        }
        if claimed.is_none() && mentions_a_mate(text) {
            return Err(Code::InvalidFen.because("The claimed mate cannot be read. Check the semicolon and the quotes before it, and that it is 1 or more."));
        }
        Ok(Self {
            position: game.position,
            claimed,
            solutions,
            warnings: game.warnings,
        })
    }

    fn judge(&self, claimed: u32, found: &MateSearch, keys: &[MoveName]) -> (Status, String) {
        let keys_in_words = list(keys.iter().map(|key| &key.san), "or");
        let no_mate = format!(
            "no mate within {}",
            counted(found.no_mate_within as usize, "move")
        );
        let wrong = self
            .solutions
            .iter()
            .find(|solution| !found.keys.contains(solution));
        match (found.mate_in, wrong) {
            (Some(moves), _) if !found.complete => (
                Status::Unknown,
                format!("{keys_in_words} mates in {moves}, but time ran out. Raise --timeout-ms."),
            ),
            _ if !found.complete => (
                Status::Unknown,
                format!("Time ran out with {no_mate}. Raise --timeout-ms."),
            ),
            (None, _) => (Status::NoMate, format!("There is {no_mate}.")),
            (Some(moves), _) if moves < claimed => (
                Status::Shorter,
                format!("{keys_in_words} mates in {moves}, not {claimed}."),
            ),
            (_, Some(&wrong)) => {
                let wrong = MoveName::new(&self.position, wrong).san;
                (
                    Status::WrongKey,
                    format!("{wrong} does not mate in {claimed}; {keys_in_words} does."),
                )
            }
            _ => {
                let status = if keys.len() > 1 {
                    Status::Cooked
                } else {
                    Status::Sound
                };
                (
                    status,
                    format!(
                        "{}{keys_in_words} mates in {claimed}.",
                        if keys.len() > 1 { "" } else { "Only " }
                    ),
                )
            }
        }
    }
}

fn mentions_a_mate(text: &str) -> bool {
    let words: Vec<_> = text
        .split([' ', '\t', ';'])
        .filter(|word| !word.is_empty())
        .collect();
    let is_length = |word: &str| word.parse::<u32>().is_ok();
    words.windows(2).any(|pair| match *pair {
        ["dm", length] => is_length(length),
        ["bm", length] => length.strip_prefix('#').is_some_and(is_length),
        _ => false,
    })
}

/// Found apart from the position, so that a row with a bad one still has its id.
fn epd_id(text: &str) -> Option<String> {
    let is_opcode = |&(start, _): &(usize, &str)| {
        text[..start].ends_with([' ', '\t', ';'])
            && text[..start].matches('"').count().is_multiple_of(2)
    };
    let (start, _) = text
        .to_ascii_lowercase()
        .replace('\t', " ")
        .match_indices("id ")
        .find(is_opcode)?;
    let operand = text[start + "id ".len()..].trim_start();
    let id = operand.strip_prefix('"').map_or_else(
        || operand.split(';').next(),
        |string| string.split('"').next(),
    )?;
    Some(id.trim().into())
}
