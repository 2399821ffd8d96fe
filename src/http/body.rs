//! Reads a request's body within its limits of size, time and memory.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use http_body_util::BodyExt;

use super::App;
use super::budget::Held;
use crate::fault::{Code, Fault};
use crate::limits::{Limits, setting, too_large};

#[derive(Clone, Copy)]
pub enum Size {
    Question,
    Bulk,
}

impl Size {
    fn limit(self, limits: &Limits) -> (usize, &'static str) {
        match self {
            Self::Question => (limits.max_body_bytes, "max-body-bytes"),
            Self::Bulk => (limits.max_bulk_bytes, "max-bulk-bytes"),
        }
    }

    pub fn exceeded(self, limits: &Limits) -> Fault {
        let (limit, flag) = self.limit(limits);
        too_large("The body", limit, "bytes", flag)
    }
}

pub async fn read(app: &'static App, mut body: Body, size: Size) -> Result<Held, Fault> {
    let (limit, _) = size.limit(app.limits());
    let declared = body
        .size_hint()
        .exact()
        .map_or(limit, |bytes| bytes.try_into().unwrap_or(usize::MAX));
    if declared > limit {
        return Err(size.exceeded(app.limits()));
    }
    let whole = async {
        let mut held = app.budget.empty_request();
        while let Some(frame) = body.frame().await {
            let broken = "The body broke off, or its chunked encoding is wrong. Send it again.";
            let chunk = frame
                .map_err(|_| Code::InvalidRequest.because(broken))?
                .into_data()
                .unwrap_or_default();
            if held.as_ref().len() + chunk.len() > limit {
                return Err(size.exceeded(app.limits()));
            }
            held.append(&chunk, declared)?;
        }
        Ok(held)
    };
    // One deadline for all of it: a timeout for each read never fires on a client that drips.
    let deadline = Duration::from_millis(app.limits().body_timeout_ms);
    tokio::time::timeout(deadline, whole)
        .await
        .unwrap_or_else(|_| Err(too_slow(app.limits())))
}

pub fn too_slow(limits: &Limits) -> Fault {
    Code::RequestTimeout.because(format!(
        "The body did not arrive within {} ms. Send it faster, check its Content-Length, or raise {}.",
        limits.body_timeout_ms,
        setting("body-timeout-ms"),
    ))
}
