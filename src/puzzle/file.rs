//! Tells a puzzle file's format from its first lines, and cuts it into rows.

use std::io::{self, Read};

use super::columns::Columns;
use super::epd::without_cell_marks;
use super::row::{Content, Row, is_comment, is_empty, mentions_board, resembles_puzzle, trim};
use super::table::Table;
use crate::notation::{Games, PieceLetters, mentions_square, read_epd, read_fen, starts_with_tag};
use crate::text::{Line, Lines};
use crate::words::quoted;

/// Lines that may go before the first header or puzzle.
const MOST_LEADING_LINES: usize = 200;

pub struct PuzzleFile<'a> {
    /// The lines before the first row that were passed over.
    pub title_lines: Vec<u64>,
    /// A bad row stays one bad row. An error is one of reading the file.
    pub rows: Box<dyn Iterator<Item = io::Result<Row>> + Send + 'a>,
}

enum Format {
    Table(Columns),
    Epd,
    Pgn,
}

impl<'a> PuzzleFile<'a> {
    /// Reads only as far as the first line that tells the format.
    pub fn open(source: impl Read + Send + 'a, letters: PieceLetters) -> io::Result<Self> {
        let mut lines = Lines::new(source);
        let mut leading = Vec::new();
        while leading.len() < MOST_LEADING_LINES
            && let Some(line) = lines.next().transpose()?
        {
            if is_empty(&line.text) || is_comment(&line.text) && !mentions_board(&line.text) {
                continue;
            }
            if let Some(format) = Format::of_line(trim(&line.text), letters) {
                return Ok(Self::new(format, leading, Some(line), lines));
            }
            leading.push(line);
        }
        // Bare positions, or damaged ones, are still EPD.
        if leading.iter().any(|line| is_bare_position(&line.text)) {
            return Ok(Self::new(Format::Epd, leading, None, lines));
        }
        if is_pgn_without_tags(&leading) {
            return Ok(Self::new(Format::Pgn, leading, None, lines));
        }
        Err(io::Error::other(why_unreadable(&leading)))
    }

    /// `telling` is the line that told the format. What went before it is a title, unless it is a
    /// damaged puzzle.
    fn new(format: Format, leading: Vec<Line>, telling: Option<Line>, rest: Lines<'a>) -> Self {
        let is_row = |line: &Line| match &format {
            Format::Table(columns) if columns.are_named => mentions_board(&line.text),
            // `Games` passes over what is no game.
            Format::Pgn => true,
            _ => resembles_puzzle(&line.text),
        };
        let (damaged, titles): (Vec<_>, Vec<_>) = leading.into_iter().partition(is_row);
        let lines = damaged.into_iter().chain(telling).map(Ok).chain(rest);
        Self {
            title_lines: titles.iter().map(|line| line.number).collect(),
            rows: match format {
                Format::Table(columns) => Box::new(Table::new(lines, columns)),
                Format::Epd => Box::new(lines.filter_map(|line| line.map(epd_row).transpose())),
                Format::Pgn => Box::new(Games::new(lines).map(|game| {
                    game.map(|game| Row {
                        line: game.line,
                        content: Content::Pgn(game),
                    })
                })),
            },
        }
    }
}

impl Format {
    /// From a header or a whole puzzle. `None` for any other line, such as a title or a bad row.
    fn of_line(line: &str, letters: PieceLetters) -> Option<Self> {
        if is_comment(line) {
            return None;
        }
        if starts_with_tag(line) {
            return Some(Self::Pgn);
        }
        let epd = read_epd(&without_cell_marks(line));
        let is_epd = epd.fields.is_ok() && !epd.operations.is_empty();
        // Between semicolons, a table's cells can pass for private opcodes.
        let is_surely_epd = is_epd && epd.operations.iter().any(|it| it.has_standard_opcode());
        if !is_surely_epd && let Some(columns) = Columns::of_line(line, letters) {
            return Some(Self::Table(columns));
        }
        is_surely_epd.then_some(Self::Epd)
    }
}

fn epd_row(line: Line) -> Option<Row> {
    if is_empty(&line.text) || is_comment(&line.text) {
        return None;
    }
    Some(Row::if_too_long(&line).unwrap_or_else(|| Row {
        line: line.number,
        content: Content::Epd(without_cell_marks(trim(&line.text))),
    }))
}

/// It starts with a board, and no other column follows.
fn is_bare_position(line: &str) -> bool {
    let text = without_cell_marks(trim(line));
    let starts_with_board = text.split_whitespace().next().is_some_and(mentions_board);
    starts_with_board && (!text.contains([',', '|']) || read_fen(&text).is_ok())
}

fn is_pgn_without_tags(lines: &[Line]) -> bool {
    let starts_game = |text: &str| text.trim_start().starts_with("1.") && mentions_square(text);
    lines.iter().any(|line| starts_game(&line.text))
        && !lines.iter().any(|line| mentions_board(&line.text))
}

fn why_unreadable(lines: &[Line]) -> String {
    let Some(first) = lines.first() else {
        return "it is empty".into();
    };
    let sample = format!("line {} is {}", first.number, quoted(&first.text));
    if lines.iter().any(|line| mentions_board(&line.text)) {
        format!(
            "it has positions, but no column of moves ({sample}). Name the columns FEN and Moves \
             in a header, or write EPD lines"
        )
    } else {
        format!(
            "it is not PGN, EPD or a table with the columns FEN and Moves ({sample}). Unpack an \
             archive first, and save a workbook as CSV"
        )
    }
}
