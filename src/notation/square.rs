//! A square's name.

use shakmaty::Square;

/// `e4`, `E4` or `4e`, with any spaces around it.
pub fn read_square(text: &str) -> Option<Square> {
    let &[first, second] = text.trim().as_bytes() else {
        return None;
    };
    square_at(first, second).or_else(|| square_at(second, first))
}

/// A file letter in either case, and a rank digit.
#[inline]
pub fn square_at(file: u8, rank: u8) -> Option<Square> {
    const LOWER_CASE: u8 = 0x20;
    let file = (file | LOWER_CASE).wrapping_sub(b'a');
    let rank = rank.wrapping_sub(b'1');
    (file < 8 && rank < 8).then(|| Square::new(u32::from(rank * 8 + file)))
}
