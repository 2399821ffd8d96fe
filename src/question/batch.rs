//! `POST /batch`: many questions in one body, each failing alone.

use std::time::Duration;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::checkmate_check::{CheckmateCheckAnswer, CheckmateCheckRequest};
use super::decode::from_json;
use super::fields::required;
use super::game_review::{GameReviewAnswer, GameReviewRequest};
use super::game_status::{GameStatusAnswer, GameStatusRequest};
use super::knight_escapes::{KnightEscapesAnswer, KnightEscapesRequest};
use super::mate_count::{MateCountAnswer, MateCountRequest};
use super::mate_possible::{MatePossibleAnswer, MatePossibleRequest};
use super::mate_search::{MateSearchAnswer, MateSearchRequest};
use super::move_check::{MoveCheckAnswer, MoveCheckRequest};
use super::{Context, Lane, Question};
use crate::fault::{Code, Fault, Problem};
use crate::limits::too_large;
use crate::text::decode_json;
use crate::words::{list, quoted};

const BYTE_COST: Duration = Duration::from_nanos(5);
const ITEM_COST: Duration = Duration::from_micros(10);

pub const EXAMPLE: &str = r#"{"requests": [
    {"id": "a", "question": "mate-count", "input": {"fen": "7k/P5pp/8/8/8/8/8/K7 w"}},
    {"id": 2, "question": "checkmate-check", "input": {"moves": "e4 e5 Ke3"}}
]}"#;

pub const QUESTIONS: [Listed; 8] = [
    Listed::new::<MateCountRequest>("mate-count"),
    Listed::new::<KnightEscapesRequest>("knight-escapes"),
    Listed::new::<CheckmateCheckRequest>("checkmate-check"),
    Listed::new::<MateSearchRequest>("mate-search"),
    Listed::new::<MoveCheckRequest>("move-check"),
    Listed::new::<GameStatusRequest>("game-status"),
    Listed::new::<MatePossibleRequest>("mate-possible"),
    Listed::new::<GameReviewRequest>("game-review"),
];

/// A question that can be asked by name, from JSON to JSON.
pub struct Listed {
    pub name: &'static str,
    pub examples: &'static [(&'static str, &'static str)],
    pub answer: fn(&str, &Context) -> Result<Box<RawValue>, Fault>,
}

impl Listed {
    const fn new<Q: Question>(name: &'static str) -> Self {
        Self {
            name,
            examples: Q::EXAMPLES,
            answer: |json, context| {
                let answer = from_json::<Q>(json)?.answer(context)?;
                Ok(to_raw_value(&answer).expect("answers have only string keys"))
            },
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        QUESTIONS.iter().find(|question| question.name == name)
    }
}

/// The items stay text until their turn, so that a bad one fails alone.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body<T> {
    requests: Option<Vec<T>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Item<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    question: Option<String>,
    #[serde(borrow)]
    input: Option<&'a RawValue>,
}

/// Read apart from the other fields, so that an item with a bad one still has its id.
#[derive(Deserialize)]
struct ItemId {
    id: Option<Box<RawValue>>,
}

