//! One written move: SAN, UCI, long algebraic, and the ways people bend them.

use shakmaty::{CastlingSide, Chess, File, Move, Position, Rank, Role, Square, san::San};

use super::illegal::{explain, explain_castling};
use super::{is_blank, is_dash, square_at};
use crate::fault::{Code, Fault};
use crate::words::{list, quoted};

/// What a move's text pins down.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pattern {
    /// `None` where only the starting square is given, as in UCI.
    pub role: Option<Role>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
    pub to: Square,
    pub promotion: Option<Role>,
}

#[derive(Debug, Clone, Copy)]
enum Written {
    Castle(CastlingSide),
    Piece(Pattern),
    /// `bxc3`: the pawn's move if that is legal, else the bishop's.
    PawnElseBishop(Pattern, Pattern),
    /// `BXC3`: in capitals throughout, neither reading has the better claim.
    PawnOrBishop(Pattern, Pattern),
}

/// The legal move that the text names. `invalid_move` if it names none or several for want of
/// clarity, `illegal_move` if it is clear but cannot be played.
pub fn read_move(position: &Chess, text: &str) -> Result<Move, Fault> {
    let invalid = |why: &str| Code::InvalidMove.because(format!("{} {why}.", quoted(text)));
    let illegal =
        |why: String| Code::IllegalMove.because(format!("{} is illegal: {why}.", quoted(text)));
    let (pattern, moves) = match parse(text).ok_or_else(|| invalid(UNREADABLE))? {
        Written::Castle(side) => {
            return position
                .castling_moves(side)
                .first()
                .copied()
                .ok_or_else(|| illegal(explain_castling(position, side)));
        }
        Written::Piece(pattern) => (pattern, pattern.moves(position)),
        Written::PawnElseBishop(pawn, bishop) => match pawn.moves(position) {
            moves if moves.is_empty() => (
                pawn.if_plausible(position).unwrap_or(bishop),
                bishop.moves(position),
            ),
            moves => (pawn, moves),
        },
        Written::PawnOrBishop(pawn, bishop) => (
            bishop,
            [pawn.moves(position), bishop.moves(position)].concat(),
        ),
    };
    let spelled = |moves: &[Move]| {
        list(
            moves.iter().map(|&each| San::from_move(position, each)),
            "or",
        )
    };
    match moves[..] {
        [only] => Ok(only),
        [] => Err(illegal(explain(position, &pattern))),
        _ if moves.iter().all(|each| each.is_promotion()) && pattern.promotion.is_none() => {
            Err(invalid(&format!(
                "does not name the promotion piece: write {}",
                spelled(&moves)
            )))
        }
        _ => Err(invalid(&format!("is ambiguous: write {}", spelled(&moves)))),
    }
}

pub(super) const UNREADABLE: &str = "is not a move: write SAN with the English letters KQRBN (Nf3, exd5, O-O, a8=Q), or UCI (g1f3, a7a8q)";

pub fn is_readable(text: &str) -> bool {
    parse(text).is_some()
}

impl Pattern {
    pub fn from(&self) -> Option<Square> {
        Some(Square::from_coords(self.file?, self.rank?))
    }

    pub fn fits_origin(&self, from: Square) -> bool {
        self.file.is_none_or(|file| file == from.file())
            && self.rank.is_none_or(|rank| rank == from.rank())
    }

    /// A king's move that can only mean castling: onto its own rook, or along the rank to its castled square.
    pub fn as_castling(&self, position: &Chess) -> Option<CastlingSide> {
        let (from, turn) = (self.from()?, position.turn());
        let side = CastlingSide::from_king_side(from < self.to);
        let onto_rook = position.castles().rook(turn, side) == Some(self.to);
        let leaps = from.distance(self.to) > 1 && self.to == side.king_to(turn);
        let is_king = position.our(Role::King).contains(from)
            && self.role.is_none_or(|role| role == Role::King);
        (is_king
            && from.rank() == turn.backrank()
            && self.promotion.is_none()
            && (onto_rook || leaps))
            .then_some(side)
    }

    /// Every legal move that fits. With no promotion piece named, all four do.
    fn moves(&self, position: &Chess) -> Vec<Move> {
        if let Some(side) = self.as_castling(position) {
            return position.castling_moves(side).to_vec();
        }
        let Some(role) = self.role.or_else(|| position.board().role_at(self.from()?)) else {
            return Vec::new();
        };
        let fits = |candidate: &Move| {
            candidate.from().is_some_and(|from| self.fits_origin(from))
                && (self.promotion.is_none() || self.promotion == candidate.promotion())
        };
        position
            .san_candidates(role, self.to)
            .iter()
            .copied()
            .filter(fits)
            .collect()
    }

