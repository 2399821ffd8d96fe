//! What can be wrong with a body as JSON.

use crate::error::{ErrorCode, ModuleError};
use crate::words::clipped;

/// The body is not JSON, or not of the request's shape.
#[derive(Debug, thiserror::Error)]
pub enum JsonError {
    #[error("The body is empty. Send a JSON object; /docs shows its fields.")]
    Empty,
    #[error("The body is not JSON: {cause}. {}", mistake.advice())]
    Malformed {
        cause: String,
        mistake: LikelyMistake,
    },
    #[error("Unknown field {name}. The fields here are {known}.")]
    UnknownField { name: String, known: String },
    #[error("{}: missing field {name}. Add it.", place(pointer))]
    MissingField { pointer: String, name: String },
    #[error("The field {name} is given twice. Give each field once.")]
    RepeatedField { name: String },
    #[error(
        "{}: found {}, expected {expected}.",
        place(pointer),
        clipped(found, 50)
    )]
    WrongValue {
        pointer: String,
        found: String,
        expected: String,
    },
}

#[derive(Debug, Clone, Copy)]
pub enum LikelyMistake {
    SingleQuotes,
    QuotesRemoved,
    Punctuation,
    NoObject,
}

impl LikelyMistake {
    fn advice(self) -> &'static str {
        match self {
            Self::SingleQuotes => {
                "Windows cmd keeps single quotes: put the JSON in a file, and send it with \
                 curl -d @FILE."
            }
            Self::QuotesRemoved => {
                "Names and strings need double quotes, which a shell may have removed."
            }
            Self::Punctuation => {
                "Check the quotes, commas and brackets there; write line breaks in a string as \\n."
            }
            Self::NoObject => "Send a JSON object; raw judge text goes to /judge/{problem}.",
        }
    }
}

fn place(pointer: &str) -> String {
    match pointer {
        "" => "The JSON".into(),
        _ => clipped(pointer, 60),
    }
}

impl ModuleError for JsonError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::Empty | Self::Malformed { .. } => ErrorCode::MalformedJson,
            _ => ErrorCode::InvalidRequest,
        }
    }
}
