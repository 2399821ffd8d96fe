//! `POST /split-games`: the games of a PGN file, with their tags. No move is played.

use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::error::Error;
use crate::json::to_json;
use crate::limits::{Limits, too_large};
use crate::notation::{GameText, Games};
use crate::output::Output;

pub const EXAMPLE: &str =
    "[White \"Morphy\"]\n\n1. e4 e5 *\n\n[White \"Steinitz\"]\n\n1. d4 d5 *\n";

#[derive(Serialize, ToSchema)]
pub struct SplitGamesAnswer {
    /// In the file's order. Empty if the file holds no game.
    games: Vec<ListedGame>,
}

/// One game of a file. It may hold a move that cannot be read or played.
#[derive(Debug, Serialize, ToSchema)]
struct ListedGame {
    /// Its number, from 1.
    game: u64,
    /// The line of the file on which it starts, from 1.
    line: u64,
    /// Its tags, in the file's order.
    #[schema(value_type = std::collections::HashMap<String, String>)]
    tags: Map<String, Value>,
    /// Its whole text, tags included, for the `pgn` field of any question.
    pgn: String,
}

pub fn write(file: &[u8], limits: &Limits, output: &mut dyn Output) -> Result<(), Error> {
    let games = Games::in_memory(file).enumerate().map(|(index, text)| {
        if index == limits.max_items {
            return Err(too_large("The file", index, "games", "max-items"));
        }
        Ok(to_json(&ListedGame {
            game: text.number,
            line: text.line,
            pgn: text.whole_text()?.into(),
            tags: tag_object(&text),
        }))
    });
    output.write_json_list(&SplitGamesAnswer { games: Vec::new() }, games)
}

/// A game's tags as a JSON object. Of two with one name, the later counts.
pub fn tag_object(text: &GameText) -> Map<String, Value> {
    let tags = text.tags().into_iter();
    tags.map(|(name, value)| (name, value.into())).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::error::ErrorCode;
    use crate::output::collected;

    fn split(file: &[u8], limits: &Limits) -> Result<Value, Error> {
        let listed = collected(|output| write(file, limits, output))?;
        Ok(serde_json::from_slice::<Value>(&listed).unwrap()["games"].take())
    }

    #[test]
    fn games_are_listed_in_any_encoding_and_with_any_moves() {
        let file = b"[White \"M\xfcller, J\xfcrgen\"]\r\n\r\n1. e4 Ke7 1-0\r\n\r\n1. d4 *\r\n";
        assert_eq!(
            split(file, &Limits::default()).unwrap(),
            json!([
                {
                    "game": 1,
                    "line": 1,
                    "tags": {"White": "Müller, Jürgen"},
                    "pgn": "[White \"Müller, Jürgen\"]\n\n1. e4 Ke7 1-0\n",
                },
                {"game": 2, "line": 5, "tags": {}, "pgn": "1. d4 *\n"},
            ])
        );
    }

    #[test]
    fn a_text_without_a_game_gives_an_empty_list() {
        for text in ["", "Dear all, no games today."] {
            assert_eq!(
                split(text.as_bytes(), &Limits::default()).unwrap(),
                json!([])
            );
        }
    }

    #[test]
    fn one_game_more_than_the_limit_is_refused() {
        let limits = Limits {
            max_items: 2,
            ..Limits::default()
        };
        let file = |games| "1. e4 *\n".repeat(games).into_bytes();
        assert_eq!(split(&file(2), &limits).unwrap()[1]["game"], 2);
        assert_eq!(
            split(&file(3), &limits).unwrap_err().code,
            ErrorCode::TooLarge
        );
    }
}
