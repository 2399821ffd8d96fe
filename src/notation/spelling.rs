//! One written move, apart from any position: SAN, UCI, long algebraic, and how people bend them.

use shakmaty::{CastlingSide, File, Rank, Role, Square};

use super::characters::{
    is_blank, is_dash, is_emoji_selector, is_figurine, is_glyph, is_leading_glyph, latin_lookalike,
};
use super::pattern::Pattern;
use super::piece_letters::PieceLetters;
use crate::words::quoted;

/// More than any move has, once its punctuation is gone.
const MOST_SYMBOLS: usize = 8;

#[derive(Debug, Clone, Copy)]
pub enum Spelling {
    Castling(CastlingSide),
    Plain(Pattern),
    /// `xd5`. Copying often loses a figurine, so the taker need not be a pawn.
    Capture(Pattern),
    /// `bxc3`: the pawn's move if that is legal, else the piece's.
    PawnElsePiece {
        pawn: Pattern,
        piece: Pattern,
    },
    /// `BXC3`: in capitals throughout, neither reading has the better claim.
    PawnOrPiece {
        pawn: Pattern,
        piece: Pattern,
    },
}

pub fn is_readable(text: &str, letters: PieceLetters) -> bool {
    Spelling::read(text, letters).is_some()
}

/// Whether a text has a square's name in it, as a move has in any language.
pub fn mentions_square(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|(letter, rank)| matches!(rank, '1'..='8') && file(latin_lookalike(letter)).is_some())
}

/// Whether a word could be a move in some language, castling included.
pub fn mentions_move(word: &str) -> bool {
    mentions_square(word) || is_readable(word, PieceLetters::En)
}

/// The sentences that refuse an unreadable move.
pub fn not_a_move(text: &str, letters: PieceLetters) -> String {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        let text = quoted(text);
        return format!("{text} is not a move: a character was lost. Save the text as UTF-8.");
    }
    format!(
        "{} is not a move: write SAN with {}, or UCI such as g1f3 and a7a8q. For another \
         language's letters, set piece_letters (--piece-letters).",
        quoted(text),
        letters.in_words(),
    )
}

impl Spelling {
    pub fn read(text: &str, letters: PieceLetters) -> Option<Self> {
        let text = without_remarks(text);
        let capture = text.strip_prefix(['x', '×']);
        let mut buffer = ['\0'; MOST_SYMBOLS];
        let symbols = essentials(capture.unwrap_or(text), letters, &mut buffer)?;
        let (symbols, promotion) = match *symbols {
            ['O' | 'o' | '0', 'O' | 'o' | '0'] => {
                return Some(Self::Castling(CastlingSide::KingSide));
            }
            ['O' | 'o' | '0', 'O' | 'o' | '0', 'O' | 'o' | '0'] => {
                return Some(Self::Castling(CastlingSide::QueenSide));
            }
            [ref rest @ .., last] if !last.is_ascii_digit() => {
                (rest, Some(promotion(text, last, letters)?))
            }
            _ => (symbols, None),
        };
        let [ref head @ .., to_file, to_rank] = *symbols else {
            return None;
        };
        let target = Pattern {
            role: None,
            file: None,
            rank: None,
            to: Square::from_coords(file(to_file)?, Rank::from_char(to_rank)?),
            promotion,
        };
        if capture.is_some() {
            return head.is_empty().then_some(Self::Capture(target));
        }
        Self::of_head(head, target, letters, to_file.is_ascii_uppercase())
    }

    /// `head` stands before the target square. Its first letter may be a file, a piece, or both.
    fn of_head(
        head: &[char],
        target: Pattern,
        letters: PieceLetters,
        in_capitals: bool,
    ) -> Option<Self> {
        let Some((&first, origin)) = head.split_first() else {
            let push = pawn_from(target.to.file(), target);
            return Some(Self::Plain(push));
        };
        let piece = letters
            .role(first)
            .and_then(|role| from_origin(Some(role), origin, target));
        // A lone capital is a piece, if perhaps another language's: `De5` is no pawn's capture.
        // `E2e4` is only what a phone makes of UCI.
        let is_capitalised_uci = !origin.is_empty() && piece.is_none();
        let may_be_file = first.is_lowercase()
            || in_capitals
            || is_capitalised_uci && letters == PieceLetters::En;
        let Some(file) = file(first).filter(|_| may_be_file) else {
            return piece.map(Self::Plain);
        };
        if !origin.is_empty() {
            return from_origin(None, head, target).or(piece).map(Self::Plain);
        }
        let pawn = pawn_from(file, target);
        Some(match piece {
            None => Self::Plain(pawn),
            // Nobody writes a pawn's step as `bb5`.
            Some(piece) if file == target.to.file() => Self::Plain(piece),
            Some(piece) if first.is_lowercase() => Self::PawnElsePiece { pawn, piece },
            Some(piece) => Self::PawnOrPiece { pawn, piece },
        })
    }
}

fn file(letter: char) -> Option<File> {
    File::from_char(letter.to_ascii_lowercase())
}

fn pawn_from(file: File, target: Pattern) -> Pattern {
    Pattern {
        role: Some(Role::Pawn),
        file: Some(file),
        ..target
    }
}

/// `origin` is a file, a rank, both or neither.
fn from_origin(role: Option<Role>, origin: &[char], target: Pattern) -> Option<Pattern> {
    let mut pattern = Pattern { role, ..target };
    match *origin {
        [] => {}
        [rank @ '1'..='8'] => pattern.rank = Rank::from_char(rank),
        [letter] => pattern.file = Some(file(letter)?),
        [letter, rank] => {
            pattern.file = Some(file(letter)?);
            pattern.rank = Some(Rank::from_char(rank)?);
        }
        _ => return None,
    }
    Some(pattern)
}

/// UCI's letters are English in every language.
fn promotion(text: &str, letter: char, letters: PieceLetters) -> Option<Role> {
    match text.as_bytes() {
        [_, b'1'..=b'8', _, b'1'..=b'8', last] if b"qrbnQRBN".contains(last) => {
            Role::from_char(letter)
        }
        _ => letters.role(letter),
    }
}

/// Drops check marks, judgements and "e.p.". None of them is verified.
fn without_remarks(text: &str) -> &str {
    let is_before = |character| is_blank(character) || is_leading_glyph(character);
    let is_after = |character| is_blank(character) || is_glyph(character);
    let text = text
        .trim_start_matches(is_before)
        .trim_end_matches(is_after);
    let text = ["e.p.", "e.p", "ep", "E.P."]
        .iter()
        .find_map(|suffix| text.strip_suffix(suffix))
        .unwrap_or(text);
    text.trim_end_matches(is_after)
}

/// The letters, digits and figurines that identify the move.
fn essentials<'a>(
    text: &str,
    letters: PieceLetters,
    buffer: &'a mut [char; MOST_SYMBOLS],
) -> Option<&'a [char]> {
    let mut length = 0;
    for character in text.chars() {
        let symbol = letters.to_latin(character);
        let is_punctuation = matches!(symbol, 'x' | 'X' | '×' | ':' | '=' | '/' | '(' | ')')
            || is_dash(symbol)
            || is_emoji_selector(symbol);
        match (&mut buffer[..length], symbol) {
            ([_, ..], _) if is_punctuation => {}
            // The Russian king takes two letters.
            ([first @ ('K' | 'k')], 'p' | 'P') if letters == PieceLetters::Ru => *first = '♔',
            _ if symbol.is_alphanumeric() || is_figurine(symbol) => {
                *buffer.get_mut(length)? = symbol;
                length += 1;
            }
            _ => return None,
        }
    }
    Some(&buffer[..length])
}
