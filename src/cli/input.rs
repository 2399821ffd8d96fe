//! The file that a command reads, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::failure::{Failure, UNUSABLE, report};

pub type Source = Box<dyn Read + Send>;

pub struct Input {
    pub name: String,
    /// The size of a regular file.
    pub bytes: Option<u64>,
    pub source: Source,
}

impl Input {
    /// Standard input for no path, or for `-`.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != "-") else {
            if io::stdin().is_terminal() {
                report("Reading standard input; end it with Ctrl-D.");
            }
            return Ok(Self {
                name: "standard input".into(),
                bytes: None,
                source: Box::new(io::stdin()),
            });
        };
        let name = path.display().to_string();
        let file = File::open(path)
            .map_err(|error| Failure::new(UNUSABLE, format!("cannot open {name}: {error}")))?;
        let metadata = file.metadata().ok().filter(|metadata| metadata.is_file());
        Ok(Self {
            name,
            bytes: metadata.map(|metadata| metadata.len()),
            source: Box::new(file),
        })
    }
}
