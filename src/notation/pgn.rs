//! One PGN game. The usual readers skip what they cannot read; this one refuses it.

use shakmaty::{Color, Position};

use super::link::is_link;
use super::move_list::{Numbering, SECOND_GAME, Word, classify, is_null_move};
use super::move_text::{UNREADABLE, is_readable};
use super::{Game, is_blank, is_quote, looks_like_placement, read_fen, variant_is_chess960};
use crate::fault::{Code, Fault};
use crate::words::quoted;

/// The position after the main line.
pub fn read_pgn(text: &str, chess960: bool, max_plies: usize) -> Result<Game, Fault> {
    let mut tokens = Tokens {
        text,
        start: 0,
        end: 0,
    };
    read_game(&mut tokens, chess960, max_plies).map_err(|fault| fault.in_text(text, tokens.start))
}

fn invalid(detail: impl Into<String>) -> Fault {
    Code::InvalidPgn.because(detail)
}

fn read_game(tokens: &mut Tokens, mut chess960: bool, max_plies: usize) -> Result<Game, Fault> {
    let (mut fen, mut has_event) = (None, false);
    let mut next = tokens.next()?;
    while let Some(Token::Tag(name, value)) = next {
        let is = |tag: &str| name.eq_ignore_ascii_case(tag);
        if is("Event") && std::mem::replace(&mut has_event, true) || is("FEN") && fen.is_some() {
            return Err(invalid(SECOND_GAME));
        } else if is("FEN") {
            fen = Some((read_fen(value)?, tokens.start));
        } else if is("Variant") {
            chess960 |= variant_is_chess960(value).ok_or_else(|| {
                invalid(format!(
                    "The game is of the variant {}. Send standard chess or Chess960.",
                    quoted(value)
                ))
            })?;
        }
        next = tokens.next()?;
    }
    let has_fen = fen.is_some();
    let mut game = match fen {
        Some((fields, start)) => fields
            .repair(chess960)
            .into_game()
            .inspect_err(|_| tokens.start = start)?,
        None => Game::start(chess960),
    };
    let mut movetext = Movetext::default();
    while let Some(token) = next {
        if let Some(written) = movetext.main_line_move(token, game.position.turn())? {
            game.play(written, max_plies)?;
        }
        next = tokens.next()?;
    }
    if let Some(&start) = movetext.open_variations.last() {
        tokens.start = start;
        return Err(invalid("This variation is never closed. Add its \")\"."));
    }
    if !has_fen && game.moves.is_empty() {
        return Err(invalid(
            "The PGN has no move and no FEN tag. For the starting position, send \"moves\": [].",
        ));
    }
    Ok(game)
}

#[derive(Default)]
struct Movetext {
    /// Where each began.
    open_variations: Vec<usize>,
    ended: bool,
    numbering: Numbering,
}

impl Movetext {
    /// Moves in variations must be readable, but are not played.
    fn main_line_move<'a>(
        &mut self,
        token: Token<'a>,
        turn: Color,
    ) -> Result<Option<&'a str>, Fault> {
        let word = match token {
            Token::Tag(..) => return Err(invalid(SECOND_GAME)),
            Token::Open(start) => {
                self.open_variations.push(start);
                return Ok(None);
            }
            Token::Close if self.open_variations.pop().is_some() => return Ok(None),
            Token::Close => return Err(invalid("This \")\" closes no variation. Remove it.")),
            Token::Word(word) => word,
        };
        let (label, word) = match classify(word) {
            // ChessBase marks a novelty with N, and a diagram with D.
            (label, Word::Move("N" | "D")) => (label, Word::Remark),
            classified => classified,
        };
        let in_main_line = self.open_variations.is_empty();
        if in_main_line {
            self.numbering.follow(label, word, turn).map_err(invalid)?;
        }
        match word {
            Word::Remark => {}
            Word::Result => self.ended |= in_main_line,
            Word::Move(written) if is_null_move(written) && in_main_line => {
                return Err(invalid(
                    "The main line has a null move, which chess does not allow. End the game before it.",
                ));
            }
            Word::Move(written) if !is_readable(written) && !is_null_move(written) => {
                return Err(unreadable(written));
            }
            Word::Move(_) if self.ended => return Err(invalid(SECOND_GAME)),
            Word::Move(written) if in_main_line => return Ok(Some(written)),
            Word::Move(_) => {}
        }
        Ok(None)
    }
}

