//! Request bodies, read within their limits of size, time and memory.

use std::borrow::Cow;
use std::io::Read;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::header::{CONTENT_ENCODING, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderName};
use encoding_rs::Encoding;
use flate2::read::MultiGzDecoder;
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;

use super::app::App;
use super::error::HttpError;
use super::lanes;
use super::reply::JSON;
use crate::error::Error;
use crate::limits::too_large;
use crate::output::Output;
use crate::question::request::decode::from_json;
use crate::scheduler::{Buffer, Task};
use crate::text::decode_within;

const GUNZIP_CHUNK_BYTES: u64 = 64 << 10;

/// The body of one question.
pub struct QuestionBody(pub Buffer);

impl FromRequest<&'static App> for QuestionBody {
    type Rejection = Error;

    async fn from_request(request: Request, app: &&'static App) -> Result<Self, Error> {
        let limit = SizeLimit(app.limits().max_body_bytes, "max-body-bytes");
        read(app, request, limit).await.map(Self)
    }
}

/// The body of a route that takes many cases, games or questions.
pub struct BulkBody(Buffer, SizeLimit);

impl FromRequest<&'static App> for BulkBody {
    type Rejection = Error;

    async fn from_request(request: Request, app: &&'static App) -> Result<Self, Error> {
        let limit = SizeLimit(app.limits().max_bulk_bytes, "max-bulk-bytes");
        Ok(Self(read(app, request, limit).await?, limit))
    }
}

impl BulkBody {
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Reserves room for the two copies that serde makes of a string with escapes.
    pub fn json(&self, output: &mut dyn Output) -> Result<Cow<'_, str>, Error> {
        let Self(body, SizeLimit(most, flag)) = self;
        let too_long = || too_large("The body, as UTF-8,", *most, "bytes", flag);
        let json = decode_within(body, *most).ok_or_else(too_long)?;
        output.reserve(2 * json.len()).map(|()| json)
    }

    /// The body is raw text or, for generated clients, JSON: a string, or an object `W`.
    pub fn raw_text<W: DeserializeOwned>(
        &self,
        headers: &HeaderMap,
        text_of: fn(W) -> String,
        output: &mut dyn Output,
    ) -> Result<Cow<'_, [u8]>, Error> {
        let whole = Cow::from(&*self.0);
        let content_type = headers.get(CONTENT_TYPE).and_then(|it| it.to_str().ok());
        if !content_type.is_some_and(|name| name.to_ascii_lowercase().starts_with(JSON)) {
            return Ok(whole);
        }
        let json = self.json(output)?;
        let text = serde_json::from_str(&json).or_else(|_| from_json(&json).map(text_of));
        Ok(text.map_or(whole, |text| text.into_bytes().into()))
    }
}

/// The size that a body may have, as it is sent and after it is decompressed, and its flag.
#[derive(Clone, Copy)]
struct SizeLimit(usize, &'static str);

impl SizeLimit {
    fn check(self, size: usize) -> Result<(), Error> {
        let Self(most, flag) = self;
        if size > most {
            return Err(too_large("The body", most, "bytes", flag));
        }
        Ok(())
    }
}

async fn read(app: &'static App, request: Request, limit: SizeLimit) -> Result<Buffer, Error> {
    let is_gzip = is_gzip(request.headers())?;
    // One deadline for all of it: a timeout for each read never fires on a client that drips.
    let timeout_ms = app.limits().body_timeout_ms;
    let received = receive(app, request.into_body(), limit);
    let in_time = tokio::time::timeout(Duration::from_millis(timeout_ms), received).await;
    let body = in_time.map_err(|_| HttpError::BodyTooSlow { timeout_ms })??;
    if !is_gzip {
        return Ok(body);
    }
    let lane = lanes::bulk(body.len());
    let decompress = move |task: &Task| gunzip(app, &body, limit, task);
    Box::pin(app.scheduler.run(lane, decompress)).await
}

fn is_gzip(headers: &HeaderMap) -> Result<bool, HttpError> {
    let Some(value) = headers.get(CONTENT_ENCODING) else {
        return Ok(false);
    };
    let name = String::from_utf8_lossy(value.as_bytes()).to_ascii_lowercase();
    match name.trim() {
        "gzip" | "x-gzip" => Ok(true),
        "" | "identity" => Ok(false),
        // Some clients put their charset here by mistake.
        other if Encoding::for_label(other.as_bytes()).is_some() => Ok(false),
        _ => Err(HttpError::UnknownEncoding(name)),
    }
}

/// axum's own readers know no memory budget, and start on a body that is declared too large.
async fn receive(app: &'static App, mut body: Body, limit: SizeLimit) -> Result<Buffer, Error> {
    let declared = body.size_hint().exact();
    let most = declared.map_or(limit.0, |size| size.try_into().unwrap_or(usize::MAX));
    limit.check(most)?;
    let mut buffer = Buffer::default();
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|_| HttpError::BrokenBody)?;
        let chunk = frame.into_data().unwrap_or_default();
        limit.check(buffer.len() + chunk.len())?;
        app.scheduler
            .memory
            .append_to_body(&mut buffer, &chunk, most)?;
    }
    Ok(buffer)
}

/// This is scheduled like any work, since a small body can take long to decompress. tower-http's
/// layer would do it on an async thread, and read only the first member.
fn gunzip(
    app: &'static App,
    compressed: &[u8],
    limit: SizeLimit,
    task: &Task,
) -> Result<Buffer, Error> {
    let mut decoder = MultiGzDecoder::new(compressed);
    let mut buffer = Buffer::default();
    let mut chunk = Vec::new();
    loop {
        chunk.clear();
        let read = decoder
            .by_ref()
            .take(GUNZIP_CHUNK_BYTES)
            .read_to_end(&mut chunk);
        if read.map_err(|_| HttpError::BrokenGzip)? == 0 {
            return Ok(buffer);
        }
        task.check()?;
        limit.check(buffer.len() + chunk.len())?;
        app.scheduler
            .memory
            .append_to_body(&mut buffer, &chunk, limit.0)?;
    }
}

/// The `q` that a header such as Accept gives to `name`, if it lists it.
pub fn weight(headers: &HeaderMap, header: HeaderName, name: &str) -> Option<f32> {
    let values = headers.get_all(header).into_iter();
    let lists = values.filter_map(|value| value.to_str().ok());
    lists.flat_map(|list| list.split(',')).find_map(|entry| {
        let mut parts = entry.split(';').map(str::trim);
        parts
            .next()
            .filter(|first| first.eq_ignore_ascii_case(name))?;
        let weight = parts.find_map(|part| part.strip_prefix(['q', 'Q'])?.strip_prefix('='));
        Some(weight.and_then(|text| text.parse().ok()).unwrap_or(1.0))
    })
}
