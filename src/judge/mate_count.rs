//! Three squares a case: white king, white queen, black king.

use shakmaty::Square;

use super::pieces::Pieces;
use super::scanner::{Misread, Scanner};
use crate::chess::KingAndQueen;
use crate::notation::square_at;

#[inline(always)]
pub fn read(scanner: &mut Scanner) -> Result<Pieces, Misread> {
    let white_king = read_square(scanner, "white king")?;
    let white_queen = read_square(scanner, "white queen")?;
    let black_king = read_square(scanner, "black king")?;
    let pieces = KingAndQueen::new(white_king, white_queen, black_king);
    Ok(Pieces::KingAndQueen(pieces))
}

#[inline(always)]
fn read_square(scanner: &mut Scanner, piece: &str) -> Result<Square, Misread> {
    let square = scanner.token(|[file, rank]| square_at(file, rank));
    square.ok_or_else(|| scanner.expected(format!("the {piece}'s square, a1 to h8")))
}

#[inline]
pub fn write(pieces: &KingAndQueen, output: &mut Vec<u8>) {
    match pieces.count_mates() {
        // No position has as many as ten.
        Ok(count) => output.extend_from_slice(&[b'0' + count as u8, b'\n']),
        Err(_) => output.extend_from_slice(b"-1\n"),
    }
}
