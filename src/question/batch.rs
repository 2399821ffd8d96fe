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

/// The items, each read as far as it can be without being answered.
pub struct Batch(Vec<Item>);

struct Item {
    id: Option<Box<RawValue>>,
    /// Kept as text, which takes less room than the request that it stands for.
    question: Result<(&'static Entry, Box<RawValue>), Fault>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body<T> {
    requests: Option<T>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ItemFields<'a> {
    #[serde(rename = "id")]
    _id: Option<IgnoredAny>,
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

impl Batch {
    pub fn read(json: &str, limits: &Limits) -> Result<Self, Fault> {
        let Body::<Length> { requests } = from_json(json)?;
        let Length(length) = required(requests, "requests", "Send {\"requests\": [{\"question\": …, \"input\": …}]}.")?;
        if length > limits.max_items {
            return Err(too_large("The batch", limits.max_items, "items", "max-items").at("/requests"));
        }
        let Body::<Vec<&RawValue>> { requests } = from_json(json)?;
        Ok(Self(requests.into_iter().flatten().map(|item| Item::read(item.get(), limits)).collect()))
    }

    /// How long it may search, if any item does.
    pub fn search_time(&self, limits: &Limits) -> Option<Duration> {
        let questions = self.0.iter().filter_map(|item| item.question.as_ref().ok());
        let times = questions.filter_map(|(entry, input)| (entry.read)(input.get()).ok()?.search_time(limits));
        let most = Duration::from_millis(limits.max_search_ms);
        times.reduce(|total, time| most.min(total + time))
    }

    pub fn answer(self, context: &Context) -> Vec<u8> {
        let mut json = b"{\"results\":[".to_vec();
        for (index, Item { id, question }) in self.0.into_iter().enumerate().take_while(|_| !context.is_abandoned()) {
            json.extend_from_slice(if index == 0 { b"{\"id\":" } else { b",{\"id\":" });
            write_json(&mut json, &id);
            let context = Context { started: Instant::now(), ..*context };
            let answer = |asked: Box<dyn Asked>| asked.answer(&context);
            let answered = question.and_then(|(entry, input)| {
                (entry.read)(input.get()).and_then(answer).map_err(|fault| fault.at("/input"))
            });
            match answered {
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

impl Item {
    fn read(json: &str, limits: &Limits) -> Self {
        let id = from_json::<ItemId>(json).ok().and_then(|item| item.id);
        if id.is_some_and(|id| {
            !id.get().starts_with(|first: char| first == '"' || first == '-' || first.is_ascii_digit())
        }) {
            let fault = Code::InvalidRequest.because("An id is a string or a number. Give one, or leave it out.");
            return Self { id: None, question: Err(fault.at("/id")) };
        }
        Self { id: id.map(ToOwned::to_owned), question: Self::read_question(json, limits) }
    }

    fn read_question(json: &str, limits: &Limits) -> Result<(&'static Entry, Box<RawValue>), Fault> {
        let ItemFields { question, input, .. } = from_json(json)?;
        let mend = || format!("Ask {}.", list(QUESTIONS.iter().map(Entry::name), "or"));
        let entry = question.as_deref().and_then(Entry::named).ok_or_else(|| {
            let cause =
                question.map_or("question is missing".into(), |name| format!("There is no question {}", quoted(&name)));
            Code::InvalidRequest.because(format!("{cause}. {}", mend())).at("/question")
        })?;
        let input = required(input, "input", "Give the body that the question's own route takes.")?;
        if input.get().len() > limits.max_body_bytes {
            return Err(too_large("The input", limits.max_body_bytes, "bytes", "max-body-bytes").at("/input"));
        }
        Ok((entry, input.to_owned()))
    }
}
