//! The errors that come from HTTP rather than from chess.

use axum::http::{Method, Uri};

use crate::fault::{Code, Fault};
use crate::judge::JudgeProblem;
use crate::limits::setting;
use crate::question::batch::QUESTIONS;
use crate::words::{list, quoted};

pub fn not_found(uri: &Uri) -> Fault {
    let path = quoted(uri.path());
    let questions = list(QUESTIONS.map(|each| format!("/{}", each.name)), "or");
    Code::NotFound.because(format!(
        "There is nothing at {path}. POST to {questions}; /docs lists every route."
    ))
}

pub fn no_such_problem() -> Fault {
    let known = list(JudgeProblem::ALL.map(JudgeProblem::name), "or");
    Code::NotFound.because(format!("There is no such judge problem. Choose {known}."))
}

pub fn wrong_method(method: &Method, uri: &Uri) -> Fault {
    Code::MethodNotAllowed.because(format!(
        "{} does not take {}. The Allow header lists what it takes; curl sends a POST when \
         given -d.",
        quoted(uri.path()),
        quoted(method.as_str()),
    ))
}

pub fn too_slow(timeout_ms: u64) -> Fault {
    Code::RequestTimeout.because(format!(
        "The body did not arrive within {timeout_ms} ms. Send it faster, check its \
         Content-Length, or raise {}.",
        setting("body-timeout-ms"),
    ))
}

pub fn busy(with: &str) -> Fault {
    Code::Busy.because(format!(
        "The server has no room for more {with}. Try again after the seconds in Retry-After."
    ))
}

pub fn internal() -> Fault {
    Code::Internal.because(
        "The server failed on this request. Please report it with the X-Request-Id header.",
    )
}
