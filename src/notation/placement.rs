//! The first field of a FEN.

use shakmaty::{Board, Piece, Square};

use crate::words::{counted, quoted};

/// Near enough to a board to have been meant as one.
pub fn looks_like_placement(text: &str) -> bool {
    let is_rank = |rank: &&str| {
        !rank.is_empty()
            && rank
                .bytes()
                .all(|byte| b"pnbrqkPNBRQK12345678".contains(&byte))
    };
    text.split('/').filter(is_rank).count() >= 4
}

pub fn read_placement(text: &str) -> Result<Board, String> {
    let text = text.strip_suffix('/').unwrap_or(text);
    let ranks = text.bytes().filter(|&byte| byte == b'/').count() + 1;
    if ranks >= 8 && (text.contains('[') || text.contains('~')) {
        return Err(
            "The FEN has crazyhouse pockets or marks. Send standard chess or Chess960.".into(),
        );
    }
    if ranks != 8 {
        return Err(format!(
            "A FEN starts with eight ranks separated by \"/\", such as 6k1/5ppp/8/8/8/8/8/R5K1, \
             but {} has {}.",
            quoted(text),
            counted(ranks, "rank"),
        ));
    }
    let mut board = Board::empty();
    for (row, rank) in text.split('/').zip((0..8).rev()) {
        let mut file = 0;
        for symbol in row.chars() {
            if let Some(empty) = symbol.to_digit(10).filter(|&empty| empty > 0) {
                file += empty;
                continue;
            }
            let piece = Piece::from_char(symbol).ok_or_else(|| {
                format!(
                    "Rank {} of the FEN has {}. Use KQRBNP for White, kqrbnp for Black, \
                     and 1 to 8 for empty squares.",
                    rank + 1,
                    quoted(&symbol.to_string()),
                )
            })?;
            if file < 8 {
                board.set_piece_at(Square::new(rank * 8 + file), piece);
            }
            file += 1;
        }
        if file != 8 {
            let squares = counted(file as usize, "square");
            return Err(format!(
                "Rank {} of the FEN, {}, has {squares}; it needs eight.",
                rank + 1,
                quoted(row)
            ));
        }
    }
    Ok(board)
}
