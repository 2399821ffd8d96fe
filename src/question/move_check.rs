//! `POST /move-check`

use std::time::Duration;

use serde::Serialize;
use shakmaty::Position;
use utoipa::ToSchema;

use super::answer::{Basics, MoveName};
use super::checkmate_check::CheckmateCheckAnswer;
use super::context::timeout;
use super::fields::{Whole, required};
use super::position::request;
use super::{About, Context, Question};
use crate::chess::Verdict;
use crate::diagram::{Brush, Marks};
use crate::fault::{Code, Fault};
use crate::limits::Limits;
use crate::notation::{Game, canonical_fen, read_move, split_moves};
use crate::words::number;

request! {
    /// The position before the move, the move, and the mate that it should force.
    pub struct MoveCheckRequest {
        /// The move to judge, in SAN or UCI.
        #[serde(rename = "move")]
        #[schema(value_type = String, required = true)]
        written: Option<String>,
        /// The mate that it should force, this move included. At most 16 on a server with default limits.
        #[schema(value_type = Option<u32>, minimum = 1, default = 1)]
        mate_in: Option<Whole>,
        /// Above the server's limit it is lowered, with the warning `timeout_lowered`.
        #[schema(value_type = Option<u64>, minimum = 1, default = 1000)]
        timeout_ms: Option<Whole>,
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct MoveCheckAnswer {
    verdict: MoveVerdict,
    /// True for `checkmate` and `mate_follows`, `null` for `unknown`, else false.
    #[schema(required)]
    correct: Option<bool>,
    /// The move, `null` if it is illegal.
    #[serde(rename = "move")]
    #[schema(required)]
    played: Option<MoveName>,
    /// For `mate_follows` the longest defence, for `refuted` a defence that holds.
    #[schema(required)]
    reply: Option<MoveName>,
    /// The `/checkmate-check` answer after the move, `null` if it is illegal.
    #[schema(required)]
    after: Option<CheckmateCheckAnswer>,
    #[serde(flatten)]
    basics: Basics,
}

/// `mate_follows`: within `mate_in`. `illegal`: readable, but cannot be played; `summary` says why. `unknown`: time
/// ran out.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum MoveVerdict {
    Checkmate,
    MateFollows,
    Refuted,
    Stalemate,
    Illegal,
    Unknown,
}

impl Question for MoveCheckRequest {
    const ABOUT: About = About {
        path: "/move-check",
        summary: "Judge a move by its result",
        description: "Accepts any move that mates in time, not only a book's, and answers a wrong one with a defence \
                      that refutes it.",
        examples: &[
            (
                "checkmate",
                r#"{"fen": "6k1/5ppp/8/8/8/8/8/R3R1K1 w", "move": "Re8"}"#,
            ),
            (
                "refuted",
                r#"{"fen": "7k/8/8/8/8/8/R7/1R4K1 w", "move": "Ra8+", "mate_in": 2, "timeout_ms": 5000}"#,
            ),
            (
                "illegal",
                r#"{"fen": "6k1/5ppp/8/8/8/8/8/R3R1K1 w", "move": "Rh1"}"#,
            ),
        ],
    };
    type Answer = MoveCheckAnswer;

    fn search_time(&self, limits: &Limits) -> Option<Duration> {
        matches!(self.mate_in, Some(Whole(2..))).then(|| timeout(self.timeout_ms, limits))
    }

    fn answer(self, context: &Context) -> Result<MoveCheckAnswer, Fault> {
        let mate_in = context.depth("mate_in", self.mate_in, 1)?;
        let written = required(
            self.written.as_deref(),
            "move",
            "Give the move to judge, such as \"Qh4\".",
        )?;
        let Game {
            position,
            mut warnings,
            ..
        } = self.position().game(context.limits)?;
        let read = read_move(&position, only_move(written));
        let judged = context.solve(self.timeout_ms, &mut warnings, |solver| {
            read.map(|played| {
                (
                    played,
                    solver
                        .judge(&position, played, mate_in)
                        .unwrap_or(Verdict::Unknown),
                )
            })
        })?;
        let basics = |marks: &Marks, summary| {
            Basics::new(
                context,
                Some(canonical_fen(&position)),
                marks,
                summary,
                warnings,
            )
        };
        let (played, verdict) = match judged {
            Ok(judged) => judged,
            Err(fault) if fault.code == Code::IllegalMove => {
                let (verdict, basics) = (
                    MoveVerdict::Illegal,
                    basics(&Marks::of(&position), fault.detail),
                );
                return Ok(MoveCheckAnswer {
                    verdict,
                    correct: Some(false),
                    played: None,
                    reply: None,
                    after: None,
                    basics,
                });
            }
            Err(fault) => return Err(fault.at("/move")),
        };

        let name = MoveName::new(&position, played);
        let mut after = position.clone();
        after.play_unchecked(played);
        let summary = summary(&name.san, verdict, mate_in, |reply| {
            MoveName::new(&after, reply).san
        });
        let (verdict, correct, reply) = match verdict {
            Verdict::Checkmate => (MoveVerdict::Checkmate, Some(true), None),
            Verdict::MateFollows { reply, .. } | Verdict::MateWithin { reply, .. } => {
                (MoveVerdict::MateFollows, Some(true), Some(reply))
            }
            Verdict::Refuted { reply } => (MoveVerdict::Refuted, Some(false), Some(reply)),
            Verdict::Stalemate => (MoveVerdict::Stalemate, Some(false), None),
            Verdict::Unknown => (MoveVerdict::Unknown, None, None),
        };
        let brush = correct.map_or(Brush::Yellow, |correct| {
            if correct { Brush::Green } else { Brush::Red }
        });
        let marks = Marks::of(&position)
            .arrows(brush, &[played])
            .arrows(Brush::Blue, reply.as_slice());
        Ok(MoveCheckAnswer {
            verdict,
            correct,
            played: Some(name),
            reply: reply.map(|reply| MoveName::new(&after, reply)),
            after: Some(CheckmateCheckAnswer::of_position(
                &after,
                Some(played),
                Vec::new(),
                context,
            )),
            basics: basics(&marks, summary),
        })
    }
}

/// The move without its number and remarks. Text with none or several stays whole, and is refused as no move.
fn only_move(written: &str) -> &str {
    let mut moves = split_moves(written);
    moves
        .next()
        .filter(|_| moves.next().is_none())
        .unwrap_or(written)
}

fn summary(
    san: &str,
    verdict: Verdict,
    asked: u32,
    name: impl Fn(shakmaty::Move) -> String,
) -> String {
    let asked_in_words = number(asked as usize);
    match verdict {
        Verdict::Checkmate => format!("{san} is checkmate."),
        Verdict::Stalemate => format!("{san} is stalemate, not mate."),
        Verdict::MateFollows { mate_in, reply } => {
            format!(
                "{san} forces mate in {}, and {} is the longest defence.",
                number(mate_in as usize),
                name(reply)
            )
        }
        Verdict::MateWithin { mate_within, reply } => format!(
            "{san} forces mate within {}, and {} is the toughest defence found.",
            number(mate_within as usize),
            name(reply)
        ),
        Verdict::Refuted { reply } if asked == 1 => {
            format!("{san} is not mate: {} answers it.", name(reply))
        }
        Verdict::Refuted { reply } => format!(
            "{san} does not force mate in {asked_in_words}: {} holds.",
            name(reply)
        ),
        Verdict::Unknown => format!(
            "Time ran out before it was clear whether {san} forces mate in {asked_in_words}."
        ),
    }
}
