//! What all requests share.

use axum::body::Bytes;
use axum::extract::State;
use axum::response::Response;
use tower_http::cors::AllowOrigin;
use tracing_appender::non_blocking::ErrorCounter;

use super::metrics::Metrics;
use super::reply::with_type;
use crate::chess::EndgameTables;
use crate::error::{Caller, Error};
use crate::limits::Limits;
use crate::output::Output;
use crate::question::Context;
use crate::scheduler::{Buffer, Lane, Memory, Scheduler, Task};

#[derive(Default)]
pub struct Settings {
    pub limits: Limits,
    /// What the URLs of pictures start with: empty, or a URL with no trailing slash.
    pub public_url: String,
    pub cors_origins: AllowOrigin,
    pub access_log: bool,
    pub dropped_log_lines: Option<ErrorCounter>,
}

/// It lives as long as the process, so handlers hold a plain reference.
pub struct App {
    pub settings: Settings,
    pub scheduler: Scheduler,
    pub endgame_tables: EndgameTables,
    pub metrics: Metrics,
}

pub type AppState = State<&'static App>;

impl App {
    pub fn new(settings: Settings) -> &'static Self {
        Box::leak(Box::new(Self {
            scheduler: Scheduler::new(&settings.limits),
            endgame_tables: EndgameTables::new(settings.limits.endgame_cache_bytes),
            metrics: Metrics::default(),
            settings,
        }))
    }

    pub fn limits(&self) -> &Limits {
        &self.settings.limits
    }

    /// Runs `work` in `lane`, and answers with what it writes.
    pub async fn respond(
        &'static self,
        lane: Lane,
        content_type: &'static str,
        work: impl Fn(&Context, &mut dyn Output) -> Result<(), Error> + Send + 'static,
    ) -> Result<Response, Error> {
        let body = self.scheduler.run(lane, move |task| {
            let context = Context {
                limits: self.limits(),
                public_url: &self.settings.public_url,
                caller: Caller::Api,
                endgame_tables: &self.endgame_tables,
                budgets: Box::new(task),
            };
            let mut body = ResponseBody {
                task,
                memory: &self.scheduler.memory,
                buffer: Buffer::default(),
            };
            work(&context, &mut body)?;
            Ok(Bytes::from(body.buffer))
        });
        Ok(with_type(content_type, body.await?))
    }
}

struct ResponseBody<'a> {
    task: &'a Task,
    memory: &'static Memory,
    buffer: Buffer,
}

impl Output for ResponseBody<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.task.check()?;
        self.memory.append_to_answer(&mut self.buffer, bytes)
    }

    fn reserve(&mut self, bytes: usize) -> Result<(), Error> {
        Ok(self.memory.reserve_for_answer(&mut self.buffer, bytes)?)
    }
}
