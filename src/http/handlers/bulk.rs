//! Many positions in one request.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::error::Error;
use crate::http::app::AppState;
use crate::http::extract::BulkBody;
use crate::http::reply::JSON;
use crate::http::{batch, lanes};
use crate::question::split_games::{self, SplitGamesAnswer};

/// Ask many questions at once
///
/// A bad item fails alone. Searches keep their own `timeout_ms`, and share the request's time.
#[utoipa::path(post, path = "/batch", request_body = ref("#/components/schemas/BatchRequest"),
    responses((status = 200, description = "A result for each item.",
        body = ref("#/components/schemas/BatchAnswer"))))]
pub async fn batch(State(app): AppState, body: BulkBody) -> Result<Response, Error> {
    app.respond(lanes::bulk(body.size()), JSON, move |context, output| {
        batch::write(&body.json(output)?, context, output)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SplitGamesRequest {
    /// The file's text.
    pgn: String,
}

/// Split a PGN file into its games
///
/// Takes the file's bytes, in any usual encoding. No move is played, so it is quick; each game's
/// `pgn` can then go to any question. The body is read as JSON only if its Content-Type says so.
#[utoipa::path(post, path = "/split-games",
    request_body(content((String = "text/plain"), (SplitGamesRequest = "application/json"))),
    responses((status = 200, description = "The games.", body = SplitGamesAnswer)))]
pub async fn split_games(
    State(app): AppState,
    headers: HeaderMap,
    body: BulkBody,
) -> Result<Response, Error> {
    app.respond(lanes::bulk(body.size()), JSON, move |context, output| {
        let file = body.raw_text(&headers, |it: SplitGamesRequest| it.pgn, output)?;
        split_games::write(&file, context.limits, output)
    })
    .await
}
