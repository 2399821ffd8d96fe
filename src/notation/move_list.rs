//! The words between moves: numbers, results and glyphs.

use shakmaty::Color;

use super::characters::{is_blank, is_dash, is_glyph};
use crate::words::quoted;

pub const SECOND_GAME: &str = "A second game starts here. Send one game at a time, or use /batch.";

/// One word of a move list.
#[derive(Debug, Clone, Copy)]
pub struct Word<'a> {
    /// The move number at its front.
    pub number: Option<u32>,
    /// Whether three dots say that the next move is Black's.
    pub has_ellipsis: bool,
    pub meaning: Meaning<'a>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning<'a> {
    /// Anything that is nothing else. It may still be unreadable.
    Move(&'a str),
    Result,
    /// Says nothing about the position: a glyph, "e.p.", dots, or a move number by itself.
    Remark,
}

impl<'a> Word<'a> {
    pub fn read(text: &'a str) -> Self {
        if is_result(text) {
            return Self {
                number: None,
                has_ellipsis: false,
                meaning: Meaning::Result,
            };
        }
        let is_dot = |character| character == '.' || character == '…';
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        // A FEN may give its move the number 0, but a bare 0 is part of something else.
        let ends_number = |&number: &u32| rest.starts_with(is_dot) || rest.is_empty() && number > 0;
        let number = digits.parse().ok().filter(ends_number);
        let dotted = if number.is_some() { rest } else { text };
        let rest = dotted.trim_start_matches(is_dot);
        Self {
            number,
            has_ellipsis: dotted.starts_with("..") || dotted.starts_with('…'),
            meaning: if is_remark(rest) {
                Meaning::Remark
            } else {
                Meaning::Move(rest)
            },
        }
    }

    /// The side that its number or dots give the move to.
    pub fn side(&self) -> Option<Color> {
        let is_labelled = self.has_ellipsis || self.number.is_some();
        is_labelled.then(|| Color::from_black(self.has_ellipsis))
    }

    pub fn written_move(self) -> Option<&'a str> {
        match self.meaning {
            Meaning::Move(written) => Some(written),
            _ => None,
        }
    }
}

/// Move numbers need not be right, but two things that they say are too important to pass over:
/// that a move is Black's, and that another game has begun.
#[derive(Default)]
pub struct Numbering {
    highest: u32,
    plies_since_highest: u32,
    black_is_next: bool,
}

impl Numbering {
    pub(super) fn follow(&mut self, word: Word, turn: Color) -> Result<(), String> {
        match word.number {
            Some(number) if number > self.highest => {
                self.highest = number;
                self.plies_since_highest = 0;
            }
            Some(1) if self.highest > 1 || self.plies_since_highest > 1 => {
                return Err(SECOND_GAME.into());
            }
            _ => {}
        }
        self.black_is_next |= word.has_ellipsis;
        if let Meaning::Move(written) = word.meaning {
            self.plies_since_highest += 1;
            if std::mem::take(&mut self.black_is_next) && turn == Color::White {
                return Err(format!(
                    "The dots mark {} as Black's move, but White is to move. Check the side to \
                     move, and the moves before it.",
                    quoted(written)
                ));
            }
        }
        Ok(())
    }
}

/// The two sides' points, if the word has the shape of a result.
fn points(word: &str) -> Option<(&str, &str)> {
    word.split_once(|character| is_dash(character) || character == ':')
}

/// `0-0` is not among them, since it is nearly always castling.
pub fn is_result(word: &str) -> bool {
    let is_half = |points| matches!(points, "1/2" | "½" | "0.5");
    match points(word) {
        None => word == "*" || word == "1/2",
        Some(("1", "0") | ("0", "1")) => true,
        Some(("0", half) | (half, "0")) => is_half(half),
        Some((white, black)) => is_half(white) && is_half(black),
    }
}

pub fn is_double_forfeit(word: &str) -> bool {
    points(word) == Some(("0", "0"))
}

fn is_remark(word: &str) -> bool {
    let is_nag = word
        .strip_prefix('$')
        .is_some_and(|number| number.parse::<u16>().is_ok());
    is_nag
        || matches!(word, "e.p." | "e.p" | "ep" | "(e.p.)")
        || word.chars().all(is_glyph) && !is_null_move(word) && !is_lost_character(word)
}

/// What is left of one byte that was not UTF-8. It may have been a glyph, or a piece's letter.
pub fn is_lost_character(word: &str) -> bool {
    word == "\u{fffd}"
}

pub fn is_null_move(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "0000" | "@@@@" | "null" | "<>")
}

/// The words of text split on spaces and commas. A result counts as a move, and so as an error,
/// unless it closes the text and `may_close`.
pub fn split_words(text: &str, may_close: bool) -> impl Iterator<Item = Word<'_>> {
    let mut texts = text
        .split(|character| is_blank(character) || character == ',')
        .filter(|text| !text.is_empty())
        .peekable();
    std::iter::from_fn(move || {
        let text = texts.next()?;
        let mut word = Word::read(text);
        let closes = may_close && texts.peek().is_none();
        if word.meaning == Meaning::Result && !closes {
            word.meaning = Meaning::Move(text);
        }
        Some(word)
    })
}

/// The moves alone.
pub fn split_moves(text: &str) -> impl Iterator<Item = &str> {
    split_words(text, true).filter_map(Word::written_move)
}
