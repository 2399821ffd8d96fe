//! Each case of a judge's input, beside the answer of its JSON question.

use serde::Serialize;
use utoipa::ToSchema;

use super::query::ExplainQuery;
use super::worded;
use crate::error::{Error, WordedWarning};
use crate::json::to_json;
use crate::judge::{Case, Cases, JudgeError, JudgeProblem, Pieces, king_and_queen};
use crate::limits::too_large;
use crate::output::Output;
use crate::question::{CheckmateCheckAnswer, Context, KnightEscapesAnswer, MateCountAnswer};

#[derive(Serialize, ToSchema)]
pub struct ExplainedCases {
    /// How many cases the whole text has.
    total: u64,
    /// All of them, or those that `first` and `count` choose.
    cases: Vec<ExplainedCase>,
    warnings: Vec<WordedWarning>,
}

#[derive(Serialize, ToSchema)]
struct ExplainedCase {
    /// Its number, from 1.
    case: u64,
    /// The line of its first token.
    line: u64,
    /// The judge's line, without its line feed.
    output: String,
    /// The board field of a FEN. If pieces share a square, it shows one of them.
    board: String,
    answer: CaseAnswer,
}

/// What the problem's JSON question answers.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum CaseAnswer {
    MateCount(MateCountAnswer),
    KnightEscapes(KnightEscapesAnswer),
    CheckmateCheck(CheckmateCheckAnswer),
}

impl ExplainedCases {
    pub fn write(
        problem: JudgeProblem,
        text: &[u8],
        query: &ExplainQuery,
        context: &Context,
        output: &mut dyn Output,
    ) -> Result<(), Error> {
        let numbers = query.numbers()?;
        let most = context.limits.max_items;
        let mut reader = Cases::new(problem, text);
        let mut chosen = Vec::new();
        while let Some(case) = reader.next_case().map_err(JudgeError::placed)? {
            if case.number.is_multiple_of(1024) && context.budgets.is_cancelled() {
                break;
            }
            if !numbers.contains(&case.number) {
                continue;
            }
            if chosen.len() == most {
                let unit = "cases explained as JSON";
                return Err(too_large("The text", most, unit, "max-items"));
            }
            chosen.push(case.clone());
        }
        let explained = |case| Ok(to_json(&ExplainedCase::new(case, context)));
        let answer = Self {
            total: reader.last.number,
            cases: Vec::new(),
            warnings: worded(reader.warnings, context),
        };
        output.write_json_list(&answer, chosen.iter().map(explained))
    }
}

impl ExplainedCase {
    fn new(case: &Case, context: &Context) -> Self {
        Self {
            case: case.number,
            line: case.line,
            output: case.output(),
            board: case.pieces.board().to_string(),
            answer: CaseAnswer::new(&case.pieces, context),
        }
    }
}

impl CaseAnswer {
    pub fn new(pieces: &Pieces, context: &Context) -> Self {
        match pieces {
            Pieces::KingAndQueen(squares) => {
                let answer = MateCountAnswer::of_pieces(king_and_queen(*squares), context);
                Self::MateCount(answer)
            }
            Pieces::KnightAndPawns { knight, pawns } => {
                let squares = pawns.iter().copied().collect();
                let answer = KnightEscapesAnswer::of_pieces(*knight, squares, pawns.len(), context);
                Self::KnightEscapes(answer)
            }
            Pieces::LoneKing { king, black } => {
                let answer = CheckmateCheckAnswer::of_pieces(*king, black.board(), context);
                Self::CheckmateCheck(answer)
            }
        }
    }

    /// The answer in one sentence.
    pub fn summary(&self) -> String {
        let json = serde_json::to_value(self).unwrap_or_default();
        json["summary"].as_str().unwrap_or_default().into()
    }
}
