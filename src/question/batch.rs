//! `POST /batch`: many questions in one body, each failing alone.

use std::fmt;
use std::time::{Duration, Instant};

use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::decode::from_json;
use super::fields::required;
use super::{Asked, Context, Entry, QUESTIONS, write_json};
use crate::fault::{Code, Fault};
use crate::limits::{Limits, too_large};
use crate::words::{list, quoted};

/// The items, still as text: read, they could take many times the body's room.
pub struct Batch<'a>(Vec<&'a RawValue>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body<T> {
    requests: Option<T>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ItemFields<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    question: Option<String>,
    #[serde(borrow)]
    input: Option<&'a RawValue>,
}

/// Read apart from the other fields, so that an item with a bad one still has its id.
#[derive(Deserialize)]
struct ItemId<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
}

/// The length of an array, found without storing it.
struct Length(usize);

impl<'de> Deserialize<'de> for Length {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Counter;
        impl<'de> Visitor<'de> for Counter {
            type Value = Length;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("an array of {question, input}")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Length, A::Error> {
                let mut length = 0;
                while items.next_element::<IgnoredAny>()?.is_some() {
                    length += 1;
                }
                Ok(Length(length))
            }
        }
        deserializer.deserialize_seq(Counter)
    }
}

impl<'a> Batch<'a> {
    pub fn read(json: &'a str, limits: &Limits) -> Result<Self, Fault> {
        let Body::<Length> { requests } = from_json(json)?;
        let Length(length) = required(
            requests,
            "requests",
            "Send {\"requests\": [{\"question\": …, \"input\": …}]}.",
        )?;
        if length > limits.max_items {
            return Err(
                too_large("The batch", limits.max_items, "items", "max-items").at("/requests"),
            );
        }
        from_json(json).map(|Body { requests }| Self(requests.unwrap_or_default()))
    }

    /// How long it may search, if any item does.
    pub fn search_time(&self, limits: &Limits) -> Option<Duration> {
        let times = self
            .0
            .iter()
            .filter_map(|item| read_item(item.get(), limits).ok()?.search_time(limits));
        times.reduce(|total, time| Duration::from_millis(limits.max_search_ms).min(total + time))
    }

    pub fn answer(self, context: &Context) -> Vec<u8> {
        let mut json = b"{\"results\":[".to_vec();
        for (index, item) in self
            .0
            .into_iter()
            .enumerate()
            .take_while(|_| !context.is_abandoned())
        {
            let id = from_json::<ItemId>(item.get())
                .ok()
                .and_then(|item| item.id)
                .filter(|id| is_id(id));
            json.extend_from_slice(if index == 0 {
                b"{\"id\":"
            } else {
                b",{\"id\":"
            });
            write_json(&mut json, &id);
            let context = Context {
                started: Instant::now(),
                ..*context
            };
            let answer =
                |asked: Box<dyn Asked>| asked.answer(&context).map_err(|fault| fault.at("/input"));
            match read_item(item.get(), context.limits).and_then(answer) {
                Ok(answer) => {
                    json.extend_from_slice(b",\"answer\":");
                    json.extend_from_slice(&answer);
                }
                Err(fault) => {
                    json.extend_from_slice(b",\"error\":");
                    write_json(&mut json, &fault.at(format_args!("/requests/{index}")));
                }
            }
            json.push(b'}');
        }
        json.extend_from_slice(b"]}");
        json
    }
}

fn is_id(value: &RawValue) -> bool {
    value
        .get()
        .starts_with(|first: char| first == '"' || first == '-' || first.is_ascii_digit())
}

fn read_item(json: &str, limits: &Limits) -> Result<Box<dyn Asked>, Fault> {
    let ItemFields {
        id,
        question,
        input,
    } = from_json(json)?;
    if !id.is_none_or(is_id) {
        return Err(Code::InvalidRequest
            .because("An id is a string or a number. Give one, or leave it out.")
            .at("/id"));
    }
    let entry = question.as_deref().and_then(Entry::named).ok_or_else(|| {
        let cause = question.map_or("question is missing".into(), |name| {
            format!("There is no question {}", quoted(&name))
        });
        let known = list(QUESTIONS.iter().map(Entry::name), "or");
        Code::InvalidRequest
            .because(format!("{cause}. Ask {known}."))
            .at("/question")
    })?;
    let input = required(
        input,
        "input",
        "Give the body that the question's own route takes.",
    )?
    .get();
    if input.len() > limits.max_body_bytes {
        return Err(too_large(
            "The input",
            limits.max_body_bytes,
            "bytes",
            "max-body-bytes",
        )
        .at("/input"));
    }
    (entry.read)(input).map_err(|fault| fault.at("/input"))
}
