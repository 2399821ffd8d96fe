//! The service: routes, and what every request passes through.

mod body;
mod budget;
mod metrics;
mod observe;
pub mod openapi;
mod pages;
mod pool;
mod questions;
mod reply;
mod request_id;
pub mod server;
#[cfg(test)]
mod tests;

use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::{ALLOW, RETRY_AFTER};
use axum::http::{HeaderValue, Method, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};
use tower_http::request_id::{PropagateRequestIdLayer, SetRequestIdLayer};

use crate::fault::{Code, Fault};
use crate::limits::{Limits, cores};
use crate::question::{Context, QUESTIONS};
use crate::words::{list, quoted};
use budget::Budget;
use metrics::Metrics;
use pool::Pool;

/// Large bodies and pictures that may wait for each core.
const JOBS_QUEUE: usize = 64;

pub struct Settings {
    pub limits: Limits,
    /// What diagram URLs start with: empty, or a URL with no trailing slash.
    pub public_url: String,
    pub cors_origins: AllowOrigin,
    pub access_log: bool,
}

/// What all requests share. It lives as long as the process, so handlers hold a plain reference.
pub struct App {
    settings: Settings,
    searches: Pool,
    /// Work too long for an async thread that is not a search, kept apart so that searches cannot starve it.
    jobs: Pool,
    budget: Budget,
    metrics: Metrics,
}

type Shared = State<&'static App>;

impl App {
    pub fn new(settings: Settings) -> &'static Self {
        let limits = &settings.limits;
        let mut metrics = Metrics::new();
        Box::leak(Box::new(Self {
            searches: Pool::new(
                "searches",
                limits.search_workers(),
                limits.search_queue(),
                &mut metrics,
            ),
            jobs: Pool::new("jobs", cores(), JOBS_QUEUE * cores(), &mut metrics),
            budget: Budget::new(limits.max_buffered_bytes, &mut metrics),
            metrics,
            settings,
        }))
    }

    fn limits(&self) -> &Limits {
        &self.settings.limits
    }

    fn context(&self) -> Context<'_> {
        Context::new(self.limits(), &self.settings.public_url)
    }
}

fn routes() -> Router<&'static App> {
    let mut router = Router::new();
    for entry in QUESTIONS {
        router = router.route(
            entry.about.path,
            post(|State(app): Shared, request: Request| questions::ask(app, entry, request)),
        );
    }
    router
        .route("/batch", post(questions::batch))
        .route("/judge/{problem}", post(questions::judge))
        .route("/board.svg", get(pages::board_svg))
        .route("/board.png", get(pages::board_png))
        .route("/", get(pages::home))
        .route("/docs", get(pages::docs))
        .route("/assets/{name}", get(pages::asset))
        .route("/openapi.yaml", get(pages::openapi))
        .route("/healthz", get(pages::health))
        .route("/metrics", get(metrics::expose))
}

/// `routes` with the layers that every response passes through, errors included.
fn layered(routes: Router<&'static App>, app: &'static App) -> Router {
    let cors = CorsLayer::new()
        .allow_origin(app.settings.cors_origins.clone())
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([request_id::HEADER, RETRY_AFTER, ALLOW])
        .max_age(Duration::from_secs(24 * 60 * 60));
    let layers = ServiceBuilder::new()
        .map_request(request_id::drop_if_unsafe)
        .layer(SetRequestIdLayer::x_request_id(request_id::Sequence))
        .layer(PropagateRequestIdLayer::x_request_id())
        .layer_fn(move |inner| observe::Observe { inner, app })
        .layer(cors)
        .layer(CatchPanicLayer::custom(panicked));
    routes
        .fallback(not_found)
        .method_not_allowed_fallback(method_not_allowed)
        .layer(layers)
        .with_state(app)
}

async fn not_found(uri: Uri) -> Fault {
    no_route(uri.path())
}

fn no_route(path: &str) -> Fault {
    let questions = list(QUESTIONS.iter().map(|entry| entry.about.path), "or");
    Code::NotFound.because(format!(
        "There is nothing at {}. POST to {questions}; /docs lists every route.",
        quoted(path)
    ))
}

async fn method_not_allowed(method: Method, uri: Uri) -> Fault {
    wrong_method(&method, uri.path())
}

fn wrong_method(method: &Method, path: &str) -> Fault {
    let (method, path) = (quoted(method.as_str()), quoted(path));
    Code::MethodNotAllowed.because(format!(
        "{path} does not take {method}. The Allow header lists what it takes; curl sends a POST when given -d."
    ))
}

fn panicked(_: Box<dyn std::any::Any + Send>) -> Response {
    internal().into_response()
}

fn internal() -> Fault {
    Code::Internal.because(
        "The server failed on this request. Please report it with the X-Request-Id header.",
    )
}

const fn text(value: &'static str) -> HeaderValue {
    HeaderValue::from_static(value)
}
