//! The words between moves: numbers, results and glyphs.

use super::{is_blank, is_dash};

/// One word of a move list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Word<'a> {
    /// Anything that is nothing else. It may still be unreadable.
    Move(&'a str),
    Result,
    /// Says nothing about the position: a glyph, "e.p.", dots, or a move number by itself.
    Remark,
}

/// Splits a move number off the front of a word, and says what the rest is.
pub(super) fn classify(word: &str) -> (Option<u32>, Word<'_>) {
    if word.len() <= 9 && is_result(word) {
        return (None, Word::Result);
    }
    let is_dot = |character| character == '.' || character == '…';
    let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let (number, rest) = match digits.parse() {
        Ok(number) if number > 0 && (rest.is_empty() || rest.starts_with(is_dot)) => (Some(number), rest),
        _ => (None, word),
    };
    let rest = rest.trim_start_matches(is_dot);
    (number, if is_remark(rest) { Word::Remark } else { Word::Move(rest) })
}

fn is_result(word: &str) -> bool {
    let Some((white, black)) = word.split_once(|character| is_dash(character) || character == ':') else {
        return word == "*" || word == "1/2";
    };
    matches!((white, black), ("1", "0") | ("0", "1") | ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5"))
}

fn is_remark(word: &str) -> bool {
    let is_nag = word.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok());
    let is_glyph = |character| is_dash(character) || "+#!?=/~‼⁇⁈⁉±∓⩲⩱∞□⨀→↑⇆∆".contains(character);
    is_nag || matches!(word, "e.p." | "e.p" | "ep" | "(e.p.)") || word.chars().all(is_glyph) && !is_null_move(word)
}

pub(super) fn is_null_move(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "0000" | "@@@@" | "null")
}

/// The moves in text split on spaces and commas. A result counts as a move, and so as an error,
/// unless it closes the text and `may_close`.
pub fn split_moves(text: &str, may_close: bool) -> impl Iterator<Item = &str> {
    let words = text.split(|character| is_blank(character) || character == ',').filter(|word| !word.is_empty());
    let mut words = words.peekable();
    std::iter::from_fn(move || {
        loop {
            let word = words.next()?;
            match classify(word).1 {
                Word::Move(written) => return Some(written),
                Word::Result if !may_close || words.peek().is_some() => return Some(word),
                Word::Result | Word::Remark => {}
            }
        }
    })
}
