//! Responses. Every error becomes one here.

use axum::body::Body;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use super::text;
use crate::fault::{Code, Fault};
use crate::question::to_json;

pub const JSON: &str = "application/json";
pub const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
pub const PROBLEM_JSON: &str = "application/problem+json";

pub fn with_type(content_type: &'static str, body: impl Into<Body>) -> Response {
    let mut response = Response::new(body.into());
    // Room for what the layers add.
    *response.headers_mut() = HeaderMap::with_capacity(8);
    response
        .headers_mut()
        .insert(CONTENT_TYPE, text(content_type));
    response
        .headers_mut()
        .insert(X_CONTENT_TYPE_OPTIONS, const { text("nosniff") });
    response
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        let mut response = with_type(PROBLEM_JSON, to_json(&self));
        *response.status_mut() =
            StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        if self.code == Code::Busy {
            response.headers_mut().insert(RETRY_AFTER, text("1"));
        }
        response
    }
}
