//! Compares what a contestant's program printed with the judge's output.

mod alignment;
mod printed;
#[cfg(test)]
mod tests;

use super::cases::{Case, Cases};
use super::error::{JudgeError, JudgeWarning};
use super::problem::JudgeProblem;
use crate::words::counted;
use alignment::{Alignment, Edit, LineCounts, align};
use printed::{LineCode, lines};

/// A printed line is compared whole, but shown only up to this many characters.
const LONGEST_SHOWN: usize = 10_000;

#[derive(Debug)]
pub struct Comparison {
    pub cases: usize,
    pub printed_lines: usize,
    /// How many differences there are.
    pub total: usize,
    /// The first 100.
    pub differences: Vec<Difference>,
    /// About the input.
    pub warnings: Vec<JudgeWarning>,
    /// The result in plain English, with the cause if one explains nine differences in ten.
    pub summary: String,
}

/// A wrong line has both. A missing one has only its case, and an extra one no case.
#[derive(Debug)]
pub struct Difference {
    pub case: Option<Case>,
    pub line: Option<PrintedLine>,
}

#[derive(Debug)]
pub struct PrintedLine {
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl Comparison {
    /// The result means nothing once `stop` has returned true.
    pub fn new(
        problem: JudgeProblem,
        input: &[u8],
        output: &str,
        stop: impl Fn() -> bool,
    ) -> Result<Self, JudgeError> {
        let mut cases = Cases::new(problem, input);
        let mut answers = Vec::new();
        while let Some(case) = cases.next_case()? {
            answers.push(case.pieces.answer());
        }
        let is_numbered = problem == JudgeProblem::KnightEscapes;
        let expected = |line: usize| {
            let case = if is_numbered { line as u64 + 1 } else { 0 };
            LineCode::of_answer(case, answers[line])
        };
        let code = |line| LineCode::of_text(problem, line);
        let printed: Vec<_> = lines(output).map(code).collect();
        let end = LineCounts {
            expected: answers.len(),
            printed: printed.len(),
        };
        let alignment = align(end, |a, b| expected(a) == printed[b], &stop);
        let has_spaces = printed.iter().any(|&line| line != line.trimmed());
        let is_same_trimmed = |a, b: usize| expected(a) == printed[b].trimmed();
        let if_trimmed = has_spaces.then(|| align(end, is_same_trimmed, &stop).total);
        let has_one_line = lines(output).skip(1).all(|line| line.trim().is_empty());
        let one_line_cause = (has_one_line && end.expected > 1)
            .then(|| cause_of_one_line(problem, output, end))
            .flatten();
        Ok(Self {
            cases: end.expected,
            printed_lines: end.printed,
            total: alignment.total,
            differences: differences(&alignment.edits, Cases::new(problem, input), output)?,
            warnings: cases.warnings,
            summary: summary(end, &alignment, if_trimmed, one_line_cause),
        })
    }
}

/// Why an output has at most one line, for several cases.
fn cause_of_one_line(problem: JudgeProblem, output: &str, end: LineCounts) -> Option<String> {
    let longest_answer = match problem {
        JudgeProblem::KnightEscapes => "Caso de Teste #1: 0 movimento(s).",
        _ => "NAO",
    };
    if output.trim().len() >= 2 * longest_answer.len() {
        return Some(" The output is one long line: does each answer end in a line break?".into());
    }
    let lines = counted(end.printed, "line");
    (problem == JudgeProblem::MateCount).then(|| {
        format!(
            " The output has {lines}. A program for problem 0156 answers one case, from mate.in \
             to mate.out, so run it once for each case and collect its answers."
        )
    })
}

/// `if_trimmed` is the number of differences without the output's trailing spaces, if it has any.
fn summary(
    end: LineCounts,
    found: &Alignment,
    if_trimmed: Option<usize>,
    one_line_cause: Option<String>,
) -> String {
    let lines = counted(end.printed, "line");
    if end.expected == 0 {
        return format!("The input has no cases, and the output has {lines}.");
    }
    let is_nearly_all = |count: usize| count > 0 && count * 10 >= found.total * 9;
    let cause = if let Some(cause) = one_line_cause {
        cause
    } else if end.printed == 0 {
        " The output is empty.".into()
    } else if found.is_in_order && is_nearly_all(end.expected.saturating_sub(end.printed)) {
        format!(" The output stops at line {}.", end.printed)
    } else if if_trimmed == Some(0) {
        " The lines differ only in trailing spaces.".into()
    } else if let Some(left) =
        if_trimmed.filter(|&it| is_nearly_all(found.total.saturating_sub(it)))
    {
        let left = counted(left, "difference");
        format!(" Without its trailing spaces, the output would have {left}.")
    } else if end.printed != end.expected {
        format!(" The output has {lines}.")
    } else {
        String::new()
    };
    let total = counted(found.total, "difference");
    format!("Found {total} in {}.{cause}", counted(end.expected, "case"))
}

/// It reads both texts again, since keeping their cases and lines would take much memory.
fn differences(
    edits: &[Edit],
    mut cases: Cases,
    output: &str,
) -> Result<Vec<Difference>, JudgeError> {
    let mut case = |index: usize| loop {
        let case = cases.next_case()?.expect("every expected line has a case");
        if case.number > index as u64 {
            return Ok(case.clone());
        }
    };
    let mut numbered = (1..).zip(lines(output));
    let mut line = |index: usize| {
        let found = numbered.find(|&(number, _)| number > index);
        let (number, text) = found.expect("every printed line is in the output");
        let text = match text.char_indices().nth(LONGEST_SHOWN) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.into(),
        };
        PrintedLine { number, text }
    };
    let difference = |edit: &Edit| {
        Ok(Difference {
            case: edit.expected.map(&mut case).transpose()?,
            line: edit.printed.map(&mut line),
        })
    };
    edits.iter().map(difference).collect()
}