#[derive(Serialize, ToSchema)]
pub struct BatchAnswer {
    /// One for each item, in order.
    results: Vec<BatchResult>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum BatchResult {
    #[schema(title = "answer")]
    Answered {
        #[schema(value_type = Option<Id>, required)]
        id: Option<Box<RawValue>>,
        #[schema(value_type = AnyAnswer)]
        answer: Box<RawValue>,
    },
    #[schema(title = "error")]
    Failed {
        #[schema(value_type = Option<Id>, required)]
        id: Option<Box<RawValue>>,
        #[schema(value_type = Problem)]
        error: Fault,
    },
}

pub fn answer(body: &[u8], context: &Context) -> Result<BatchAnswer, Fault> {
    context.spend_each(body.len(), BYTE_COST)?;
    let json = decode_json(body);
    let items = read_items(&json, context.limits.max_items)?;
    let mut results = Vec::new();
    let mut answered_bytes = 0;
    for (index, item) in items.into_iter().enumerate() {
        context.spend(ITEM_COST)?;
        let id = from_json::<ItemId>(item.get()).ok();
        let id = id.and_then(|item| item.id).filter(|id| is_id(id));
        results.push(match answer_item(item.get(), context) {
            Ok(answer) => {
                answered_bytes += answer.get().len();
                BatchResult::Answered { id, answer }
            }
            Err(fault) => {
                let error = fault.at(format_args!("/requests/{index}"));
                BatchResult::Failed { id, error }
            }
        });
        let most = context.limits.max_buffered_bytes;
        if answered_bytes > most {
            return Err(too_large("The answer", most, "bytes", "max-buffered-bytes"));
        }
        if let Some(Lane::Search { .. }) = context.needed_lane() {
            // A batch may wait longer than one of its searches would.
            let timeout = Duration::from_millis(context.limits.max_search_ms);
            return Err(context.postpone(Lane::Search { timeout }));
        }
        if context.is_in_vain() {
            break;
        }
    }
    Ok(BatchAnswer { results })
}

fn read_items(json: &str, max_items: usize) -> Result<Vec<&RawValue>, Fault> {
    // A list of nothings takes no memory, however long it is.
    let counted: Body<IgnoredAny> = from_json(json)?;
    let mend = r#"Send {"requests": [{"question": …, "input": …}]}."#;
    if required(counted.requests, "requests", mend)?.len() > max_items {
        return Err(too_large("The batch", max_items, "items", "max-items").at("/requests"));
    }
    let body: Body<&RawValue> = from_json(json)?;
    Ok(body.requests.unwrap_or_default())
}

fn is_id(value: &RawValue) -> bool {
    let starts_an_id = |first: char| first == '"' || first == '-' || first.is_ascii_digit();
    value.get().starts_with(starts_an_id)
}

fn answer_item(json: &str, context: &Context) -> Result<Box<RawValue>, Fault> {
    let item: Item = from_json(json)?;
    if !item.id.is_none_or(is_id) {
        let detail = "An id is a string or a number. Give one, or leave it out.";
        return Err(Code::InvalidRequest.because(detail).at("/id"));
    }
    let name = item.question.as_deref();
    let question = name.and_then(Listed::named);
    let question = question.ok_or_else(|| unknown_question(name))?;
    let mend = "Give the body that the question's own route takes.";
    let input = required(item.input, "input", mend)?.get();
    let most = context.limits.max_body_bytes;
    if input.len() > most {
        return Err(too_large("The input", most, "bytes", "max-body-bytes").at("/input"));
    }
    context.start_question();
    (question.answer)(input, context).map_err(|fault| fault.at("/input"))
}

fn unknown_question(name: Option<&str>) -> Fault {
    let cause = match name {
        Some(name) => format!("There is no question {}", quoted(name)),
        None => "question is missing".into(),
    };
    let known = list(QUESTIONS.map(|question| question.name), "or");
    let detail = format!("{cause}. Ask {known}.");
    Code::InvalidRequest.because(detail).at("/question")
}

// The types below only describe to OpenAPI what the code above handles as JSON text.

#[derive(ToSchema)]
#[serde(deny_unknown_fields)]
#[expect(dead_code)]
pub struct BatchRequest {
    requests: Vec<BatchItem>,
}

#[derive(ToSchema)]
#[expect(dead_code)]
struct BatchItem {
    id: Option<Id>,
    #[serde(flatten)]
    #[schema(inline)]
    question: AnyQuestion,
}

/// Yours to choose. The result repeats it.
#[derive(ToSchema)]
#[serde(untagged)]
#[expect(dead_code)]
enum Id {
    Text(String),
    Number(f64),
}

#[derive(ToSchema)]
#[serde(tag = "question", content = "input", rename_all = "kebab-case")]
#[expect(dead_code)]
enum AnyQuestion {
    MateCount(MateCountRequest),
    KnightEscapes(KnightEscapesRequest),
    CheckmateCheck(CheckmateCheckRequest),
    MateSearch(MateSearchRequest),
    MoveCheck(MoveCheckRequest),
    GameStatus(GameStatusRequest),
    MatePossible(MatePossibleRequest),
    GameReview(GameReviewRequest),
}

/// What the question's own route answers.
#[derive(ToSchema)]
#[serde(untagged)]
#[expect(dead_code)]
enum AnyAnswer {
    MateCount(MateCountAnswer),
    KnightEscapes(KnightEscapesAnswer),
    CheckmateCheck(CheckmateCheckAnswer),
    MateSearch(MateSearchAnswer),
    MoveCheck(Box<MoveCheckAnswer>),
    GameStatus(GameStatusAnswer),
    MatePossible(MatePossibleAnswer),
    GameReview(GameReviewAnswer),
}