    /// A pawn's capture, if such a pawn stands beside the target.
    fn if_plausible(self, position: &Chess) -> Option<Self> {
        let takers =
            shakmaty::attacks::pawn_attacks(!position.turn(), self.to) & position.our(Role::Pawn);
        takers
            .into_iter()
            .any(|from| self.fits_origin(from))
            .then_some(self)
    }
}

fn parse(text: &str) -> Option<Written> {
    let mut buffer = [0; 8];
    let letters = essentials(without_remarks(text), &mut buffer)?;
    if letters.iter().all(|letter| b"Oo0".contains(letter)) {
        return matches!(letters.len(), 2 | 3)
            .then(|| Written::Castle(CastlingSide::from_king_side(letters.len() == 2)));
    }
    let (letters, promotion) = match *letters {
        [ref rest @ .., last] if last.is_ascii_alphabetic() => {
            (rest, Some(Role::from_char(last.into())?))
        }
        _ => (letters, None),
    };
    let [ref head @ .., to_file, to_rank] = *letters else {
        return None;
    };
    let to = square_at(to_file, to_rank)?;
    let pattern = |role: Option<Role>, origin: &[u8]| {
        let file = |letter: u8| File::from_char(letter.to_ascii_lowercase().into());
        let (file, rank) = match *origin {
            [] => (role.is_none().then_some(to.file()), None),
            [rank @ b'1'..=b'8'] if role.is_some() => (None, Rank::from_char(rank.into())),
            [letter] => (Some(file(letter)?), None),
            [letter, rank] => (Some(file(letter)?), Some(Rank::from_char(rank.into())?)),
            _ => return None,
        };
        Some(Pattern {
            role: role.or(rank.is_none().then_some(Role::Pawn)),
            file,
            rank,
            to,
            promotion,
        })
    };
    let (bishop, in_capitals) = (Some(Role::Bishop), to_file.is_ascii_uppercase());
    Some(match *head {
        [b'b'] => Written::PawnElseBishop(pattern(None, head)?, pattern(bishop, &[])?),
        [b'B'] if in_capitals => Written::PawnOrBishop(pattern(None, head)?, pattern(bishop, &[])?),
        [letter @ (b'b' | b'B'), b'1'..=b'8'] if letter == b'b' || in_capitals => {
            Written::Piece(pattern(None, head)?)
        }
        [letter, ref origin @ ..] if b"KQRBNP".contains(&letter.to_ascii_uppercase()) => {
            Written::Piece(pattern(Role::from_char(letter.into()), origin)?)
        }
        // `De5` and `Cd4` are a German queen and a Spanish knight, not captures by pawns.
        [b'A'..=b'H'] if !in_capitals => return None,
        _ => Written::Piece(pattern(None, head)?),
    })
}

/// Drops check marks, judgements and "e.p." from the end. None of them is verified.
fn without_remarks(text: &str) -> &str {
    let is_mark = |character| {
        is_blank(character) || is_dash(character) || "+#!?‡†‼⁇⁈⁉=/±∓⩲⩱∞□".contains(character)
    };
    let text = text.trim_start_matches(is_blank).trim_end_matches(is_mark);
    let text = ["e.p.", "e.p", "ep", "E.P."]
        .iter()
        .find_map(|suffix| text.strip_suffix(suffix))
        .unwrap_or(text);
    text.trim_end_matches(is_mark)
}

/// The letters and digits that identify the move, with figurines turned into letters.
fn essentials<'a>(text: &str, buffer: &'a mut [u8; 8]) -> Option<&'a [u8]> {
    let mut length = 0;
    for character in text.chars() {
        let letter = match character {
            'x' | 'X' | '×' | ':' | '=' | '/' | '(' | ')' | '\u{fe0e}' | '\u{fe0f}'
                if length > 0 =>
            {
                continue;
            }
            _ if is_dash(character) && length > 0 => continue,
            '♔'..='♟' => b"KQRBNP"[(character as usize - '♔' as usize) % 6],
            _ => u8::try_from(character)
                .ok()
                .filter(u8::is_ascii_alphanumeric)?,
        };
        *buffer.get_mut(length)? = letter;
        length += 1;
    }
    Some(&buffer[..length])
}
