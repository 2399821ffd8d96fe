//! From JSON to a typed request, with errors that point at the field.

use std::fmt::{self, Write};
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_path_to_error::{Path, Segment};

use super::json_error::{JsonError, LikelyMistake};
use crate::error::Error;
use crate::words::{clipped, quoted};

pub fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Error> {
    // Tracking the path costs time, so it waits until there is an error to place.
    let read = serde_json::from_str(json).ok();
    let Object(request) = read.map_or_else(|| read_with_path(json), Ok)?;
    Ok(request)
}

#[cold]
fn read_with_path<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Error> {
    serde_json::from_str::<IgnoredAny>(json).map_err(|error| malformed(json, &error))?;
    let read = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json));
    read.map_err(|error| {
        if error.inner().is_data() {
            misshapen(error.path(), error.inner())
        } else {
            malformed(json, error.inner())
        }
    })
}

fn malformed(json: &str, error: &serde_json::Error) -> Error {
    let start = json.trim_start();
    let mistake = match start.as_bytes() {
        [] => return JsonError::Empty.into(),
        [b'\'', b'{', ..] => LikelyMistake::SingleQuotes,
        [b'{', ..] if start.contains('"') => LikelyMistake::Punctuation,
        [b'{', ..] => LikelyMistake::QuotesRemoved,
        _ => LikelyMistake::NoObject,
    };
    let earlier_lines = json
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    let offset = earlier_lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let cause = message(error);
    Error::from(JsonError::Malformed { cause, mistake }).in_text(json, offset)
}

fn pointer_to(path: &Path) -> String {
    let mut pointer = String::new();
    for segment in path {
        let _ = match segment {
            Segment::Seq { index } => write!(pointer, "/{index}"),
            Segment::Map { key } if key.len() <= 64 => {
                write!(pointer, "/{}", key.replace('~', "~0").replace('/', "~1"))
            }
            _ => break,
        };
    }
    pointer
}

/// serde gives the facts of an error only as a sentence, so they are taken out of it here.
fn misshapen(path: &Path, error: &serde_json::Error) -> Error {
    let pointer = pointer_to(path);
    let message = message(error);
    // The offending text is quoted whole, before the last "expected".
    let (found, expected) = message.rsplit_once(", expected ").unwrap_or((&message, ""));
    let refusal = if let Some(name) = found.strip_prefix("unknown field ") {
        JsonError::UnknownField {
            name: clipped(name, 42),
            known: expected.trim_start_matches("one of ").into(),
        }
    } else if let Some(name) = found.strip_prefix("missing field ") {
        JsonError::MissingField {
            name: name.into(),
            pointer: pointer.clone(),
        }
    } else if let Some(name) = found.strip_prefix("duplicate field ") {
        JsonError::RepeatedField { name: name.into() }
    } else {
        let found = found
            .trim_start_matches("invalid type: ")
            .trim_start_matches("invalid value: ");
        let found = match found {
            "sequence" => "an array",
            "map" => "an object",
            other => other,
        };
        JsonError::WrongValue {
            pointer: pointer.clone(),
            found: found.into(),
            expected: expected.replace("a sequence", "an array"),
        }
    };
    Error::from(refusal).at(pointer)
}

/// serde_json's message, without the position that it appends.
fn message(error: &serde_json::Error) -> String {
    let mut text = error.to_string();
    text.truncate(text.rfind(" at line ").unwrap_or(text.len()));
    text
}

/// A struct that must be a JSON object: derived readers take an array too.
pub struct Object<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Fields<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for Fields<T> {
            type Value = T;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("an object with named fields")
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map))
            }

            // serde would quote all of it, in up to six times its size.
            fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
                let found = format!("string {}", quoted(text));
                Err(E::invalid_type(de::Unexpected::Other(&found), &self))
            }
        }
        deserializer.deserialize_any(Fields(PhantomData)).map(Self)
    }
}

/// Reads a string through `parse`, which gives `None` for one that is not what is `expected`.
pub fn parsed_string<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    expected: &'static str,
    parse: fn(&str) -> Option<T>,
) -> Result<T, D::Error> {
    struct Parser<T>(&'static str, fn(&str) -> Option<T>);
    impl<T> Visitor<'_> for Parser<T> {
        type Value = T;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str(self.0)
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            self.1(text).ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self))
        }
    }
    deserializer.deserialize_str(Parser(expected, parse))
}
