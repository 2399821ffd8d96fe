//! The contest judges' text.

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::header::{ACCEPT, VARY};
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::error::Error;
use crate::http::app::AppState;
use crate::http::error::HttpError;
use crate::http::extract::{BulkBody, weight};
use crate::http::lanes;
use crate::http::reply::{JSON, PLAIN_TEXT};
use crate::judge::{Cases, JudgeProblem, write_cases};
use crate::query::Query;
use crate::question::judge_text::{
    self, CasesQuery, CompareAnswer, CompareRequest, ExplainQuery, ExplainedCases,
};

type ProblemPath = Result<Path<String>, PathRejection>;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct JudgeRequest {
    /// The judge's input.
    input: String,
}

/// Answer a contest judge's raw text
///
/// Gives the judge's exact output. A client that prefers JSON gets each case explained instead. The
/// body is read as JSON only if its Content-Type says so.
#[utoipa::path(post, path = "/judge/{problem}",
    params(("problem" = JudgeProblem, Path, example = "mate-count"), ExplainQuery),
    request_body(content((String = "text/plain"), (JudgeRequest = "application/json"))),
    responses((status = 200, description = "A line, or an explanation, for each case.",
        content((String = "text/plain"), (ExplainedCases = "application/json")))))]
pub async fn judge(
    State(app): AppState,
    path: ProblemPath,
    uri: Uri,
    headers: HeaderMap,
    body: BulkBody,
) -> Result<Response, Error> {
    let problem = problem(path)?;
    let response = if prefers_json(&headers) {
        let query = ExplainQuery::new(&Query::parse(uri.query().unwrap_or_default()));
        let lane = lanes::explained_cases(body.size());
        app.respond(lane, JSON, move |context, output| {
            let text = body.raw_text(&headers, |it: JudgeRequest| it.input, output)?;
            ExplainedCases::write(problem, &text, &query, context, output)
        })
        .await?
    } else {
        let lane = lanes::judge_output(body.size());
        app.respond(lane, PLAIN_TEXT, move |_, output| {
            let text = body.raw_text(&headers, |it: JudgeRequest| it.input, output)?;
            judge_text::write_output(&mut Cases::new(problem, &*text), output)
        })
        .await?
    };
    Ok(([(VARY, "accept")], response).into_response())
}

/// Generate test cases for a contest problem
///
/// The first 50 are small, and catch the usual mistakes. The rest are random, with balanced answers.
#[utoipa::path(get, path = "/judge/{problem}/cases", operation_id = "judge_cases",
    params(("problem" = JudgeProblem, Path, example = "checkmate-check"), CasesQuery),
    responses((status = 200, description = "Judge input, laid out as in the statement.",
        body = String, content_type = "text/plain")))]
pub async fn cases(State(app): AppState, path: ProblemPath, uri: Uri) -> Result<Response, Error> {
    let problem = problem(path)?;
    let query = CasesQuery::new(&Query::parse(uri.query().unwrap_or_default()))?;
    let (count, seed) = (query.count(app.limits())?, query.seed()?);
    app.respond(
        lanes::generated_cases(count),
        PLAIN_TEXT,
        move |_, output| write_cases(problem, count, seed, |chunk| output.write(chunk)),
    )
    .await
}

/// Compare a program's output with the judge's
///
/// Lines are aligned, so that one missing line is one difference. No program is run.
#[utoipa::path(post, path = "/judge/{problem}/compare", operation_id = "judge_compare",
    params(("problem" = JudgeProblem, Path, example = "checkmate-check")),
    request_body = CompareRequest,
    responses((status = 200, description = "The differences.", body = CompareAnswer)))]
pub async fn compare(
    State(app): AppState,
    path: ProblemPath,
    body: BulkBody,
) -> Result<Response, Error> {
    let problem = problem(path)?;
    app.respond(lanes::bulk(body.size()), JSON, move |context, output| {
        let answer = CompareAnswer::new(problem, &body.json(output)?, context)?;
        output.write_json(&answer)
    })
    .await
}

fn problem(path: ProblemPath) -> Result<JudgeProblem, HttpError> {
    let problem = path.ok().and_then(|Path(name)| JudgeProblem::named(&name));
    problem.ok_or(HttpError::NoSuchProblem)
}

/// A tie gives text. The crates that read Accept break a tie by order, so axios would get JSON.
fn prefers_json(headers: &HeaderMap) -> bool {
    let weight_of = |name: &str| weight(headers, ACCEPT, name);
    let first_weight = |names: [&str; 3]| names.into_iter().find_map(weight_of).unwrap_or(0.0);
    first_weight([JSON, "application/*", "*/*"]) > first_weight(["text/plain", "text/*", "*/*"])
}
