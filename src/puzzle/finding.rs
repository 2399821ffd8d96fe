//! What the audit prints for one row.

use serde::Serialize;

use super::claim::{Claim, NoClaim, with_warnings};
use super::epd;
use super::proof::{Proof, Uniqueness};
use super::row::{Content, Row};
use super::status::Status;
use crate::chess::Solver;
use crate::notation::{GameText, PieceLetters, read_epd};

#[derive(Debug, Serialize)]
pub struct Finding {
    id: Option<String>,
    line: u64,
    pub status: Status,
    pub claimed: Option<u32>,
    #[serde(flatten)]
    proof: Proof,
    pub detail: String,
}

impl Finding {
    pub fn of(row: Row, letters: PieceLetters, uniqueness: Uniqueness, solver: Solver) -> Self {
        let (id, claim) = read(row.content, letters);
        let claimed = claim.as_ref().ok().map(|claim| claim.mate_in);
        let mut proof = Proof::default();
        let ruling = match claim {
            Err(NoClaim::Invalid(detail)) => Status::Invalid.because(detail),
            Err(NoClaim::Skipped(detail)) => Status::Skipped.because(detail),
            Ok(claim) => {
                let ruling = proof.rule(&claim, uniqueness, solver);
                let detail = with_warnings(ruling.detail, &claim.warnings);
                ruling.status.because(detail)
            }
        };
        Self {
            id,
            line: row.line,
            status: ruling.status,
            claimed,
            proof,
            detail: ruling.detail,
        }
    }
}

/// A row has its id even where it has no claim.
fn read(content: Content, letters: PieceLetters) -> (Option<String>, Result<Claim, NoClaim>) {
    match content {
        Content::Cells(cells) => (cells.id.clone(), Claim::of_cells(&cells, letters)),
        Content::Epd(text) => {
            let line = read_epd(&text);
            (
                epd::read_id(&line.operations),
                epd::read_claim(line, letters),
            )
        }
        Content::Pgn(game) => (event(&game), Claim::of_game(&game, letters)),
        Content::Unreadable { id, detail } => (id, Err(NoClaim::Invalid(detail))),
    }
}

fn event(game: &GameText) -> Option<String> {
    let mut tags = game.tags().into_iter();
    let (_, event) = tags.find(|(name, _)| name.eq_ignore_ascii_case("Event"))?;
    Some(event).filter(|event| !matches!(event.trim(), "" | "?"))
}
