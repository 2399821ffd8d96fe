//! The contest judges' text formats: cases in, the judge's exact lines out.

mod checkmate_check;
mod hint;
mod knight_escapes;
mod mate_count;
mod scanner;
#[cfg(test)]
mod tests;

use std::io::Read;

use clap::ValueEnum;
use shakmaty::{Bitboard, Board, Square};

use crate::chess::{KingAndQueen, KingSafety, Knight};
use crate::fault::{Code, Fault, Warning};
pub use hint::MANGLED_UTF16;
use scanner::{Misread, Scanner};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum JudgeProblem {
    /// Petrozavodsk Summer 2003, problem 0156
    MateCount,
    /// beecrowd 1147
    KnightEscapes,
    /// beecrowd 1206
    CheckmateCheck,
}

/// What one case puts on the board.
#[derive(Debug, Clone)]
pub enum Pieces {
    KingAndQueen(KingAndQueen),
    KnightAndPawns {
        knight: Square,
        pawns: Bitboard,
        pawn_count: usize,
    },
    LoneKing {
        king: Square,
        black: Board,
    },
}

#[derive(Debug, Clone)]
pub struct Case {
    pub number: u64,
    /// The line of its first token.
    pub line: u64,
    pub pieces: Pieces,
}

impl JudgeProblem {
    pub const ALL: [Self; 3] = [Self::MateCount, Self::KnightEscapes, Self::CheckmateCheck];

    pub fn name(self) -> &'static str {
        match self {
            Self::MateCount => "mate-count",
            Self::KnightEscapes => "knight-escapes",
            Self::CheckmateCheck => "checkmate-check",
        }
    }

    /// `None` where the text says that it has ended.
    #[inline]
    fn read_case(self, scanner: &mut Scanner) -> Result<Option<Pieces>, Misread> {
        match self {
            Self::MateCount => mate_count::read(scanner).map(Some),
            Self::KnightEscapes => knight_escapes::read(scanner),
            Self::CheckmateCheck => checkmate_check::read(scanner).map(Some),
        }
    }
}

impl Pieces {
    /// Of pieces that share a square, one is left out.
    pub fn board(&self) -> Board {
        match self {
            Self::KingAndQueen(pieces) => pieces.crowded_board(),
            Self::KnightAndPawns { knight, pawns, .. } => {
                Knight::among_pawns(*knight, *pawns).board().clone()
            }
            Self::LoneKing { king, black } => KingSafety::of_lone_king(*king, black.clone())
                .board()
                .clone(),
        }
    }
}

impl Case {
    /// Appends the judge's line, with its line feed.
    #[inline]
    pub fn write_output(&self, output: &mut Vec<u8>) {
        match &self.pieces {
            Pieces::KingAndQueen(pieces) => mate_count::write(pieces, output),
            Pieces::KnightAndPawns { knight, pawns, .. } => {
                knight_escapes::write(self.number, *knight, *pawns, output)
            }
            Pieces::LoneKing { king, black } => checkmate_check::write(*king, black, output),
        }
    }
}

/// The cases of one text, read in constant memory.
pub struct Cases<'a> {
    problem: JudgeProblem,
    scanner: Scanner<'a>,
    read: u64,
    /// Complete once the cases have run out.
    pub warnings: Vec<Warning>,
}

impl<'a> Cases<'a> {
    pub fn new(problem: JudgeProblem, text: impl Read + 'a) -> Self {
        Self {
            problem,
            scanner: Scanner::new(text),
            read: 0,
            warnings: Vec::new(),
        }
    }

    /// Not to be called again after `None` or an error.
    #[inline]
    pub fn next_case(&mut self) -> Result<Option<Case>, Fault> {
        let read = if self.scanner.skip_blanks() {
            let (number, line) = (self.read + 1, self.scanner.line());
            self.read = number;
            match self.problem.read_case(&mut self.scanner) {
                Ok(Some(pieces)) => {
                    return Ok(Some(Case {
                        number,
                        line,
                        pieces,
                    }));
                }
                Ok(None) => {
                    self.warnings
                        .extend(knight_escapes::trailing_text(&mut self.scanner));
                    Ok(None)
                }
                Err(misread) => Err(self.fault(*misread)),
            }
        } else {
            Ok(None)
        };
        // To the scanner a failed read looks like the end of the text.
        let unreadable =
            |error| Code::InvalidJudgeInput.because(format!("The input cannot be read: {error}."));
        self.scanner
            .take_read_error()
            .map_or(read, |error| Err(unreadable(error)))
    }

    /// The judge's whole output, or as much as there was when `stop` turned true.
    pub fn output(mut self, stop: impl Fn() -> bool) -> Result<Vec<u8>, Fault> {
        let mut output = Vec::new();
        while let Some(case) = self.next_case()?.filter(|_| !stop()) {
            case.write_output(&mut output);
        }
        Ok(output)
    }

    #[cold]
    fn fault(
        &self,
        scanner::Mismatch {
            line,
            column,
            found,
            expected,
        }: scanner::Mismatch,
    ) -> Fault {
        let (case, hint) = (self.read, hint::about(self.problem, self.scanner.opening()));
        let detail = format!(
            "Line {line}, column {column}, case {case}: found {found}, expected {expected}.{hint}"
        );
        let mut fault = Code::InvalidJudgeInput
            .because(detail)
            .on_line(line, column);
        fault.case = Some(case);
        fault
    }
}
