//! Judge text with each case explained: the judge's line beside the JSON question's answer.

use serde::Serialize;
use utoipa::ToSchema;

use super::Context;
use super::checkmate_check::CheckmateCheckAnswer;
use super::knight_escapes::KnightEscapesAnswer;
use super::mate_count::MateCountAnswer;
use crate::fault::{Fault, Warning};
use crate::judge::{Case, Cases, Pieces};
use crate::limits::too_large;

#[derive(Serialize, ToSchema)]
pub struct ExplainedCases {
    cases: Vec<ExplainedCase>,
    warnings: Vec<Warning>,
}

#[derive(Serialize, ToSchema)]
struct ExplainedCase {
    /// Its number, from 1.
    case: u64,
    /// The line of its first token.
    line: u64,
    /// The judge's line, without its line feed.
    output: String,
    /// The board field of a FEN, even where pieces share a square: one of them is then left out.
    board: String,
    answer: CaseAnswer,
}

/// What the problem's JSON question answers.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum CaseAnswer {
    MateCount(MateCountAnswer),
    KnightEscapes(KnightEscapesAnswer),
    CheckmateCheck(CheckmateCheckAnswer),
}

impl ExplainedCases {
    pub fn new(mut text: Cases, context: &Context) -> Result<Self, Fault> {
        let mut cases = Vec::new();
        while let Some(case) = text.next_case()? {
            if cases.len() == context.limits.max_items {
                return Err(too_large(
                    "The text",
                    context.limits.max_items,
                    "cases explained as JSON",
                    "max-items",
                ));
            }
            cases.push(case);
        }
        Ok(Self {
            cases: cases
                .into_iter()
                .map(|case| ExplainedCase::new(case, context))
                .collect(),
            warnings: text.warnings,
        })
    }
}

impl ExplainedCase {
    fn new(case: Case, context: &Context) -> Self {
        let mut output = Vec::new();
        case.write_output(&mut output);
        let board = case.pieces.board().to_string();
        let answer = match case.pieces {
            Pieces::KingAndQueen(pieces) => {
                CaseAnswer::MateCount(MateCountAnswer::of_pieces(pieces, context))
            }
            Pieces::KnightAndPawns {
                knight,
                pawns,
                pawn_count,
            } => CaseAnswer::KnightEscapes(KnightEscapesAnswer::of_pieces(
                knight, pawns, pawn_count, context,
            )),
            Pieces::LoneKing { king, black } => {
                CaseAnswer::CheckmateCheck(CheckmateCheckAnswer::of_pieces(king, black, context))
            }
        };
        Self {
            case: case.number,
            line: case.line,
            output: String::from_utf8_lossy(&output).trim_end().into(),
            board,
            answer,
        }
    }
}
