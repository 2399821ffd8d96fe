//! A puzzle file's rows, one at a time. A bad row stays one bad row.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::layout::{Layout, epd_text, from_header, mentions_board, starts_with_board};
use super::lines::{LONGEST_LINE, Line, Lines};
use super::{Content, Row};
use crate::words::quoted;

/// Lines that may go before the first header or puzzle, and that one quoted cell may span.
const LOOKAHEAD_LINES: usize = 200;

pub struct Rows<'a> {
    lines: Lines<'a>,
    /// Lines read ahead.
    waiting: VecDeque<Line>,
    layout: Layout,
    /// The lines before the first row that were passed over as a title.
    pub title_lines: Vec<u64>,
}

impl<'a> Rows<'a> {
    /// Reads far enough to tell what the file is.
    pub fn open(source: impl Read + Send + 'a) -> io::Result<Self> {
        let mut lines = Lines::new(source);
        if let Some(kind) = lines.archive_kind()? {
            return Err(io::Error::other(format!("it is {kind}")));
        }
        let mut waiting = VecDeque::new();
        while waiting.len() < LOOKAHEAD_LINES
            && let Some(line) = lines.next_line()?
        {
            if let Some(layout) = Layout::detect(&line.text).filter(|_| !is_comment(&line.text)) {
                waiting.push_back(line);
                return Ok(Self::new(lines, waiting, layout));
            }
            waiting.extend(Some(line).filter(|line| !is_empty(&line.text)));
        }
        // Bare positions, or damaged ones, are still EPD.
        if waiting
            .iter()
            .any(|line| starts_with_board(&line.text) && !line.text.contains(','))
        {
            return Ok(Self::new(lines, waiting, Layout::Epd));
        }
        Err(io::Error::other(match waiting.front() {
            None => "it is empty".into(),
            Some(first) if waiting.iter().any(|line| mentions_board(&line.text)) => format!(
                "it has positions, but no column of moves (line {} is {}). Name the columns FEN and Moves in a header, \
                 or write EPD lines",
                first.number,
                quoted(&first.text),
            ),
            Some(first) => format!(
                "it is neither a puzzle CSV with the columns FEN and Moves, nor EPD (line {} is {})",
                first.number,
                quoted(&first.text),
            ),
        }))
    }

    /// What went before the line that told the layout is a title, unless it is a damaged puzzle.
    fn new(lines: Lines<'a>, read: VecDeque<Line>, layout: Layout) -> Self {
        let last = read
            .back()
            .map(|line| (line.number, mentions_board(&line.text)));
        let is_row = |line: &Line| match (&layout, last) {
            (Layout::Csv(_), Some((header, false))) => line.number == header,
            _ => is_damaged_puzzle(&line.text),
        };
        let (waiting, title): (VecDeque<_>, VecDeque<_>) = read.into_iter().partition(is_row);
        let title_lines = title
            .iter()
            .filter(|line| !is_comment(&line.text))
            .map(|line| line.number)
            .collect();
        Self {
            lines,
            waiting,
            layout,
            title_lines,
        }
    }

    pub fn next_row(&mut self) -> io::Result<Option<Row>> {
        while let Some(Line { number, mut text }) = self.next_line()? {
            let unreadable = |id, detail: String| {
                Ok(Some(Row {
                    id,
                    line: number,
                    content: Content::Unreadable(detail),
                }))
            };
            if text.len() > LONGEST_LINE {
                return unreadable(
                    None,
                    format!(
                        "The line is over {LONGEST_LINE} bytes long. Put one puzzle on each line."
                    ),
                );
            }
            if is_empty(&text)
                || is_comment(&text)
                    && (matches!(self.layout, Layout::Epd) || !mentions_board(&text))
            {
                continue;
            }
            self.join_quoted_lines(&mut text)?;
            let Layout::Csv(columns) = &mut self.layout else {
                return Ok(Some(Row {
                    id: None,
                    line: number,
                    content: Content::Epd(epd_text(&text)),
                }));
            };
            let cells = columns.split(&text);
            if let Some(indices) = from_header(&cells) {
                (columns.id, columns.fen, columns.moves) = indices;
                continue;
            }
            let cell = |index: usize| cells.get(index).filter(|cell| !cell.is_empty()).cloned();
            let id = columns.id.and_then(cell);
            return match (cell(columns.fen), cell(columns.moves)) {
                (Some(fen), Some(moves)) => Ok(Some(Row {
                    id,
                    line: number,
                    content: Content::Lichess { fen, moves },
                })),
                (None, _) => unreadable(
                    id,
                    format!(
                        "The row has no FEN. It belongs in column {}.",
                        columns.fen + 1
                    ),
                ),
                (_, None) => unreadable(
                    id,
                    format!(
                        "The row has no moves. They belong in column {}.",
                        columns.moves + 1
                    ),
                ),
            };
        }
        Ok(None)
    }

    fn next_line(&mut self) -> io::Result<Option<Line>> {
        self.waiting
            .pop_front()
            .map_or_else(|| self.lines.next_line(), |line| Ok(Some(line)))
    }

    /// A quoted cell may span lines, but a stray quote must not swallow the puzzles after it.
    fn join_quoted_lines(&mut self, text: &mut String) -> io::Result<()> {
        let Layout::Csv(columns) = &mut self.layout else {
            return Ok(());
        };
        if !columns.ends_inside_quotes(text) {
            return Ok(());
        }
        let mut boards = usize::from(mentions_board(text));
        for ahead in 0..LOOKAHEAD_LINES {
            if ahead == self.waiting.len() {
                self.waiting.extend(self.lines.next_line()?);
            }
            let Some(line) = self.waiting.get(ahead) else {
                break;
            };
            boards += usize::from(mentions_board(&line.text));
            if boards > 1 {
                break;
            }
            if line.text.matches('"').count() % 2 == 1 {
                self.waiting
                    .drain(..=ahead)
                    .for_each(|line| text.extend([" ", &line.text]));
                break;
            }
        }
        Ok(())
    }
}

fn is_empty(text: &str) -> bool {
    text.chars()
        .all(|character| character.is_whitespace() || ",;|\"".contains(character))
}

fn is_comment(text: &str) -> bool {
    ["#", "%", "//", "```"]
        .iter()
        .any(|mark| text.trim_start().starts_with(mark))
}

/// It has most of a board, or a move in UCI.
fn is_damaged_puzzle(text: &str) -> bool {
    let is_uci = |word: &str| {
        matches!(
            word.as_bytes(),
            [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8']
        )
    };
    let mut words =
        text.split(|character: char| character.is_whitespace() || ",;|\"".contains(character));
    words.any(|word| is_uci(word) || word.matches('/').count() >= 3 && !word.contains(':'))
        || mentions_board(text)
}
