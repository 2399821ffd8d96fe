//! The tokens of PGN. Comments and what wraps a pasted game are passed over.

use super::characters::{is_blank, is_quote};
use super::move_list::split_moves;
use super::spelling::{mentions_move, mentions_square};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// The value still has its backslashes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    OpenVariation,
    CloseVariation,
    Word(&'a str),
    /// The rest of the line, from a bracket that starts no tag.
    BrokenTag(&'a str),
    /// It takes the rest of the text.
    UnclosedComment,
}

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    /// The offset of the latest token.
    pub start: usize,
    end: usize,
    /// The first comment so far that looks as if it had swallowed moves.
    pub doubtful_comment: Option<&'a str>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            start: 0,
            end: 0,
            doubtful_comment: None,
        }
    }

    fn starts_line(&self) -> bool {
        let before = self.text[..self.start].chars().next_back();
        before.is_none_or(|before| matches!(before, '\r' | '\n' | '\u{feff}'))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = self.text[self.end..].trim_start_matches(is_gap);
            let first = rest.chars().next()?;
            self.start = self.text.len() - rest.len();
            let (length, token) = match first {
                '{' => match rest.find('}') {
                    Some(close) => (close + 1, None),
                    None => (rest.len(), Some(Token::UnclosedComment)),
                },
                ';' => (first_line(rest).len(), None),
                '%' if self.starts_line() => (first_line(rest).len(), None),
                _ if let Some(length) = wrapping_length(rest) => (length, None),
                '[' => {
                    let (length, tag) = read_tag(rest).unwrap_or_else(|| {
                        let line = first_line(rest);
                        (line.len(), Token::BrokenTag(line))
                    });
                    (length, Some(tag))
                }
                '(' => (1, Some(Token::OpenVariation)),
                ')' => (1, Some(Token::CloseVariation)),
                _ => {
                    let word = first_word(rest);
                    (word.len(), Some(Token::Word(word)))
                }
            };
            self.end = self.start + length;
            if token.is_some() {
                return token;
            }
            let passed_over = &rest[..length];
            if self.doubtful_comment.is_none() && hides_moves(passed_over) {
                self.doubtful_comment = Some(passed_over);
            }
        }
    }
}

/// A comment that was left open runs into the next move's. And a semicolon that was meant to
/// separate moves has only moves after it.
fn hides_moves(comment: &str) -> bool {
    if let Some(inner) = comment.strip_prefix('{') {
        let before_next = inner.split_once('{').map(|(before, _)| before);
        return before_next.is_some_and(mentions_square);
    }
    comment.starts_with(';')
        && mentions_square(comment)
        && comment.split(';').flat_map(split_moves).all(mentions_move)
}

fn is_gap(character: char) -> bool {
    const CTRL_Z: char = '\u{1a}';
    is_blank(character) || character == ',' || character == CTRL_Z
}

fn first_line(text: &str) -> &str {
    &text[..text.find(['\r', '\n']).unwrap_or(text.len())]
}

fn first_word(text: &str) -> &str {
    let ends_word = |next| is_gap(next) || "{}()[;$*`".contains(next);
    let mut later = text.char_indices().skip(1);
    let end = later.find(|&(_, next)| ends_word(next));
    &text[..end.map_or(text.len(), |(offset, _)| offset)]
}

/// The length of a Markdown code fence with its language, or of a forum's `[pgn]`.
fn wrapping_length(text: &str) -> Option<usize> {
    let after_fence = match text.as_bytes() {
        [b'`', ..] => text.trim_start_matches('`'),
        [b'~', b'~', b'~', ..] => text.trim_start_matches('~'),
        [b'[', ..] => {
            let starts = |mark: &&str| {
                let start = text.get(..mark.len());
                start.is_some_and(|start| start.eq_ignore_ascii_case(mark))
            };
            return ["[pgn]", "[/pgn]"].into_iter().find(starts).map(str::len);
        }
        _ => return None,
    };
    let after_language = after_fence.trim_start_matches(|next: char| next.is_ascii_alphabetic());
    let names_language = after_language.is_empty() || after_language.starts_with(is_blank);
    let rest = if names_language {
        after_language
    } else {
        after_fence
    };
    Some(text.len() - rest.len())
}

/// A tag ends at the first `]` after a closing quote, so that brackets, and the unescaped quotes
/// that some sites write, can stand in its value.
fn read_tag(text: &str) -> Option<(usize, Token<'_>)> {
    let is_name_part = |letter: char| letter.is_alphanumeric() || "_-+#=:".contains(letter);
    let named = text[1..].trim_start_matches(is_blank);
    let after_name = named.trim_start_matches(is_name_part);
    let name = &named[..named.len() - after_name.len()];
    let rest = after_name
        .trim_start_matches(is_blank)
        .strip_prefix(is_quote)?;

    let brackets = rest.match_indices([']', '\r', '\n']);
    let mut brackets = brackets.take_while(|&(_, found)| found == "]");
    let (end, value) = brackets.find_map(|(end, _)| {
        let value = rest[..end]
            .trim_end_matches(is_blank)
            .strip_suffix(is_quote)?;
        let backslashes = value.len() - value.trim_end_matches('\\').len();
        let ends_line = rest[end + 1..].starts_with(['\r', '\n']) || end + 1 == rest.len();
        (backslashes.is_multiple_of(2) || ends_line).then_some((end, value))
    })?;
    // A quote gone astray must not make the next tag part of this one.
    let holds_a_tag = value
        .split_once(']')
        .is_some_and(|(_, rest)| rest.trim_start().starts_with('[') && rest.contains(is_quote));
    let length = text.len() - rest.len() + end + 1;
    (!name.is_empty() && !holds_a_tag).then_some((length, Token::Tag { name, value }))
}

/// A tag's value as it was meant.
pub fn unescape(value: &str) -> String {
    let parts: Vec<_> = value
        .split("\\\\")
        .map(|part| part.replace("\\\"", "\""))
        .collect();
    parts.join("\\")
}
