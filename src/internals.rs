//! Entry points for this repository's benchmarks and fuzz targets. Not a stable API.

use crate::diagram::Diagram;
use crate::judge::{Cases, JudgeProblem};
use crate::limits::Limits;
use crate::puzzle::{Finding, PuzzleFile, Uniqueness};
use crate::question::decode::to_text;
use crate::question::{Context, Entry};

/// The answer to a JSON question, or the error's detail.
pub fn ask(question: &str, body: &[u8]) -> Result<Vec<u8>, String> {
    let entry = Entry::named(question).ok_or("no such question")?;
    let asked = to_text(body).and_then(|json| (entry.read)(&json));
    asked
        .and_then(|asked| asked.answer(&Context::new(Limits::defaults(), "")))
        .map_err(|fault| fault.detail)
}

/// Each judge's output for one text, or the error's detail.
pub fn judge(text: &[u8]) -> [Result<Vec<u8>, String>; 3] {
    JudgeProblem::ALL.map(|problem| {
        Cases::new(problem, text)
            .output(|| false)
            .map_err(|fault| fault.detail)
    })
}

/// Reads a puzzle file without searching, and counts its rows.
pub fn read_puzzles(file: &[u8]) -> std::io::Result<usize> {
    let letters = crate::notation::PieceLetters::En;
    let solver = crate::chess::Solver::new().stop_when(&|| true);
    let mut count = 0;
    for row in PuzzleFile::open(file, letters)?.rows {
        Finding::of(row?, letters, Uniqueness::Key, solver);
        count += 1;
    }
    Ok(count)
}

/// Every mate in one, from FEN to SAN.
pub fn mates_in_san(fen: &str) -> Option<Vec<String>> {
    let position = crate::notation::read_fen(fen)
        .and_then(|fields| fields.repair(false).into_game())
        .ok()?
        .position;
    let san = |mate| shakmaty::san::SanPlus::from_move(position.clone(), mate).to_string();
    Some(
        crate::chess::mates_in_one(&position)
            .into_iter()
            .map(san)
            .collect(),
    )
}

/// The picture for a `/board.png` query.
pub fn png(query: &str) -> Option<Vec<u8>> {
    Diagram::from_query(query, Limits::defaults())
        .ok()
        .map(|diagram| diagram.to_png())
}
