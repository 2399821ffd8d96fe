//! `POST /judge/{problem}/compare`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::explain::CaseAnswer;
use super::worded;
use crate::error::{Error, WordedWarning};
use crate::judge::{Case, Comparison, Difference, JudgeProblem};
use crate::question::Context;
use crate::question::request::decode::from_json;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CompareRequest {
    /// The judge's input.
    #[schema(example = "2\nRb2 Wh8\nWa1\n")]
    input: String,
    /// What the contestant's program printed for it. Every character counts, except the kind of
    /// line ending and the one after the last line.
    #[schema(example = "SIM\n")]
    output: String,
}

#[derive(Serialize, ToSchema)]
pub struct CompareAnswer {
    /// The result in plain English, with the cause if one explains nearly all differences.
    summary: String,
    /// How many cases the input has.
    cases: usize,
    /// How many lines the output has.
    output_lines: usize,
    /// The number of differences. Lines are compared in order, unless aligning them explains the
    /// output much better. Then it is the fewest wrong, missing and extra lines: exactly so up to
    /// 100, and perhaps a few more beyond that.
    total: usize,
    /// The first 100, in order.
    differences: Vec<ExplainedDifference>,
    /// About the input.
    warnings: Vec<WordedWarning>,
}

/// What does not apply to its kind is `null`.
#[derive(Serialize, ToSchema)]
#[schema(as = Difference)]
struct ExplainedDifference {
    kind: DifferenceKind,
    /// The case's number, from 1.
    #[schema(required)]
    case: Option<u64>,
    /// The line's number in the output, from 1.
    #[schema(required)]
    output_line: Option<usize>,
    /// The judge's line.
    #[schema(required)]
    expected: Option<String>,
    /// The program's line.
    #[schema(required)]
    got: Option<String>,
    /// The case alone, as valid judge input.
    #[schema(required)]
    input: Option<String>,
    /// The board field of a FEN. If pieces share a square, it shows one of them.
    #[schema(required)]
    board: Option<String>,
    #[schema(required)]
    answer: Option<CaseAnswer>,
}

/// `missing`: a case has no line. `extra`: a line has no case.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum DifferenceKind {
    Wrong,
    Missing,
    Extra,
}

impl CompareAnswer {
    pub fn new(problem: JudgeProblem, json: &str, context: &Context) -> Result<Self, Error> {
        let request: CompareRequest = from_json(json)?;
        let stop = || context.budgets.is_cancelled();
        // Any output can be compared, so an error is in the input.
        let comparison = Comparison::new(problem, request.input.as_bytes(), &request.output, stop)
            .map_err(|error| error.placed().at("/input"))?;
        let listed = &comparison.differences;
        let explained = |difference| ExplainedDifference::new(problem, difference, context);
        Ok(Self {
            summary: comparison.summary,
            cases: comparison.cases,
            output_lines: comparison.printed_lines,
            total: comparison.total,
            differences: listed.iter().map(explained).collect(),
            warnings: worded(comparison.warnings, context),
        })
    }
}

impl ExplainedDifference {
    fn new(problem: JudgeProblem, difference: &Difference, context: &Context) -> Self {
        let case = difference.case.as_ref();
        let line = difference.line.as_ref();
        Self {
            kind: match (case, line) {
                (Some(_), Some(_)) => DifferenceKind::Wrong,
                (_, None) => DifferenceKind::Missing,
                (None, _) => DifferenceKind::Extra,
            },
            case: case.map(|case| case.number),
            output_line: line.map(|line| line.number),
            expected: case.map(Case::output),
            got: line.map(|line| line.text.clone()),
            input: case.map(|case| case.input(problem)),
            board: case.map(|case| case.pieces.board().to_string()),
            answer: case.map(|case| CaseAnswer::new(&case.pieces, context)),
        }
    }
}
