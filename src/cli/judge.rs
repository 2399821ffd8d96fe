//! `chess-arbiter judge`

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use clap::Args;

use super::{Failure, Input, UNUSABLE, report};
use crate::judge::{Cases, JudgeProblem};

#[derive(Args)]
pub struct Judge {
    /// Whose format the text is in
    problem: JudgeProblem,
    /// The judge's input [default: standard input]
    file: Option<PathBuf>,
}

/// The lines not yet printed, and the error that printing met.
#[derive(Default)]
struct Output {
    pending: Vec<u8>,
    error: Option<io::Error>,
}

impl Output {
    fn print(&mut self) {
        if self.error.is_none() {
            self.error = io::stdout().write_all(&self.pending).err();
        }
        self.pending.clear();
    }
}

/// Prints what is pending before each read. So no answer waits for more input, and no more
/// output is held than one read's worth of cases.
struct Prompt<'a> {
    source: Box<dyn Read + Send>,
    output: &'a RefCell<Output>,
}

impl Read for Prompt<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut output = self.output.borrow_mut();
        output.print();
        if output.error.is_some() {
            Ok(0)
        } else {
            self.source.read(buffer)
        }
    }
}

impl Judge {
    pub fn run(self) -> Result<(), Failure> {
        let Input { name, source, .. } = Input::open(self.file.as_deref())?;
        let output = RefCell::new(Output::default());
        let mut cases = Cases::new(
            self.problem,
            Prompt {
                source,
                output: &output,
            },
        );
        let read = loop {
            match cases.next_case() {
                Ok(Some(case)) => case.write_output(&mut output.borrow_mut().pending),
                end => break end,
            }
        };
        output.borrow_mut().print();
        if let Some(error) = &output.borrow().error {
            return Err(Failure::of_output(error));
        }
        read.map_err(|fault| Failure::new(UNUSABLE, format!("{name}: {fault}")))?;
        cases
            .warnings
            .iter()
            .for_each(|warning| report(format_args!("chess-arbiter: warning: {}", warning.detail)));
        Ok(())
    }
}
