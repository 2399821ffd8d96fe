//! What every request passes through, errors included.

use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{ALLOW, RETRY_AFTER, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderName, HeaderValue, Method};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, CorsLayer};
use tower_http::decompression::RequestDecompressionLayer;
use tower_http::request_id::{MakeRequestUuid, PropagateRequestIdLayer, SetRequestIdLayer};
use tower_http::set_header::SetResponseHeaderLayer;

use super::app::{App, AppState};
use super::errors::{internal, not_found, wrong_method};
use crate::words::clipped;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// What nginx logs for a client that left before its answer.
const CLIENT_LEFT: u16 = 499;

pub fn around(routes: Router<&'static App>, app: &'static App) -> Router {
    let cors = CorsLayer::new()
        .allow_origin(app.settings.cors_origins.clone())
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([REQUEST_ID, RETRY_AFTER, ALLOW])
        .max_age(Duration::from_secs(24 * 60 * 60));
    let nosniff = HeaderValue::from_static("nosniff");
    let layers = ServiceBuilder::new()
        .map_request(drop_unsafe_id)
        .layer(SetRequestIdLayer::x_request_id(MakeRequestUuid))
        .layer(PropagateRequestIdLayer::x_request_id())
        .layer(from_fn_with_state(app, observe))
        .layer(cors)
        .layer(SetResponseHeaderLayer::overriding(
            X_CONTENT_TYPE_OPTIONS,
            nosniff,
        ))
        .layer(CatchPanicLayer::custom(|_| internal().into_response()))
        .layer(RequestDecompressionLayer::new().pass_through_unaccepted(true));
    routes
        .fallback(async |uri| not_found(&uri))
        .method_not_allowed_fallback(async |method, uri| wrong_method(&method, &uri))
        .layer(layers)
        .with_state(app)
}

/// A client's own id is kept only if it can go into logs as it is.
fn drop_unsafe_id(mut request: Request) -> Request {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:/+=@".contains(byte);
    let is_safe = |id: &[u8]| (1..=128).contains(&id.len()) && id.iter().all(is_plain);
    let id = request.headers().get(REQUEST_ID);
    if id.is_some_and(|id| !is_safe(id.as_bytes())) {
        request.headers_mut().remove(REQUEST_ID);
    }
    request
}

/// tower-http's `TraceLayer` does not see a request whose client left.
async fn observe(State(app): AppState, request: Request, next: Next) -> Response {
    let access_log = app.settings.access_log;
    let mut record = Record {
        app,
        started: Instant::now(),
        route: request.extensions().get().cloned(),
        method: request.method().clone(),
        path: access_log.then(|| clipped(request.uri().path(), 100)),
        request_id: request.headers().get(REQUEST_ID).cloned(),
        status: CLIENT_LEFT,
    };
    let response = next.run(request).await;
    record.status = response.status().as_u16();
    response
}

/// Counted and logged when dropped.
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
        let status = self.status;
        let elapsed = self.started.elapsed();
        let route = self.route.as_ref().map_or("unmatched", MatchedPath::as_str);
        self.app.metrics.count(route, status, elapsed);
        let request_id = self.request_id.as_ref().and_then(|id| id.to_str().ok());
        if status == 500 {
            tracing::error!(request_id, route, "request failed");
        }
        if let Some(path) = &self.path {
            let method = clipped(self.method.as_str(), 16);
            let duration_ms = elapsed.as_micros() as f64 / 1000.0;
            tracing::info!(
                request_id,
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
