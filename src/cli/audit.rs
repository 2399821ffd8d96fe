//! `chess-arbiter audit`: one reader, a worker for each core, and one writer that keeps the order.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, Input, UNUSABLE, report};
use crate::chess::Solver;
use crate::limits::cores;
use crate::puzzle::{Finding, Row, Rows, Status};
use crate::question::to_json;
use crate::words::list;

/// Rows read but not yet printed. It bounds memory, and lets the other workers go on past a slow row.
const WINDOW: usize = 4096;

#[derive(Args)]
#[command(
    after_help = "Writes one JSON line for each row, and totals on standard error. Exits 0 when every row is sound, \
                        skipped or allowed, 1 otherwise, and 2 when the file cannot be read."
)]
pub struct Audit {
    /// A Lichess puzzle CSV or an EPD file [default: standard input]
    file: Option<PathBuf>,
    /// Search time for one row, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u32).range(1..))]
    timeout_ms: u32,
    /// Rows searched at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// A status that does not fail the audit; repeat it, or use commas
    #[arg(long, value_name = "STATUS", value_delimiter = ',')]
    allow: Vec<Status>,
}

type Task = (Row, SyncSender<Finding>);
/// Where each row's finding will arrive, in the file's order.
type Promises = Receiver<io::Result<Receiver<Finding>>>;

impl Audit {
    pub fn run(self) -> Result<(), Failure> {
        let Input {
            name,
            bytes,
            source,
        } = Input::open(self.file.as_deref())?;
        let unreadable = |error| Failure::new(UNUSABLE, format!("cannot audit {name}: {error}"));
        let progress = progress_bar(bytes);
        let rows = Rows::open(progress.wrap_read(source)).map_err(unreadable)?;
        if !rows.title_lines.is_empty() {
            let lines = list(
                rows.title_lines
                    .iter()
                    .map(|number| format!("line {number}")),
                "and",
            );
            progress.suspend(|| {
                report(format_args!(
                    "chess-arbiter: warning: {lines} passed over as a title"
                ))
            });
        }
        let promises = self.start(rows);

        let mut output = BufWriter::new(io::stdout().lock());
        let mut totals = BTreeMap::<Status, u64>::new();
        let mut printed = 0_u64;
        while let Some(promise) = wait_for(&promises, &mut output)? {
            let lost = || unreadable(io::Error::other("a worker failed"));
            let finding = wait_for(&promise.map_err(unreadable)?, &mut output)?.ok_or_else(lost)?;
            *totals.entry(finding.status).or_default() += 1;
            let line = to_json(&finding);
            output
                .write_all(&line)
                .and_then(|()| output.write_all(b"\n"))
                .map_err(|error| Failure::of_output(&error))?;
            printed += 1;
            if !progress.is_hidden() {
                progress.set_message(format!("row {printed}"));
            }
        }
        progress.finish_and_clear();
        report(describe(printed, &totals));
        let passes = |status: &Status| {
            matches!(status, Status::Sound | Status::Skipped) || self.allow.contains(status)
        };
        if totals.keys().all(passes) {
            Ok(())
        } else {
            Err(Failure {
                exit_code: 1,
                message: None,
            })
        }
    }

    /// The threads are not joined: after a closed pipe the process ends without waiting for them.
    fn start(&self, mut rows: Rows<'static>) -> Promises {
        let (add_task, tasks) = sync_channel::<Task>(WINDOW);
        let (promise, promises) = sync_channel(WINDOW);
        thread::spawn(move || {
            while let Some(row) = rows.next_row().transpose() {
                let (keep, finding) = sync_channel(1);
                let queued = row.map(|row| add_task.send((row, keep))).map(|_| finding);
                let failed = queued.is_err();
                if promise.send(queued).is_err() || failed {
                    break;
                }
            }
        });
        let (tasks, timeout) = (
            Arc::new(Mutex::new(tasks)),
            Duration::from_millis(self.timeout_ms.into()),
        );
        for _ in 0..self.jobs.map_or_else(cores, usize::from) {
            let tasks = Arc::clone(&tasks);
            let next_task = move || tasks.lock().ok()?.recv().ok();
            thread::spawn(move || {
                while let Some((row, keep)) = next_task() {
                    let deadline = Instant::now() + timeout;
                    let _ = keep
                        .send(row.audit(Solver::new().stop_when(&|| Instant::now() >= deadline)));
                }
            });
        }
        promises
    }
}

/// Prints what is buffered before any real wait, and at the end.
fn wait_for<T>(channel: &Receiver<T>, output: &mut impl Write) -> Result<Option<T>, Failure> {
    if let Ok(ready) = channel.recv_timeout(Duration::from_millis(20)) {
        return Ok(Some(ready));
    }
    output.flush().map_err(|error| Failure::of_output(&error))?;
    Ok(channel.recv().ok())
}

/// Drawn only on a terminal, and not where the findings go to the same screen.
fn progress_bar(bytes: Option<u64>) -> ProgressBar {
    if io::stdout().is_terminal() || !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let (bar, template) = match bytes {
        Some(bytes) => (
            ProgressBar::new(bytes),
            "{wide_bar} {percent}% read, {msg}, {elapsed}",
        ),
        None => (
            ProgressBar::new_spinner(),
            "{spinner} {bytes} read, {msg}, {elapsed}",
        ),
    };
    bar.set_style(
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
    );
    bar.enable_steady_tick(Duration::from_millis(200));
    bar.with_message("row 0")
}

fn describe(rows: u64, totals: &BTreeMap<Status, u64>) -> String {
    let total = |(status, count): (&Status, _)| {
        Some(format!(
            ", {count} {}",
            status.to_possible_value()?.get_name()
        ))
    };
    format!(
        "{rows} row{}{}",
        if rows == 1 { "" } else { "s" },
        totals.iter().rev().filter_map(total).collect::<String>()
    )
}
