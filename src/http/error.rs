//! The errors that come from HTTP rather than from chess. Only callers of the API see them.

use axum::http::{Method, Uri};

use crate::error::{ErrorCode, Hint, ModuleError};
use crate::judge::JudgeProblem;
use crate::question::NamedQuestion;
use crate::words::{list, quoted};

#[derive(Debug, thiserror::Error)]
pub enum HttpError {
    #[error(
        "There is nothing at {}. POST to /mate-count, /knight-escapes or /checkmate-check; /docs \
         lists every route.",
        quoted(.0.path())
    )]
    NotFound(Uri),
    #[error(
        "There is no such judge problem. Choose {}.",
        list(JudgeProblem::ALL.map(|it| format!("{} ({})", it.name(), it.number())), "or")
    )]
    NoSuchProblem,
    #[error(
        "{} does not take {}. The Allow header lists what it takes; curl sends a POST when \
         given -d.",
        quoted(.1.path()),
        quoted(.0.as_str())
    )]
    WrongMethod(Method, Uri),
    #[error(
        "The body did not arrive within {timeout_ms} ms. Send it faster, or check its \
         Content-Length."
    )]
    BodyTooSlow { timeout_ms: u64 },
    #[error("The body broke off, or its chunks are damaged. Send it again.")]
    BrokenBody,
    #[error("The body's Content-Encoding, {}, cannot be read. Send it plain, or as gzip.", quoted(.0))]
    UnknownEncoding(String),
    #[error("The body's gzip is damaged or cut short. Compress it again, or send it plain.")]
    BrokenGzip,
}

impl ModuleError for HttpError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::NotFound(_) | Self::NoSuchProblem => ErrorCode::NotFound,
            Self::WrongMethod(..) => ErrorCode::MethodNotAllowed,
            Self::BodyTooSlow { .. } => ErrorCode::RequestTimeout,
            Self::UnknownEncoding(_) => ErrorCode::UnsupportedEncoding,
            Self::BrokenBody | Self::BrokenGzip => ErrorCode::InvalidRequest,
        }
    }

    fn hint(&self) -> Option<Hint> {
        let flag = "body-timeout-ms";
        matches!(self, Self::BodyTooSlow { .. }).then_some(Hint::RaiseLimit { flag })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BatchError {
    #[error(r#"requests must be an array. Send {{"requests": [{{"question": …, "input": …}}]}}."#)]
    NoRequests,
    #[error("An id is a number, or a string of under 16 KiB. Give one, or leave it out.")]
    BadId,
    #[error("question is missing. Ask one of {}.", NamedQuestion::list())]
    NoQuestion,
    #[error("There is no question {}. Ask one of {}.", quoted(.0), NamedQuestion::list())]
    UnknownQuestion(String),
    #[error("input is missing. Give the body that the question's own route takes.")]
    NoInput,
}

impl ModuleError for BatchError {}
