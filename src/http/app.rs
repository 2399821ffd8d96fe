//! What all requests share, and the one rule by which their work is scheduled.

use std::marker::PhantomData;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::State;
use serde::Serialize;
use tower_http::cors::AllowOrigin;
use tracing_appender::non_blocking::ErrorCounter;

use super::budget::Budget;
use super::metrics::Metrics;
use super::pool::Pool;
use super::reply::Answer;
use crate::fault::Fault;
use crate::limits::{Limits, cores};
use crate::question::{Context, Lane, to_json};

const JOB_QUEUE_PER_CORE: usize = 64;
const JOB_PATIENCE: Duration = Duration::from_secs(10);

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
    pub searches: Pool,
    /// Apart from the searches, which could keep a job waiting for their whole timeout.
    pub jobs: Pool,
    pub budget: Budget,
    pub metrics: Metrics,
}

pub type AppState = State<&'static App>;

impl App {
    pub fn new(settings: Settings) -> &'static Self {
        let limits = &settings.limits;
        Box::leak(Box::new(Self {
            searches: Pool::new("searches", limits.search_workers(), limits.search_queue()),
            jobs: Pool::new("jobs", cores(), JOB_QUEUE_PER_CORE * cores()),
            budget: Budget::new(limits.max_buffered_bytes),
            metrics: Metrics::default(),
            settings,
        }))
    }

    pub fn limits(&self) -> &Limits {
        &self.settings.limits
    }

    /// [`Self::run`] for work that gives JSON.
    pub async fn answer<T: Serialize>(
        &'static self,
        work: impl Fn(&Context) -> Result<T, Fault> + Send + Sync + 'static,
    ) -> Result<Answer<T>, Fault> {
        let json = self.run(move |context| Ok(to_json(&work(context)?)));
        Ok(Answer(json.await?, PhantomData))
    }

    /// Tries `work` at once. Only if it proves long does it wait for a worker, and start again.
    pub async fn run(
        &'static self,
        work: impl Fn(&Context) -> Result<Vec<u8>, Fault> + Send + Sync + 'static,
    ) -> Result<Bytes, Fault> {
        let arrived = Instant::now();
        let attempt = Arc::new(move |lane: Lane, abandoned: &dyn Fn() -> bool| {
            let public_url = &self.settings.public_url;
            let context = Context::in_lane(lane, self.limits(), public_url, arrived, abandoned);
            let result = work(&context);
            (result, context.needed_lane())
        });
        let (mut result, mut needed_lane) = attempt(Lane::AtOnce, &|| false);
        while let Some(lane) = needed_lane {
            let attempt = Arc::clone(&attempt);
            let again = move |abandoned: &dyn Fn() -> bool| attempt(lane, abandoned);
            let on_a_worker = match lane {
                Lane::Search { timeout } => self.searches.run(timeout, again),
                _ => self.jobs.run(JOB_PATIENCE, again),
            };
            (result, needed_lane) = Box::pin(on_a_worker).await?;
        }
        // The request's body makes room for its answer.
        drop(attempt);
        self.budget.hold_answer(result?)
    }
}
