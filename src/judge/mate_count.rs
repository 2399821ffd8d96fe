//! Three squares a case: white king, white queen, black king.

use super::Pieces;
use super::scanner::{Misread, Scanner};
use crate::chess::KingAndQueen;
use crate::notation::square_at;

pub fn read(scanner: &mut Scanner) -> Result<Pieces, Misread> {
    let mut square = |piece: &str| {
        let square = scanner.token(|[file, rank]| square_at(file, rank));
        square.ok_or_else(|| scanner.expected(format!("the {piece}'s square, a1 to h8")))
    };
    Ok(Pieces::KingAndQueen(KingAndQueen::new(
        square("white king")?,
        square("white queen")?,
        square("black king")?,
    )))
}

pub fn write(pieces: &KingAndQueen, output: &mut Vec<u8>) {
    let count = pieces.mates().map_or(-1, |mates| mates.len() as i32);
    output.extend_from_slice(itoa::Buffer::new().format(count).as_bytes());
    output.push(b'\n');
}
