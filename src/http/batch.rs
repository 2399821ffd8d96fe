//! `POST /batch`: many questions in one body, each failing alone.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use serde_json::value::RawValue;

use super::Problem;
use super::error::BatchError;
use crate::error::Error;
use crate::json::to_json;
use crate::limits::too_large;
use crate::output::Output;
use crate::question::request::decode::from_json;
use crate::question::{Context, NamedQuestion};

const LONGEST_LABEL: usize = 16 << 10;

pub const EXAMPLE: &str = r#"{"requests": [
    {"id": "a", "question": "mate-count", "input": {"fen": "7k/P5pp/8/8/8/8/8/K7 w"}},
    {"id": 2, "question": "checkmate-check", "input": {"moves": "e4 e5 Ke3"}}
]}"#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body<'a> {
    #[serde(borrow)]
    requests: Option<&'a RawValue>,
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

/// What a result repeats. It is read apart, so that an item with a bad field still has it.
#[derive(Default, Deserialize)]
struct Label<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    question: Option<&'a RawValue>,
}

/// Writes each result as it comes, so that none is held twice.
pub fn write(json: &str, context: &Context, output: &mut dyn Output) -> Result<(), Error> {
    let items = read_items(json, context.limits.max_items)?;
    let results = items.into_iter().enumerate();
    let results = results.map(|(index, item)| Ok(result(index, item, context)));
    output.write_json_list(&json!({"results": []}), results)
}

fn result(index: usize, item: &RawValue, context: &Context) -> Vec<u8> {
    context.budgets.start_batch_item();
    let (field, value) = match answer_item(item.get(), context) {
        Ok(answer) => (&br#","answer":"#[..], answer),
        Err(error) => {
            let error = error.at(format_args!("/requests/{index}"));
            let problem = Problem::new(&error, context.caller);
            (&br#","error":"#[..], to_json(&problem))
        }
    };
    let label: Label = from_json(item.get()).unwrap_or_default();
    let id = to_json(&label.id.filter(|id| is_id(id)));
    let name = label
        .question
        .filter(|name| name.get().len() < LONGEST_LABEL)
        .and_then(|name| serde_json::from_str::<String>(name.get()).ok());
    let name = to_json(&name.filter(|name| NamedQuestion::find(name).is_some()));
    let start = [br#"{"id":"#, &id[..], br#","question":"#, &name].concat();
    [&start, field, &value, b"}"].concat()
}

/// The items stay text until their turn, so that a bad one fails alone.
fn read_items(json: &str, max_items: usize) -> Result<Vec<&RawValue>, Error> {
    let no_list = || Error::from(BatchError::NoRequests).at("/requests");
    let list = from_json::<Body>(json)?.requests.map(RawValue::get);
    let list = list.filter(|it| it.starts_with('[')).ok_or_else(no_list)?;
    // Counting comes first, since a list of ignored values takes no memory however long it is.
    let counted: Vec<IgnoredAny> = serde_json::from_str(list).map_err(|_| no_list())?;
    if counted.len() > max_items {
        return Err(too_large("The batch", max_items, "items", "max-items").at("/requests"));
    }
    serde_json::from_str(list).map_err(|_| no_list())
}

fn is_id(value: &RawValue) -> bool {
    let starts_an_id = |first: char| first == '"' || first == '-' || first.is_ascii_digit();
    value.get().starts_with(starts_an_id) && value.get().len() < LONGEST_LABEL
}

fn answer_item(json: &str, context: &Context) -> Result<Vec<u8>, Error> {
    let (question, input) = read_item(json, context.limits.max_body_bytes)?;
    (question.answer)(input, context).map_err(|error| error.at("/input"))
}

fn read_item(json: &str, max_bytes: usize) -> Result<(&'static NamedQuestion, &str), Error> {
    let too_long = || too_large("The input", max_bytes, "bytes", "max-body-bytes").at("/input");
    // The id and the question's name get some room of their own.
    if json.len() > max_bytes + LONGEST_LABEL {
        return Err(too_long());
    }
    let item: Item = from_json(json)?;
    if !item.id.is_none_or(is_id) {
        return Err(Error::from(BatchError::BadId).at("/id"));
    }
    let Some(question) = item.question.as_deref().and_then(NamedQuestion::find) else {
        let error = item
            .question
            .map_or(BatchError::NoQuestion, BatchError::UnknownQuestion);
        return Err(Error::from(error).at("/question"));
    };
    let Some(input) = item.input.map(RawValue::get) else {
        return Err(Error::from(BatchError::NoInput).at("/input"));
    };
    if input.len() > max_bytes {
        return Err(too_long());
    }
    Ok((question, input))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::Value;

    use super::*;
    use crate::error::Caller;
    use crate::limits::Limits;
    use crate::output::collected;
    use crate::testing::{ask, garbled, seeded};

    fn answer(body: &str) -> Result<Value, Error> {
        let context = Context::unscheduled(&Limits::DEFAULT, "", Caller::Api);
        let json = collected(|output| write(body, &context, output))?;
        Ok(serde_json::from_slice(&json).unwrap())
    }

    #[test]
    fn one_bad_item_fails_alone() {
        let body = json!({"requests": [
            {"id": "a", "question": "mate-count", "input": {"fen": "nonsense"}},
            {"id": 2, "question": "sudoku", "input": {}},
            {"id": 3, "question": "mate-count", "input": {}, "extra": 1},
            {"id": [], "question": "mate-count", "input": {}},
            7,
            {"question": "mate-search", "input": {"fen": "7k/8/8/8/8/8/R7/1R4K1 w"}},
        ]});
        let answer = answer(&body.to_string()).unwrap();
        let results = answer["results"].as_array().unwrap();
        let seen: Vec<_> = results
            .iter()
            .map(|result| json!([result["id"], result["question"], result["error"]["pointer"]]))
            .collect();
        assert_eq!(
            json!(seen),
            json!([
                ["a", "mate-count", "/requests/0/input/fen"],
                [2, null, "/requests/1/question"],
                [3, "mate-count", "/requests/2/extra"],
                [null, "mate-count", "/requests/3/id"],
                [null, null, "/requests/4"],
                [null, "mate-search", null],
            ])
        );
        assert_eq!(
            results[5]["answer"],
            ask("mate-search", json!({"fen": "7k/8/8/8/8/8/R7/1R4K1 w"})).unwrap()
        );
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_list_of_anything_gets_a_result_for_each_item(body in garbled(&[EXAMPLE])) {
            let parsed = serde_json::from_str::<Value>(&body).unwrap_or_default();
            let has_one_field = parsed.as_object().is_some_and(|fields| fields.len() == 1);
            match parsed["requests"].as_array().filter(|_| has_one_field) {
                Some(items) => {
                    let results = answer(&body).unwrap()["results"].take();
                    prop_assert_eq!(results.as_array().unwrap().len(), items.len());
                }
                None => {
                    let problem = Problem::new(&answer(&body).unwrap_err(), Caller::Api);
                    prop_assert!(matches!(problem.status, 400 | 422), "{:?}", problem);
                }
            }
        }
    }
}