fn unreadable(word: &str) -> Fault {
    invalid(if is_link(word) {
        "This is a link, and links are never fetched. Send the game's text, or an analysis link in fen.".into()
    } else if looks_like_placement(word) {
        "This looks like a FEN, not a game. Send it in fen, or as a tag: [FEN \"…\"].".into()
    } else {
        format!("{} {UNREADABLE}. Comments go in braces.", quoted(word))
    })
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Tag(&'a str, &'a str),
    /// With its offset.
    Open(usize),
    Close,
    Word(&'a str),
}

/// `start..end` is the latest token.
struct Tokens<'a> {
    text: &'a str,
    start: usize,
    end: usize,
}

impl<'a> Tokens<'a> {
    fn next(&mut self) -> Result<Option<Token<'a>>, Fault> {
        let is_gap = |character| is_blank(character) || character == ',' || character == '\u{1a}';
        loop {
            let rest = self.text[self.end..].trim_start_matches(is_gap);
            let Some(first) = rest.chars().next() else {
                return Ok(None);
            };
            self.start = self.text.len() - rest.len();
            let starts_line = || {
                self.text[..self.start]
                    .chars()
                    .next_back()
                    .is_none_or(|before| "\r\n\u{feff}".contains(before))
            };
            let (length, token) = match first {
                '{' => (
                    rest.find('}')
                        .ok_or_else(|| invalid("This comment is never closed. Add its \"}\"."))?
                        + 1,
                    None,
                ),
                ';' | '%' if first == ';' || starts_line() => {
                    (rest.find(['\r', '\n']).unwrap_or(rest.len()), None)
                }
                '[' => read_tag(rest).map(|(length, tag)| (length, Some(tag)))?,
                '(' => (1, Some(Token::Open(self.start))),
                ')' => (1, Some(Token::Close)),
                _ => {
                    let mut later = rest.char_indices().skip(1);
                    let end = later.find(|&(_, next)| is_gap(next) || "{}()[;$*".contains(next));
                    let length = end.map_or(rest.len(), |(offset, _)| offset);
                    (length, Some(Token::Word(&rest[..length])))
                }
            };
            self.end = self.start + length;
            if token.is_some() {
                return Ok(token);
            }
        }
    }
}

/// A tag ends at the first `]` after a closing quote, so that brackets, and the unescaped quotes
/// that some sites write, can stand in its value.
fn read_tag(text: &str) -> Result<(usize, Token<'_>), Fault> {
    let read = || {
        let (name, rest) = text[1..].split_once(is_quote)?;
        let name = name.trim_matches(is_blank);
        let mut ends = rest
            .match_indices([']', '\r', '\n'])
            .take_while(|&(_, found)| found == "]");
        let (end, value) = ends.find_map(|(end, _)| {
            let value = rest[..end]
                .trim_end_matches(is_blank)
                .strip_suffix(is_quote)?;
            let is_escaped = value
                .bytes()
                .rev()
                .take_while(|&byte| byte == b'\\')
                .count()
                % 2
                == 1;
            (!is_escaped || rest[end + 1..].starts_with(['\r', '\n'])).then_some((end, value))
        })?;
        let is_name = !name.is_empty()
            && name
                .chars()
                .all(|letter| letter.is_alphanumeric() || "_-+#=:".contains(letter));
        // A quote gone astray must not make the next tag part of this one.
        let holds_a_tag = value
            .split_once(']')
            .is_some_and(|(_, rest)| rest.trim_start().starts_with('[') && rest.contains(is_quote));
        (is_name && !holds_a_tag)
            .then_some((text.len() - rest.len() + end + 1, Token::Tag(name, value)))
    };
    read().ok_or_else(|| {
        invalid(format!(
            "{} is not a tag. Write [Name \"value\"].",
            quoted(text)
        ))
    })
}
