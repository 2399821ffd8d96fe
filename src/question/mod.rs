//! The JSON questions: a typed request, the domain, a typed answer.
//!
//! A new question is a file that implements [`Question`] and a line in [`QUESTIONS`]. That gives it
//! a route, a place in batches, metrics and an OpenAPI entry.

pub mod answer;
pub mod batch;
mod checkmate_check;
mod context;
pub mod decode;
pub mod explained;
mod fields;
mod knight_escapes;
mod mate_count;
mod mate_search;
mod move_check;
mod position;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use crate::fault::Fault;
use crate::limits::Limits;
pub use context::Context;

pub static QUESTIONS: &[Entry] = &[
    Entry::of::<mate_count::MateCountRequest>(),
    Entry::of::<knight_escapes::KnightEscapesRequest>(),
    Entry::of::<checkmate_check::CheckmateCheckRequest>(),
    Entry::of::<mate_search::MateSearchRequest>(),
    Entry::of::<move_check::MoveCheckRequest>(),
];

/// A request body, and how to answer it.
trait Question: DeserializeOwned + ToSchema + Send + 'static {
    const ABOUT: About;
    type Answer: Serialize + ToSchema;

    /// How long it may search. `None` for a question that takes microseconds.
    fn search_time(&self, _: &Limits) -> Option<Duration> {
        None
    }

    fn answer(self, context: &Context) -> Result<Self::Answer, Fault>;
}

pub struct About {
    pub path: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    /// Names and request bodies. The documented answers are computed from these.
    pub examples: &'static [(&'static str, &'static str)],
}

pub type Schemas = Vec<(String, RefOr<Schema>)>;

/// A question with its types erased.
pub struct Entry {
    pub about: About,
    pub read: fn(&str) -> Result<Box<dyn Asked>, Fault>,
    /// Adds its schemas, and returns the request's name and the answer's.
    pub describe: fn(&mut Schemas) -> [String; 2],
}

impl Entry {
    const fn of<Q: Question>() -> Self {
        Self {
            about: Q::ABOUT,
            read: |json| Ok(Box::new(decode::from_json::<Q>(json)?)),
            describe: |schemas| [add_schema::<Q>(schemas), add_schema::<Q::Answer>(schemas)],
        }
    }

    pub fn name(&self) -> &'static str {
        &self.about.path[1..]
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        QUESTIONS.iter().find(|entry| entry.name() == name)
    }
}

/// A request that has been read, and not yet answered.
pub trait Asked: Send {
    fn search_time(&self, limits: &Limits) -> Option<Duration>;

    /// The answer as JSON.
    fn answer(self: Box<Self>, context: &Context) -> Result<Vec<u8>, Fault>;
}

impl<Q: Question> Asked for Q {
    fn search_time(&self, limits: &Limits) -> Option<Duration> {
        Question::search_time(self, limits)
    }

    fn answer(self: Box<Self>, context: &Context) -> Result<Vec<u8>, Fault> {
        Question::answer(*self, context).map(|answer| to_json(&answer))
    }
}

pub fn to_json(value: &impl Serialize) -> Vec<u8> {
    let mut json = Vec::with_capacity(1000);
    write_json(&mut json, value);
    json
}

fn write_json(json: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(json, value)
        .expect("answers have only string keys, and memory takes every write");
}

/// Adds a type's schema and those that it refers to, and returns its name.
pub fn add_schema<T: ToSchema>(schemas: &mut Schemas) -> String {
    schemas.push((T::name().into(), T::schema()));
    T::schemas(schemas);
    T::name().into()
}
