//! The POST routes: read the body, choose where the work runs, send the answer.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::http::header::{ACCEPT, CONTENT_TYPE, VARY};
use axum::response::Response;

use super::body::{self, Size};
use super::budget::Held;
use super::reply::{JSON, PLAIN_TEXT, with_type};
use super::{App, Shared, text};
use crate::fault::{Code, Fault};
use crate::judge::{Cases, JudgeProblem, MANGLED_UTF16};
use crate::question::batch::Batch;
use crate::question::decode::to_text;
use crate::question::explained::ExplainedCases;
use crate::question::{Asked, Context, Entry, to_json};
use crate::words::{list, quoted};

/// A question up to this size takes so little time that handing it to a worker would cost more.
const INLINE_BYTES: usize = 8 << 10;
/// How long a large body or a picture waits for a worker.
pub const JOB_PATIENCE: Duration = Duration::from_secs(10);

impl App {
    async fn inline_if_small<T: Send + 'static>(
        &'static self,
        bytes: usize,
        work: impl FnOnce(&Context) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        if bytes <= INLINE_BYTES {
            work(&self.context())
        } else {
            self.on_worker(None, work).await
        }
    }

    async fn finish<T: Send + 'static>(
        &'static self,
        outcome: Outcome<T>,
        search: impl FnOnce(T, &Context) -> Result<Bytes, Fault> + Send + 'static,
    ) -> Result<Response, Fault> {
        let answer = match outcome {
            Outcome::Answered(answer) => answer,
            Outcome::NeedsSearch(request, time) => {
                self.on_worker(Some(time), |context| search(request, context))
                    .await?
            }
        };
        Ok(with_type(JSON, answer))
    }

    /// A search's time in the queue counts against its own deadline.
    async fn on_worker<T: Send + 'static>(
        &'static self,
        search_time: Option<Duration>,
        work: impl FnOnce(&Context) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let context = self.context();
        let (pool, patience) =
            search_time.map_or((&self.jobs, JOB_PATIENCE), |time| (&self.searches, time));
        Box::pin(pool.run(patience, move |abandoned| {
            work(&Context {
                abandoned,
                ..context
            })
        }))
        .await
    }
}

/// What comes of reading a request. Only a search is passed on, so that the long queue for
/// ordinary work holds nothing but bodies, which the budget counts.
enum Outcome<T> {
    Answered(Bytes),
    NeedsSearch(T, Duration),
}

pub async fn ask(
    app: &'static App,
    entry: &'static Entry,
    request: Request,
) -> Result<Response, Fault> {
    let body = body::read(app, request.into_body(), Size::Question).await?;
    let answer =
        |asked: Box<dyn Asked>, context: &Context| app.budget.hold_answer(asked.answer(context)?);
    let outcome = app.inline_if_small(body.as_ref().len(), move |context| {
        let asked = (entry.read)(&to_text(body.as_ref())?)?;
        Ok(match asked.search_time(context.limits) {
            Some(time) => Outcome::NeedsSearch(asked, time),
            None => Outcome::Answered(answer(asked, context)?),
        })
    });
    app.finish(outcome.await?, answer).await
}

pub async fn batch(State(app): Shared, request: Request) -> Result<Response, Fault> {
    let body = body::read(app, request.into_body(), Size::Bulk).await?;
    let answer = |batch: Batch, context: &Context| app.budget.hold_answer(batch.answer(context));
    let outcome = app.on_worker(None, move |context| {
        let json = to_text(body.as_ref())?;
        let batch = Batch::read(&json, context.limits)?;
        Ok(match batch.search_time(context.limits) {
            Some(time) => Outcome::NeedsSearch(body, time),
            None => Outcome::Answered(answer(batch, context)?),
        })
    });
    let search = move |body: Held, context: &Context| {
        answer(
            Batch::read(&to_text(body.as_ref())?, context.limits)?,
            context,
        )
    };
    app.finish(outcome.await?, search).await
}

pub async fn judge(State(app): Shared, request: Request) -> Result<Response, Fault> {
    let (head, body) = request.into_parts();
    let problem = judge_problem(head.uri.path().rsplit('/').next().unwrap_or_default())?;
    let body = body::read(app, body, Size::Bulk).await?;
    // Of big-endian UTF-16, curl -d sends the mark and nothing else, which would pass for an empty text.
    if body.as_ref() == b"\xfe\xff" && head.headers.contains_key(CONTENT_TYPE) {
        return Err(Code::InvalidJudgeInput.because(format!(
            "The body is only a byte order mark. {MANGLED_UTF16}"
        )));
    }
    let explain = prefers_json(&head.headers);
    let output = app.inline_if_small(body.as_ref().len(), move |context| {
        app.budget
            .hold_answer(judge_text(problem, body, explain, context)?)
    });
    let mut response = with_type(if explain { JSON } else { PLAIN_TEXT }, output.await?);
    response.headers_mut().insert(VARY, text("accept"));
    Ok(response)
}

pub fn judge_problem(name: &str) -> Result<JudgeProblem, Fault> {
    JudgeProblem::ALL
        .into_iter()
        .find(|problem| problem.name() == name)
        .ok_or_else(|| {
            let known = list(JudgeProblem::ALL.map(JudgeProblem::name), "or");
            Code::NotFound.because(format!(
                "There is no judge problem {}. Choose {known}.",
                quoted(name)
            ))
        })
}

fn judge_text(
    problem: JudgeProblem,
    body: Held,
    explain: bool,
    context: &Context,
) -> Result<Vec<u8>, Fault> {
    let cases = Cases::new(problem, body.as_ref());
    if explain {
        Ok(to_json(&ExplainedCases::new(cases, context)?))
    } else {
        cases.output(|| context.is_abandoned())
    }
}

/// A tie gives text: axios, for one, accepts both alike.
fn prefers_json(headers: &HeaderMap) -> bool {
    let ranges = || {
        headers
            .get_all(ACCEPT)
            .iter()
            .filter_map(|value| value.to_str().ok())
            .flat_map(|value| value.split(','))
    };
    let weight_of = |name: &str| {
        ranges().find_map(|range| {
            let mut parts = range.split(';').map(str::trim);
            parts
                .next()
                .filter(|media| media.eq_ignore_ascii_case(name))?;
            Some(
                parts
                    .find_map(|part| {
                        part.strip_prefix(['q', 'Q'])?
                            .strip_prefix('=')?
                            .parse()
                            .ok()
                    })
                    .unwrap_or(1.0),
            )
        })
    };
    let weight = |most_specific_first: [&str; 3]| {
        most_specific_first
            .into_iter()
            .find_map(weight_of)
            .unwrap_or(0.0_f32)
    };
    weight([JSON, "application/*", "*/*"]) > weight(["text/plain", "text/*", "*/*"])
}
