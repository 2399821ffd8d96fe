//! Request bodies, read within their limits of size, time and memory.

use std::time::Duration;

use axum::body::HttpBody;
use axum::extract::{FromRequest, Request};
use axum::http::header::CONTENT_ENCODING;
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;

use super::app::App;
use super::budget::Held;
use super::errors::too_slow;
use crate::fault::{Code, Fault};
use crate::limits::too_large;
use crate::question::decode::from_json;
use crate::text::decode_json;

/// Unlike axum's `Json` it ignores Content-Type, which `curl -d` gets wrong, and reads UTF-16.
pub struct Json<T>(pub T);

impl<T: DeserializeOwned> FromRequest<&'static App> for Json<T> {
    type Rejection = Fault;

    async fn from_request(request: Request, app: &&'static App) -> Result<Self, Fault> {
        let body = read(app, request, app.limits().max_body_bytes, "max-body-bytes").await?;
        from_json(&decode_json(body.as_ref())).map(Self)
    }
}

/// A body so large that even decoding it may be long work.
pub struct BulkBody(pub Held);

impl FromRequest<&'static App> for BulkBody {
    type Rejection = Fault;

    async fn from_request(request: Request, app: &&'static App) -> Result<Self, Fault> {
        let body = read(app, request, app.limits().max_bulk_bytes, "max-bulk-bytes");
        body.await.map(Self)
    }
}

/// axum's own readers know no budget, and start on a body that is declared too large.
async fn read(app: &'static App, request: Request, most: usize, flag: &str) -> Result<Held, Fault> {
    let encoding = request.headers().get(CONTENT_ENCODING);
    if let Some(b"br" | b"deflate" | b"zstd") = encoding.map(|name| name.as_bytes()) {
        let detail = "The body's Content-Encoding cannot be read. Send it plain, or as gzip.";
        return Err(Code::InvalidRequest.because(detail));
    }
    let oversize = || too_large("The body", most, "bytes", flag);
    let mut body = request.into_body();
    let declared = body.size_hint().exact().unwrap_or(most as u64);
    if declared > most as u64 {
        return Err(oversize());
    }
    let whole = async {
        let mut held = Held::default();
        while let Some(frame) = body.frame().await {
            let broken = "The body broke off, or its chunks or gzip are damaged. Send it again.";
            let frame = frame.map_err(|_| Code::InvalidRequest.because(broken))?;
            let chunk = frame.into_data().unwrap_or_default();
            if held.as_ref().len() + chunk.len() > most {
                return Err(oversize());
            }
            app.budget.append(&mut held, &chunk, declared as usize)?;
            // A little gzip can swell for a long time without waiting for the socket.
            tokio::task::coop::consume_budget().await;
        }
        Ok(held)
    };
    // One deadline for all of it: a timeout for each read never fires on a client that drips.
    let timeout_ms = app.limits().body_timeout_ms;
    let in_time = tokio::time::timeout(Duration::from_millis(timeout_ms), whole).await;
    in_time.map_err(|_| too_slow(timeout_ms))?
}
