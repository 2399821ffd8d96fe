//! A FEN's fields, as pasted. Whether they make a position is for `setup` to say.

use std::borrow::Cow;
use std::num::NonZeroU32;

use percent_encoding::percent_decode_str;
use shakmaty::{Board, Color, Square};

use super::link::{Linked, is_link, read_link};
use super::placement::{looks_like_placement, read_placement};
use super::{is_blank, is_dash, is_quote, square_at};
use crate::fault::{Code, Fault};
use crate::words::quoted;

const A_GAME: &str = "This looks like a game, not a FEN. Send it in pgn.";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[derive(Debug, Clone)]
pub struct FenFields {
    pub board: Board,
    pub turn: Option<Color>,
    /// The castling letters, empty for `-`.
    pub castling: Option<String>,
    pub en_passant: Option<Square>,
    pub halfmoves: u32,
    pub fullmoves: NonZeroU32,
    /// A link or Shredder letters said so.
    pub chess960: bool,
    /// An EPD line's operations, as opcode and operands.
    pub operations: Vec<(String, String)>,
}

pub fn read_fen(pasted: &str) -> Result<FenFields, Fault> {
    let text = unwrap(pasted);
    if pasted.trim_start_matches(is_blank).starts_with('[') && pasted.matches("\"]").count() > 1 {
        return Err(Code::InvalidFen.because(A_GAME));
    }
    let Linked { fen, chess960 } = match is_link(text) {
        true => read_link(text)?,
        false => {
            return read_fields(&unescape(text), false)
                .map_err(|detail| Code::InvalidFen.because(detail));
        }
    };
    read_fields(&unescape(&fen), chess960).map_err(|detail| Code::InvalidFen.because(detail))
}

/// Takes off what surrounds a FEN in a PGN, a chat message or an engine's log.
fn unwrap(pasted: &str) -> &str {
    let mut text = pasted.trim_matches(is_blank);
    for (open, close) in [('[', ']'), ('<', '>')] {
        text = text
            .strip_prefix(open)
            .and_then(|inner| inner.strip_suffix(close))
            .unwrap_or(text);
    }
    let is_padding = |character| is_blank(character) || is_quote(character);
    for label in ["position", "fen", ":"] {
        text = text.trim_start_matches(is_padding);
        if text
            .get(..label.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(label))
        {
            text = &text[label.len()..];
        }
    }
    match text.trim_matches(is_padding) {
        "start" | "startpos" => START,
        text => text,
    }
}

/// Undoes the escaping of a FEN that was cut out of a URL.
fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains(['%', '+']) || text.contains(' ') {
        return text.into();
    }
    let plus_is_space = text.contains("+w") || text.contains("+b");
    let spaced = if plus_is_space {
        text.replace('+', " ")
    } else {
        text.into()
    };
    percent_decode_str(&spaced)
        .decode_utf8_lossy()
        .into_owned()
        .into()
}

struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    /// Reads the next word, and consumes it if `read` accepts it.
    fn take<T>(&mut self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let is_gap = |character| is_blank(character) || character == '_';
        self.0 = self.0.trim_start_matches(is_gap);
        let (word, rest) = self.0.split_at(
            self.0
                .find(|next| is_gap(next) || next == ';')
                .unwrap_or(self.0.len()),
        );
        let value = Some(word).filter(|word| !word.is_empty()).and_then(read)?;
        self.0 = rest;
        Some(value)
    }
}

fn read_fields(text: &str, linked_as_chess960: bool) -> Result<FenFields, String> {
    let mut words = Words(text.trim_end_matches('/'));
    let placement = words
        .take(Some)
        .ok_or("The FEN is empty. Send one such as 6k1/5ppp/8/8/8/8/8/R5K1 w.")?;
    if placement.starts_with("1.") || placement.starts_with('[') {
        return Err(A_GAME.into());
    }
    let board = read_placement(placement)?;
    let turn = words.take(read_turn);
    if let (None, Some(word)) = (turn, words.take(|word| turn.is_none().then_some(word))) {
        return Err(format!(
            "The side to move, after the board, is w or b, not {}.",
            quoted(word)
        ));
    }
    let castling = words.take(read_castling);
    let en_passant = words.take(read_en_passant).flatten();
    let mut halfmoves = words.take(read_counter);
    let mut fullmoves = words.take(read_counter);
    let operations = read_operations(words.0)?;
    let operand = |name| {
        operations
            .iter()
            .find(|(opcode, _)| opcode == name)
            .and_then(|(_, value)| value.parse().ok())
    };
    halfmoves = halfmoves.or_else(|| operand("hmvc"));
    fullmoves = fullmoves.or_else(|| operand("fmvn"));
    let shredder = castling
        .as_ref()
        .is_some_and(|letters| letters.contains(|letter| !"KQkq".contains(letter)));
    Ok(FenFields {
        board,
        turn,
        castling,
        en_passant,
        halfmoves: halfmoves.unwrap_or(0),
        fullmoves: fullmoves
            .and_then(NonZeroU32::new)
            .unwrap_or(NonZeroU32::MIN),
        chess960: linked_as_chess960 || shredder,
        operations,
    })
}

