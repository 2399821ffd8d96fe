//! The JSON questions, one to a file: a typed request, the domain, a typed answer.

mod answer;
pub mod batch;
pub mod checkmate_check;
mod context;
pub mod decode;
mod fields;
pub mod game_review;
pub mod game_status;
pub mod judge_text;
pub mod knight_escapes;
pub mod mate_count;
pub mod mate_possible;
pub mod mate_search;
pub mod move_check;
mod patterns;
mod position;
#[cfg(test)]
mod tests;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::fault::Fault;
pub use context::{Context, Lane};

/// A request body that can answer itself.
pub trait Question: DeserializeOwned {
    type Answer: Serialize;

    /// Names and bodies for the OpenAPI document, which computes their answers.
    const EXAMPLES: &[(&str, &str)];

    /// It may be called again in another [`Lane`], if the work proves long.
    fn answer(&self, context: &Context) -> Result<Self::Answer, Fault>;
}

pub fn to_json(value: &impl Serialize) -> Vec<u8> {
    let mut json = Vec::with_capacity(1000);
    serde_json::to_writer(&mut json, value).expect("answers have only string keys");
    json
}
