//! Counts, times and logs each request.

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderValue, Method, Response, StatusCode};
use pin_project_lite::pin_project;
use tower::Service;

use super::{App, request_id};
use crate::words::clipped;

/// What nginx logs for a client that left before its answer.
const CLIENT_LEFT: u16 = 499;

#[derive(Clone)]
pub struct Observe<S> {
    pub inner: S,
    pub app: &'static App,
}

impl<S: Service<Request, Response = Response<B>>, B> Service<Request> for Observe<S> {
    type Response = S::Response;
    type Error = S::Error;
    type Future = Observed<S::Future>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), S::Error>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let record = Record {
            app: self.app,
            started: Instant::now(),
            route: request.extensions().get().cloned(),
            method: request.method().clone(),
            path: self
                .app
                .settings
                .access_log
                .then(|| clipped(request.uri().path(), 100)),
            request_id: request.headers().get(request_id::HEADER).cloned(),
            status: CLIENT_LEFT,
        };
        Observed {
            response: self.inner.call(request),
            record,
        }
    }
}

pin_project! {
    pub struct Observed<F> {
        #[pin]
        response: F,
        record: Record,
    }
}

impl<F: Future<Output = Result<Response<B>, E>>, B, E> Future for Observed<F> {
    type Output = F::Output;

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<F::Output> {
        let this = self.project();
        let response = ready!(this.response.poll(context));
        this.record.status = response
            .as_ref()
            .map_or(StatusCode::INTERNAL_SERVER_ERROR, Response::status)
            .as_u16();
        Poll::Ready(response)
    }
}

/// Written when dropped, so that an abandoned request counts too.
struct Record {
    app: &'static App,
    started: Instant,
    route: Option<MatchedPath>,
    method: Method,
    /// Only for the access log.
    path: Option<String>,
    request_id: Option<HeaderValue>,
    status: u16,
}

impl Drop for Record {
    fn drop(&mut self) {
        let (status, elapsed) = (self.status, self.started.elapsed());
        let route = self.route.as_ref().map_or("unmatched", MatchedPath::as_str);
        self.app.metrics.count(route, status, elapsed);
        let request_id = || self.request_id.as_ref().and_then(|id| id.to_str().ok());
        if status == StatusCode::INTERNAL_SERVER_ERROR {
            tracing::error!(request_id = request_id(), route, "request failed");
        }
        if let Some(path) = &self.path {
            let (method, duration_ms) = (
                clipped(self.method.as_str(), 16),
                elapsed.as_micros() as f64 / 1000.0,
            );
            tracing::info!(
                request_id = request_id(),
                method,
                path,
                route,
                status,
                duration_ms,
                "request"
            );
        }
    }
}
