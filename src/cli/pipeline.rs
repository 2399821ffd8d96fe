//! What `audit` and `review` share: one thread reads items, workers take them, and the results
//! are printed in the input's order.
//!
//! Written by hand: pariter waits for more input before it yields a result, and panics when a
//! thread cannot start; rayon's `par_bridge` loses the order.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::failure::{Failure, UNUSABLE, warn};
use super::input::{Input, Source};
use crate::limits::cores;

/// Items read but not yet printed. It bounds memory, and lets the others go on past a slow one.
const WINDOW: usize = 1024;
/// More workers would only take memory, and time from each other's searches.
const MOST_JOBS_A_CORE: usize = 4;
/// Results that come sooner than this after one another are printed together.
const PRINT_DELAY: Duration = Duration::from_millis(20);

#[derive(Args, Clone, Copy)]
pub struct Jobs {
    /// Searches at once, at most four for each core [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    fn count(self) -> usize {
        let asked = self.jobs.map_or_else(cores, usize::from);
        asked.min(MOST_JOBS_A_CORE * cores())
    }
}

/// For each item, in the input's order, the channel on which its result will arrive.
pub struct Results<U>(Receiver<io::Result<Receiver<U>>>);

/// Standard output and the progress bar, which goes when this is dropped.
pub struct Pipeline {
    name: String,
    is_file: bool,
    progress: ProgressBar,
    done: u64,
    /// `None` once the pipe is closed.
    output: Option<BufWriter<Stdout>>,
}

impl Pipeline {
    /// Reading from the source moves the progress bar.
    pub fn open(path: Option<&Path>) -> Result<(Self, Source), Failure> {
        let input = Input::open(path)?;
        let progress = progress_bar(input.bytes);
        let source = Box::new(progress.wrap_read(input.source));
        let pipeline = Self {
            name: input.name,
            is_file: input.bytes.is_some(),
            progress,
            done: 0,
            output: Some(BufWriter::new(io::stdout())),
        };
        Ok((pipeline, source))
    }

    /// The threads are not joined: a command that stops early does not wait for them.
    pub fn start<T: Send + 'static, U: Send + 'static>(
        &self,
        items: impl Iterator<Item = io::Result<T>> + Send + 'static,
        jobs: Jobs,
        work: impl Fn(T) -> U + Clone + Send + 'static,
    ) -> Result<Results<U>, Failure> {
        let (add_task, tasks) = sync_channel::<(T, SyncSender<U>)>(WINDOW);
        let tasks = Arc::new(Mutex::new(tasks));
        for _ in 0..jobs.count() {
            let tasks = Arc::clone(&tasks);
            let work = work.clone();
            let next_task = move || tasks.lock().ok()?.recv().ok();
            spawn(move || {
                while let Some((item, deliver)) = next_task() {
                    let _ = deliver.send(work(item));
                }
            })?;
        }
        let (add_result, results) = sync_channel(WINDOW);
        spawn(move || {
            for item in items {
                let (deliver, result) = sync_channel(1);
                let queued = item.map(|item| add_task.send((item, deliver)));
                let has_failed = queued.is_err();
                if add_result.send(queued.map(|_| result)).is_err() || has_failed {
                    break;
                }
            }
        })?;
        Ok(Results(results))
    }

    /// `None` after the last result, by when everything is printed.
    pub fn next<U>(&mut self, results: &Results<U>) -> Result<Option<U>, Failure> {
        let Some(queued) = self.wait_for(&results.0)? else {
            return Ok(None);
        };
        let channel = queued.map_err(|error| self.unreadable(&error))?;
        let lost = || Failure::new(UNUSABLE, "a worker failed; please report this as a bug");
        let result = self.wait_for(&channel)?.ok_or_else(lost)?;
        self.done += 1;
        if !self.progress.is_hidden() {
            self.progress.set_message(self.done.to_string());
        }
        Ok(Some(result))
    }

    /// Prints what is buffered before any real wait, and at the end.
    fn wait_for<T>(&mut self, channel: &Receiver<T>) -> Result<Option<T>, Failure> {
        if let Ok(ready) = channel.recv_timeout(PRINT_DELAY) {
            return Ok(Some(ready));
        }
        self.write(BufWriter::flush)?;
        Ok(channel.recv().ok())
    }

    /// A closed pipe is no failure here: ask `is_closed`.
    pub fn print(&mut self, text: &[u8]) -> Result<(), Failure> {
        self.write(|output| output.write_all(text))
    }

    pub fn print_json_line(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        self.write(|output| Ok(serde_json::to_writer(output, value)?))?;
        self.print(b"\n")
    }

    fn write(
        &mut self,
        write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        match self.output.as_mut().map(write) {
            Some(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => self.output = None,
            Some(Err(error)) => return Err(Failure::of_output(&error)),
            _ => {}
        }
        Ok(())
    }

    /// Whether the reader of the output has gone, as `head` does.
    pub fn is_closed(&self) -> bool {
        self.output.is_none()
    }

    /// Whether the input is a regular file, and so sure to end.
    pub fn is_file(&self) -> bool {
        self.is_file
    }

    pub fn warn(&self, warning: impl std::fmt::Display) {
        self.progress.suspend(|| warn(warning));
    }

    pub fn unreadable(&self, error: &io::Error) -> Failure {
        Failure::new(UNUSABLE, format!("cannot read {}: {error}", self.name))
    }
}

impl Drop for Pipeline {
    fn drop(&mut self) {
        self.progress.finish_and_clear();
    }
}

fn spawn(work: impl FnOnce() + Send + 'static) -> Result<(), Failure> {
    let failure = |error| format!("cannot start a thread: {error}. Lower --jobs");
    match thread::Builder::new().spawn(work) {
        Ok(_) => Ok(()),
        Err(error) => Err(Failure::new(UNUSABLE, failure(error))),
    }
}

/// Drawn only on a terminal, and not where the results go to the same screen.
fn progress_bar(bytes: Option<u64>) -> ProgressBar {
    if io::stdout().is_terminal() || !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let template = match bytes {
        Some(_) => "{wide_bar} {percent}% read, {msg} done, {elapsed}",
        None => "{spinner} {bytes} read, {msg} done, {elapsed}",
    };
    let bar = bytes.map_or_else(ProgressBar::new_spinner, ProgressBar::new);
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    bar.enable_steady_tick(Duration::from_millis(200));
    bar.with_message("0")
}