fn read_turn(word: &str) -> Option<Color> {
    let is = |names: [&str; 2]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    is(["w", "white"])
        .then_some(Color::White)
        .or(is(["b", "black"]).then_some(Color::Black))
}

fn read_castling(word: &str) -> Option<String> {
    let letters: String = word
        .chars()
        .filter(|&character| !is_dash(character))
        .collect();
    let is_letter = |letter: u8| matches!(letter.to_ascii_lowercase(), b'k' | b'q' | b'a'..=b'h');
    (letters.len() <= 4 && letters.bytes().all(is_letter)).then_some(letters)
}

fn read_en_passant(word: &str) -> Option<Option<Square>> {
    match *word.as_bytes() {
        _ if word.chars().all(is_dash) => Some(None),
        [file, rank] => square_at(file, rank).map(Some),
        _ => None,
    }
}

fn read_counter(word: &str) -> Option<u32> {
    if word == "-" {
        Some(0)
    } else {
        word.parse().ok().filter(|_| !word.starts_with('+'))
    }
}

/// Whatever follows the fields must be EPD operations: anything else could change the position.
fn read_operations(text: &str) -> Result<Vec<(String, String)>, String> {
    let is_punctuated = text.contains(';');
    let text =
        text.trim_matches(|character| is_blank(character) || character == ';' || character == '_');
    let mut in_string = false;
    let ends_operation = |character| {
        in_string ^= character == '"';
        character == ';' && !in_string
    };
    let operations = text
        .split(ends_operation)
        .map(|operation| operation.trim_matches(is_blank));
    let operations = operations
        .filter(|operation| !operation.is_empty())
        .enumerate();
    operations
        .map(|(index, operation)| read_operation(operation, index == 0, is_punctuated))
        .collect()
}

fn read_operation(
    operation: &str,
    is_first: bool,
    is_punctuated: bool,
) -> Result<(String, String), String> {
    const OPCODES: [&str; 21] = [
        "acd", "acn", "acs", "am", "bm", "ce", "dm", "eco", "fmvn", "hmvc", "id", "nic", "noop",
        "pm", "pv", "rc", "sm", "sv", "tcgs", "tcri", "tcsi",
    ];
    let (opcode, operands) = operation.split_once(is_blank).unwrap_or((operation, ""));
    let is_numbered = matches!(opcode.as_bytes(), [b'c' | b'v' | b'D', b'0'..=b'9']);
    let name = opcode.to_ascii_lowercase();
    let outside_strings = operation.split('"').step_by(2);
    if outside_strings
        .flat_map(str::split_whitespace)
        .any(looks_like_placement)
    {
        return Err("The text holds a second position. Send one at a time, or use /batch.".into());
    }
    if name == "moves" {
        return Err("The FEN is followed by moves. Send those in the field moves.".into());
    }
    if opcode.contains('+')
        && opcode
            .chars()
            .all(|character| character == '+' || character.is_ascii_digit())
    {
        return Err("The FEN has three-check counters. Send standard chess or Chess960.".into());
    }
    // A private opcode is told from a mistyped field by its shape, and by the semicolon.
    let is_private = is_punctuated
        && opcode.len() > 1
        && opcode
            .chars()
            .all(|letter| letter.is_ascii_alphabetic() || letter == '_');
    if is_first && !is_numbered && !is_private && !OPCODES.contains(&name.as_str()) {
        return Err(format!(
            "The FEN cannot be read from {} on. After the side to move come castling (KQkq or -), the en passant \
             square (e3 or -), and two move counters or EPD operations.",
            quoted(operation)
        ));
    }
    Ok((
        name,
        operands
            .trim_matches(|character| is_blank(character) || character == '"')
            .into(),
    ))
}
