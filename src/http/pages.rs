//! The GET routes: pictures, the two pages and their files.

use std::sync::{Arc, LazyLock};

use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY};
use axum::http::{HeaderName, Uri};
use axum::response::Response;
use shakmaty::{Color, Piece, Role};

use super::questions::JOB_PATIENCE;
use super::reply::{JSON, with_type};
use super::{Shared, no_route, text};
use crate::diagram::{Diagram, piece_svg};
use crate::fault::Fault;

pub const HTML: &str = "text/html; charset=utf-8";
pub const SVG: &str = "image/svg+xml";
pub const PNG: &str = "image/png";
pub const YAML: &str = "application/yaml; charset=utf-8";
pub const HEALTHY: &str = r#"{"status":"ok"}"#;
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

const FOR_A_WEEK: &str = "public, max-age=604800";
/// `data:` images are the icons in Swagger UI's style sheet.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../web/", $name)))),*]
    };
}

static FILES: &[(&str, &str)] = embedded![
    "answers.js",
    "api.js",
    "board-input.js",
    "board.css",
    "board.js",
    "docs.js",
    "dom.js",
    "examples.js",
    "fen.js",
    "judge.js",
    "main.js",
    "marks.js",
    "state.js",
    "style.css"
];

fn with_header(mut response: Response, name: HeaderName, value: &'static str) -> Response {
    response.headers_mut().insert(name, text(value));
    response
}

pub async fn board_svg(State(app): Shared, uri: Uri) -> Result<Response, Fault> {
    let diagram = Diagram::from_query(uri.query().unwrap_or_default(), app.limits())?;
    let picture = app.budget.hold_answer(diagram.to_svg().into_bytes())?;
    Ok(with_header(
        with_type(SVG, picture),
        CACHE_CONTROL,
        FOR_A_WEEK,
    ))
}

pub async fn board_png(State(app): Shared, uri: Uri) -> Result<Response, Fault> {
    let diagram = Diagram::from_query(uri.query().unwrap_or_default(), app.limits())?;
    let picture = app
        .jobs
        .run(JOB_PATIENCE, move |_| {
            app.budget.hold_answer(diagram.to_png())
        })
        .await?;
    Ok(with_header(
        with_type(PNG, picture),
        CACHE_CONTROL,
        FOR_A_WEEK,
    ))
}

fn page(html: &'static str) -> Response {
    let response = with_header(with_type(HTML, html), CONTENT_SECURITY_POLICY, POLICY);
    with_header(
        with_header(response, REFERRER_POLICY, "no-referrer"),
        CACHE_CONTROL,
        "no-cache",
    )
}

pub async fn home() -> Response {
    page(include_str!("../../web/index.html"))
}

pub async fn docs() -> Response {
    page(include_str!("../../web/docs.html"))
}

pub async fn asset(uri: Uri) -> Result<Response, Fault> {
    let name = uri.path().rsplit('/').next().unwrap_or_default();
    let content_type = if name.ends_with(".css") { CSS } else { SCRIPT };
    // The page's own files must match the server that they talk to.
    if let Some(&(_, contents)) = FILES.iter().find(|(file, _)| *file == name) {
        return Ok(with_header(
            with_type(content_type, contents),
            CACHE_CONTROL,
            "no-cache",
        ));
    }
    let response = match name {
        "swagger-ui.css" | "swagger-ui-bundle.js" => {
            let file = utoipa_swagger_ui::serve(name, Arc::default())
                .ok()
                .flatten();
            file.map(|file| with_type(content_type, file.bytes))
        }
        _ => piece_named(name).map(|piece| with_type(SVG, piece_svg(piece))),
    };
    Ok(with_header(
        response.ok_or_else(|| no_route(uri.path()))?,
        CACHE_CONTROL,
        FOR_A_WEEK,
    ))
}

/// `wK.svg`, `bP.svg`.
fn piece_named(name: &str) -> Option<Piece> {
    let &[color, role] = name.strip_suffix(".svg")?.as_bytes() else {
        return None;
    };
    Some(Role::from_char(role.into())?.of(Color::from_char(color.into())?))
}

pub async fn openapi() -> Response {
    static DOCUMENT: LazyLock<String> = LazyLock::new(super::openapi::yaml);
    with_type(YAML, DOCUMENT.as_str())
}

pub async fn health() -> Response {
    with_type(JSON, HEALTHY)
}
