//! A count, that many black pieces, then the white king. The letters are Portuguese.

use shakmaty::{Board, Color, Role, Square};

use super::pieces::Pieces;
use super::scanner::{Misread, Scanner};
use crate::chess::KingSafety;
use crate::notation::square_at;

const MOST_PIECES: u32 = 63;
const LETTERS: &str = "P (pawn), T (rook), B (bishop), C (knight), R (queen) or W (king)";

/// By the byte: a table, since the letters come in no order that a branch could predict.
static ROLES: [Option<Role>; 256] = {
    let letters = [
        (b'P', Role::Pawn),
        (b'T', Role::Rook),
        (b'B', Role::Bishop),
        (b'C', Role::Knight),
        (b'R', Role::Queen),
        (b'W', Role::King),
    ];
    let mut roles = [None; 256];
    let mut index = 0;
    while index < letters.len() {
        let (letter, role) = letters[index];
        roles[letter as usize] = Some(role);
        roles[letter.to_ascii_lowercase() as usize] = Some(role);
        index += 1;
    }
    roles
};

#[inline]
pub fn read(scanner: &mut Scanner) -> Result<Pieces, Misread> {
    let count = read_count(scanner)?;
    let mut black = Board::empty();
    for number in 1..=count {
        let Some((role, square)) =
            scanner.token(|token| piece(token).filter(|&(_, square)| is_free(&black, square)))
        else {
            return Err(misread(
                scanner,
                &black,
                format!("black piece {number} of {count}: {LETTERS}, and a square"),
            ));
        };
        black.set_piece_at(square, role.of(Color::Black));
    }
    match scanner.token(|token| {
        piece(token).filter(|&(role, square)| role == Role::King && is_free(&black, square))
    }) {
        Some((_, king)) => Ok(Pieces::LoneKing { king, black }),
        None => Err(misread(
            scanner,
            &black,
            "the white king: W and a square, as in We1".into(),
        )),
    }
}

#[inline(always)]
fn piece([letter, file, rank]: [u8; 3]) -> Option<(Role, Square)> {
    Some((ROLES[usize::from(letter)]?, square_at(file, rank)?))
}

#[inline(always)]
fn is_free(board: &Board, square: Square) -> bool {
    !board.occupied().contains(square)
}

#[cold]
fn misread(scanner: &mut Scanner, board: &Board, expected: String) -> Misread {
    match scanner.peek().and_then(piece) {
        Some((_, square)) if !is_free(board, square) => {
            scanner.expected(format!("a free square, but {square} is taken"))
        }
        _ if matches!(
            scanner.peek().map(|[letter]| letter | 0x20),
            Some(b'k' | b'q' | b'n')
        ) =>
        {
            scanner.expected(format!("a Portuguese letter: {LETTERS}"))
        }
        _ => scanner.expected(expected),
    }
}

#[inline]
fn read_count(scanner: &mut Scanner) -> Result<u32, Misread> {
    let column = scanner.column();
    let mut count = None;
    let mut digits = 0_u64;
    while let Some([digit @ b'0'..=b'9']) = scanner.peek() {
        count = Some(
            count
                .unwrap_or(0_u32)
                .saturating_mul(10)
                .saturating_add((digit - b'0').into()),
        );
        digits += 1;
        scanner.advance(1);
    }
    count.filter(|&count| count <= MOST_PIECES).ok_or_else(|| {
        let mut misread =
            scanner.expected(format!("the number of black pieces, 0 to {MOST_PIECES}"));
        misread.column = column;
        match count {
            Some(u32::MAX) => misread.found = format!("a number of {digits} digits"),
            Some(count) => misread.found = format!("\"{count}\""),
            None => {}
        }
        misread
    })
}

#[inline]
pub fn write(king: Square, black: &Board, output: &mut Vec<u8>) {
    output.extend_from_slice(
        if KingSafety::of_lone_king(king, black.clone()).is_checkmate() {
            b"SIM\n"
        } else {
            b"NAO\n"
        },
    );
}
