//! Every way a request can fail or be repaired, each with its stable code.

use std::borrow::Cow;
use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

/// What went wrong. Stable: match on this, not on `detail`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ErrorCode)]
pub enum Code {
    MalformedJson,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    TooLarge,
    InvalidRequest,
    InvalidJudgeInput,
    InvalidFen,
    InvalidPgn,
    InvalidMove,
    IllegalMove,
    IllegalPosition,
    Internal,
    Busy,
}

impl Code {
    /// The HTTP status, the problem type and its title.
    fn describe(self) -> (u16, &'static str, &'static str) {
        match self {
            Self::MalformedJson => (400, "urn:chess-arbiter:malformed_json", "Malformed JSON"),
            Self::NotFound => (404, "urn:chess-arbiter:not_found", "Not found"),
            Self::MethodNotAllowed => (
                405,
                "urn:chess-arbiter:method_not_allowed",
                "Method not allowed",
            ),
            Self::RequestTimeout => (408, "urn:chess-arbiter:request_timeout", "Request timeout"),
            Self::TooLarge => (413, "urn:chess-arbiter:too_large", "Too large"),
            Self::InvalidRequest => (422, "urn:chess-arbiter:invalid_request", "Invalid request"),
            Self::InvalidJudgeInput => (
                422,
                "urn:chess-arbiter:invalid_judge_input",
                "Invalid judge input",
            ),
            Self::InvalidFen => (422, "urn:chess-arbiter:invalid_fen", "Invalid FEN"),
            Self::InvalidPgn => (422, "urn:chess-arbiter:invalid_pgn", "Invalid PGN"),
            Self::InvalidMove => (422, "urn:chess-arbiter:invalid_move", "Invalid move"),
            Self::IllegalMove => (422, "urn:chess-arbiter:illegal_move", "Illegal move"),
            Self::IllegalPosition => (
                422,
                "urn:chess-arbiter:illegal_position",
                "Illegal position",
            ),
            Self::Internal => (500, "urn:chess-arbiter:internal", "Internal error"),
            Self::Busy => (503, "urn:chess-arbiter:busy", "Busy"),
        }
    }

    pub fn because(self, detail: impl Into<String>) -> Fault {
        let (status, kind, title) = self.describe();
        let detail = detail.into();
        Box::new(Problem {
            kind,
            title,
            status,
            detail,
            code: self,
            pointer: None,
            line: None,
            column: None,
            case: None,
        })
    }
}

/// Boxed, so that results stay small on the paths that succeed.
pub type Fault = Box<Problem>;

/// An error, as RFC 9457 lays it out.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Problem {
    /// A URN made from `code`.
    #[serde(rename = "type")]
    kind: &'static str,
    /// `code` in words.
    pub title: &'static str,
    /// The HTTP status.
    pub status: u16,
    /// The cause, and how to mend it.
    pub detail: String,
    pub code: Code,
    /// A JSON Pointer to the field at fault, such as `/pawns/3`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub pointer: Option<String>,
    /// The line in the text at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub line: Option<u64>,
    /// The column, in characters from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub column: Option<u64>,
    /// The judge case at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub case: Option<u64>,
}

impl Problem {
    /// Puts `parent` in front of the pointer so far.
    pub fn at(mut self: Fault, parent: impl fmt::Display) -> Fault {
        self.pointer = Some(format!(
            "{parent}{}",
            self.pointer.as_deref().unwrap_or_default()
        ));
        self
    }

    pub fn on_line(mut self: Fault, line: u64, column: u64) -> Fault {
        self.line = Some(line);
        self.column = Some(column);
        self
    }

    /// Places the fault at a byte offset of `text`.
    pub fn in_text(self: Fault, text: &str, offset: usize) -> Fault {
        let before = &text[..text.floor_char_boundary(offset)];
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let column = before
            .chars()
            .rev()
            .take_while(|character| !matches!(character, '\n' | '\r'))
            .count();
        self.on_line(breaks as u64 + 1, column as u64 + 1)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.detail)
    }
}

/// Something that was assumed, repaired or left out on the way to the answer.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Warning {
    pub code: WarningCode,
    /// What was done, and how to avoid it.
    #[schema(value_type = String)]
    pub detail: Cow<'static, str>,
}

/// What a warning is about. Stable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum WarningCode {
    SideToMoveAssumed,
    CastlingAssumed,
    CastlingDropped,
    EnPassantDropped,
    UnreachablePosition,
    TimeoutLowered,
    TrailingTextIgnored,
    NoMoves,
    SetupWithoutFen,
    MoveNumberMismatch,
    MovesInComment,
    LooksLikeAnotherProblem,
}

impl WarningCode {
    pub fn because(self, detail: impl Into<Cow<'static, str>>) -> Warning {
        Warning {
            code: self,
            detail: detail.into(),
        }
    }
}
