//! Which kind of file this is, and which column holds what.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::notation::{is_readable, looks_like_placement, read_fen, split_moves};

const SEPARATORS: [u8; 4] = *b",;\t|";

pub enum Layout {
    Csv(Box<Columns>),
    Epd,
}

pub struct Columns {
    splitter: Reader,
    pub id: Option<usize>,
    pub fen: usize,
    pub moves: usize,
}

impl Layout {
    /// From a header or a whole puzzle. `None` for any other line, such as a title or a damaged row.
    pub fn detect(line: &str) -> Option<Self> {
        let columns = SEPARATORS.into_iter().find_map(|separator| {
            let mut splitter = ReaderBuilder::new().delimiter(separator).build();
            let cells = split(&mut splitter, line);
            let (id, fen, moves) = from_header(&cells).or_else(|| from_puzzle(&cells))?;
            Some(Self::Csv(Box::new(Columns {
                splitter,
                id,
                fen,
                moves,
            })))
        });
        let is_epd = || read_fen(&epd_text(line)).is_ok_and(|fields| !fields.operations.is_empty());
        columns.or_else(|| is_epd().then_some(Self::Epd))
    }
}

impl Columns {
    pub fn split(&mut self, record: &str) -> Vec<String> {
        split(&mut self.splitter, record)
    }

    pub fn ends_inside_quotes(&mut self, line: &str) -> bool {
        line.contains('"') && self.split(&format!("{line}\n-")).len() == self.split(line).len()
    }
}

fn split(splitter: &mut Reader, record: &str) -> Vec<String> {
    splitter.reset();
    let (mut input, mut cells) = (record.as_bytes(), Vec::new());
    let (mut cell, mut length) = (vec![0; record.len() + 1], 0);
    loop {
        let (result, read, written) = splitter.read_field(input, &mut cell[length..]);
        (input, length) = (&input[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                let text = String::from_utf8_lossy(&cell[..std::mem::take(&mut length)]);
                // A space after the separator hides the quotes from the splitter.
                cells.push(text.trim().trim_matches('"').trim().into());
            }
            ReadFieldResult::End | ReadFieldResult::OutputFull => return cells,
        }
    }
}

type Indices = (Option<usize>, usize, usize);

pub fn from_header(cells: &[String]) -> Option<Indices> {
    let is_named = |cell: &str, name: &str| {
        cell.chars()
            .filter(char::is_ascii_alphanumeric)
            .map(|letter| letter.to_ascii_lowercase())
            .eq(name.chars())
    };
    let find = |name| cells.iter().position(|cell| is_named(cell, name));
    let (fen, moves) = (find("fen")?, find("moves")?);
    Some((find("puzzleid").or_else(|| find("id")), fen, moves))
}

fn from_puzzle(cells: &[String]) -> Option<Indices> {
    // A FEN with operations after it is an EPD line, not a cell.
    let is_bare_fen = |cell: &String| {
        starts_with_board(cell)
            && cell
                .split_whitespace()
                .skip(4)
                .all(|word| word.parse::<u32>().is_ok())
    };
    let fen = cells.iter().position(is_bare_fen)?;
    let move_count = |index: &usize| {
        let moves: Vec<_> = split_moves(&cells[*index]).collect();
        // An id can read as one move, but is never as short as UCI.
        let is_list = moves.len() > 1 || cells[*index].len() == 4;
        if is_list && moves.iter().copied().all(is_readable) {
            moves.len()
        } else {
            0
        }
    };
    let moves = (0..cells.len())
        .filter(|index| move_count(index) > 0)
        .max_by_key(move_count)?;
    // Lichess's ids have five letters and digits, and stand before the FEN. A number of another
    // length is more likely a rating or a row index.
    let mut others: Vec<_> = (0..cells.len())
        .filter(|&index| index != fen && index != moves)
        .collect();
    others.sort_by_key(|&index| (index.abs_diff(fen), index));
    let is_id = |cell: &str| {
        let is_word = !cell.is_empty()
            && cell
                .chars()
                .all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
        is_word && (cell.len() == 5 || cell.parse::<i64>().is_err())
    };
    let before = fen.checked_sub(1).filter(|&index| index != moves);
    let id = before
        .filter(|_| fen < moves)
        .or_else(|| others.into_iter().find(|&index| is_id(&cells[index])));
    Some((id, fen, moves))
}

/// An EPD line without what a spreadsheet adds: an index before it, empty cells after it, and
/// quotes round it, with its own doubled.
pub fn epd_text(line: &str) -> String {
    let line = line.trim().trim_end_matches([',', '\t']);
    let cell = line
        .trim_start_matches(|digit: char| digit.is_ascii_digit())
        .strip_prefix([',', ';', '\t'])
        .unwrap_or(line);
    match cell
        .strip_prefix('"')
        .and_then(|inner| inner.trim_end_matches(';').strip_suffix('"'))
    {
        Some(inner) => inner.replace("\"\"", "\""),
        None => cell.into(),
    }
}

pub fn starts_with_board(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|first| {
        looks_like_placement(first.trim_matches('"')) && !first.contains([',', ';', '|'])
    })
}

pub fn mentions_board(text: &str) -> bool {
    text.split(|character: char| character.is_whitespace() || ",;|\"".contains(character))
        .any(looks_like_placement)
}
