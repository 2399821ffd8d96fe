//! The three problems.

use clap::ValueEnum;
use serde::Deserialize;
use utoipa::ToSchema;

use super::pieces::Pieces;
use super::scanner::{Misread, Scanner};
use super::{checkmate_check, knight_escapes, mate_count};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(description = "Whose format the text is in.")]
pub enum JudgeProblem {
    /// Petrozavodsk Summer 2003, problem 0156
    MateCount,
    /// beecrowd 1147
    KnightEscapes,
    /// beecrowd 1206
    CheckmateCheck,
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
    pub(super) fn read_case(self, scanner: &mut Scanner) -> Result<Option<Pieces>, Misread> {
        match self {
            Self::MateCount => mate_count::read(scanner).map(Some),
            Self::KnightEscapes => knight_escapes::read(scanner),
            Self::CheckmateCheck => checkmate_check::read(scanner).map(Some),
        }
    }
}
