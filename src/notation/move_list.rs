//! The words between moves: numbers, results and glyphs.

use shakmaty::Color;

use super::{is_blank, is_dash};
use crate::words::quoted;

/// One word of a move list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Word<'a> {
    /// Anything that is nothing else. It may still be unreadable.
    Move(&'a str),
    Result,
    /// Says nothing about the position: a glyph, "e.p.", dots, or a move number by itself.
    Remark,
}

/// The move number and dots at the front of a word.
#[derive(Clone, Copy, Default)]
pub(super) struct Label {
    number: Option<u32>,
    for_black: bool,
}

/// Move numbers need not be right, but two things that they say are too important to pass over:
/// that a move is Black's, and that another game has begun.
#[derive(Default)]
pub struct Numbering {
    highest: u32,
    plies_since_highest: u32,
    black_is_next: bool,
}

pub(super) const SECOND_GAME: &str =
    "A second game starts here. Send one game at a time, or use /batch.";

impl Numbering {
    pub(super) fn follow(&mut self, label: Label, word: Word, turn: Color) -> Result<(), String> {
        match label.number {
            Some(number) if number > self.highest => {
                (self.highest, self.plies_since_highest) = (number, 0)
            }
            Some(1) if self.highest > 1 || self.plies_since_highest > 1 => {
                return Err(SECOND_GAME.into());
            }
            _ => {}
        }
        self.black_is_next |= label.for_black;
        if let Word::Move(written) = word {
            self.plies_since_highest += 1;
            if std::mem::take(&mut self.black_is_next) && turn == Color::White {
                let written = quoted(written);
                return Err(format!(
                    "The dots mark {written} as Black's move, but White is to move. Check the side to move, and the moves before it."
                ));
            }
        }
        Ok(())
    }
}

/// Splits a move number off the front of a word, and says what the rest is.
pub(super) fn classify(word: &str) -> (Label, Word<'_>) {
    if word.len() <= 9 && is_result(word) {
        return (Label::default(), Word::Result);
    }
    let is_dot = |character| character == '.' || character == '…';
    let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let (number, rest) = match digits.parse() {
        Ok(number) if number > 0 && (rest.is_empty() || rest.starts_with(is_dot)) => {
            (Some(number), rest)
        }
        _ => (None, word),
    };
    let label = Label {
        number,
        for_black: rest.starts_with("..") || rest.starts_with('…'),
    };
    let rest = rest.trim_start_matches(is_dot);
    (
        label,
        if is_remark(rest) {
            Word::Remark
        } else {
            Word::Move(rest)
        },
    )
}

fn is_result(word: &str) -> bool {
    let Some((white, black)) = word.split_once(|character| is_dash(character) || character == ':')
    else {
        return word == "*" || word == "1/2";
    };
    matches!(
        (white, black),
        ("1", "0") | ("0", "1") | ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5")
    )
}

fn is_remark(word: &str) -> bool {
    let is_nag = word
        .strip_prefix('$')
        .is_some_and(|number| number.parse::<u8>().is_ok());
    let is_glyph = |character| is_dash(character) || "+#!?=/~‼⁇⁈⁉±∓⩲⩱∞□⨀→↑⇆∆".contains(character);
    is_nag
        || matches!(word, "e.p." | "e.p" | "ep" | "(e.p.)")
        || word.chars().all(is_glyph) && !is_null_move(word)
}

pub(super) fn is_null_move(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "0000" | "@@@@" | "null")
}

/// The words of text split on spaces and commas. A result counts as a move, and so as an error,
/// unless it closes the text and `may_close`.
pub(super) fn split_words(text: &str, may_close: bool) -> impl Iterator<Item = (Label, Word<'_>)> {
    let words = text
        .split(|character| is_blank(character) || character == ',')
        .filter(|word| !word.is_empty());
    let mut words = words.peekable();
    std::iter::from_fn(move || {
        let word = words.next()?;
        Some(match classify(word) {
            (label, Word::Result) if !may_close || words.peek().is_some() => {
                (label, Word::Move(word))
            }
            classified => classified,
        })
    })
}

/// The moves alone.
pub fn split_moves(text: &str) -> impl Iterator<Item = &str> {
    split_words(text, true).filter_map(|(_, word)| {
        if let Word::Move(written) = word {
            Some(written)
        } else {
            None
        }
    })
}
