//! `chess-arbiter review`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::failure::Failure;
use super::pipeline::{Jobs, Pipeline};
use crate::notation::{GameText, Games, PieceLetters};

#[derive(Args)]
pub struct Review {
    /// A PGN file of any number of games [default: standard input]
    file: Option<PathBuf>,
    /// The language of the piece letters in the moves
    #[arg(long, value_name = "LANGUAGE", default_value = "en")]
    piece_letters: PieceLetters,
    #[command(flatten)]
    jobs: Jobs,
}

impl Review {
    pub fn run(self) -> Result<(), Failure> {
        let (mut pipeline, source) = Pipeline::open(self.file.as_deref())?;
        let letters = self.piece_letters;
        let results = pipeline.start(Games::open(source), self.jobs, move |text: GameText| {
            let error = text.read(letters.into()).err();
            json!({"game": text.number, "line": text.line, "tags": text.tags(), "error": error})
        })?;
        while !pipeline.is_closed()
            && let Some(row) = pipeline.next(&results)?
        {
            pipeline.print_json_line(&row)?;
        }
        Ok(())
    }
}
