//! Which column of a table holds what: from its header, or else from the contents of a row.

use std::cmp::Reverse;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use shakmaty::Position;

use super::row::{Cells, Content, SEPARATORS};
use crate::notation::{
    Game, PieceLetters, is_readable, looks_like_placement, mentions_move, mentions_square,
    play_movetext, read_fen, split_moves, starts_with_tag,
};

/// Each in order of preference, in lower case and without spaces or punctuation.
const ID_NAMES: [&str; 2] = ["puzzleid", "id"];
const MOVES_NAMES: [&str; 4] = ["moves", "solution", "line", "pv"];
const THEMES_NAMES: [&str; 3] = ["themes", "theme", "tags"];

pub struct Columns {
    /// It is given one row at a time. The csv crate's would let a stray quote swallow the rest.
    splitter: Box<Reader>,
    /// Whether a header told the columns.
    pub are_named: bool,
    id: Option<usize>,
    fen: usize,
    /// The first that holds more than a number is taken: `Moves` and `Line` can be counts.
    moves: Vec<usize>,
    themes: Option<usize>,
}

/// How sure it is that a cell holds the solution, least first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    StartsWithMove,
    Readable { plies: usize },
    Playable { mates: bool, plies: usize },
}

impl Columns {
    /// From a header or a whole puzzle.
    pub fn of_line(line: &str, letters: PieceLetters) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let mut columns = Self {
                splitter: Box::new(ReaderBuilder::new().delimiter(separator as u8).build()),
                are_named: false,
                id: None,
                fen: 0,
                moves: Vec::new(),
                themes: None,
            };
            let cells = columns.split(line);
            let is_known = columns.follow_header(&cells) || columns.follow_puzzle(&cells, letters);
            is_known.then_some(columns)
        })
    }

    /// Takes the columns from these cells, if they are a header.
    pub fn follow_header(&mut self, cells: &[String]) -> bool {
        let find = |name: &&str| cells.iter().position(|cell| is_named(cell, name));
        let Some(fen) = find(&"fen") else {
            return false;
        };
        let moves: Vec<_> = MOVES_NAMES.iter().filter_map(find).collect();
        if moves.is_empty() {
            return false;
        }
        self.are_named = true;
        self.id = ID_NAMES.iter().find_map(find);
        self.fen = fen;
        self.moves = moves;
        self.themes = THEMES_NAMES.iter().find_map(find);
        true
    }

    /// Takes the columns from these cells, if they are a puzzle.
    fn follow_puzzle(&mut self, cells: &[String], letters: PieceLetters) -> bool {
        let Some(fen) = cells.iter().position(|cell| is_bare_fen(cell)) else {
            return false;
        };
        let start = read_fen(&cells[fen]).and_then(|fields| fields.repair(false).into_game());
        let candidates = cells.iter().enumerate().filter_map(|(index, cell)| {
            let evidence = evidence(cell, start.as_ref().ok(), letters)?;
            // Before the FEN stands the id, which can read as one move.
            let may_be_id = index < fen && split_moves(cell).count() == 1;
            let is_playable = matches!(evidence, Evidence::Playable { .. });
            let is_possible = index != fen && (is_playable || !may_be_id);
            is_possible.then_some((evidence, index > fen, Reverse(index)))
        });
        let Some((.., Reverse(moves))) = candidates.max() else {
            return false;
        };
        self.id = guess_id(cells, fen, moves);
        self.fen = fen;
        self.moves = vec![moves];
        true
    }

    pub fn content(&self, cells: &[String]) -> Content {
        let cell = |index: usize| cells.get(index).filter(|cell| !cell.is_empty());
        let id = self.id.and_then(cell).cloned();
        let Some(fen) = cell(self.fen) else {
            let detail = format!("The row has no FEN. It belongs in column {}.", self.fen + 1);
            return Content::Unreadable { id, detail };
        };
        let holds_text = |&index: &usize| cell(index).is_some_and(|it| it.parse::<u64>().is_err());
        let Some(moves) = self.moves.iter().copied().find(holds_text) else {
            let column = self.moves[0] + 1;
            let detail = format!("The row has no moves. They belong in column {column}.");
            return Content::Unreadable { id, detail };
        };
        let has_mate_theme = if self.are_named {
            self.themes.and_then(cell).is_some_and(|it| names_mate(it))
        } else {
            let others = cells.iter().filter(|&cell| Some(cell) != id.as_ref());
            others
                .filter(|it| is_theme_list(it))
                .any(|it| names_mate(it))
        };
        Content::Cells(Cells {
            id,
            fen: fen.clone(),
            moves: to_movetext(&cells[moves]),
            other_lines: self.other_lines(cells, moves),
            has_mate_theme,
        })
    }

    /// Every other cell that could hold moves, and the moves that run on from cell to cell.
    fn other_lines(&self, cells: &[String], moves: usize) -> Vec<String> {
        let is_other = |&index: &usize| ![self.fen, moves].contains(&index);
        let others = (0..cells.len()).filter(is_other).map(|index| &cells[index]);
        let others = others.filter(|cell| starts_with_move(cell));
        let mut lines: Vec<_> = others.map(|cell| to_movetext(cell)).collect();
        let run = cells[moves..]
            .iter()
            .take_while(|cell| starts_with_move(cell) && !is_bare_fen(cell));
        let run: Vec<_> = run.map(|cell| to_movetext(cell)).collect();
        if run.len() > 1 {
            lines.push(run.join(" "));
        }
        lines
    }

    pub fn split(&mut self, row: &str) -> Vec<String> {
        self.splitter.reset();
        let mut rest = row.as_bytes();
        let mut cells = Vec::new();
        let mut cell = vec![0; row.len() + 1];
        let mut length = 0;
        loop {
            let (result, read, written) = self.splitter.read_field(rest, &mut cell[length..]);
            rest = &rest[read..];
            length += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    let text = String::from_utf8_lossy(&cell[..length]);
                    // A space after the separator hides the quotes from the splitter.
                    cells.push(text.trim().trim_matches('"').trim().into());
                    length = 0;
                }
                ReadFieldResult::End | ReadFieldResult::OutputFull => return cells,
            }
        }
    }

    /// Whether the next line would go on in the same cell.
    pub fn ends_inside_quotes(&mut self, line: &str) -> bool {
        line.contains('"') && self.split(&format!("{line}\n-")).len() == self.split(line).len()
    }
}

fn is_named(cell: &str, name: &str) -> bool {
    let letters = cell.chars().filter(char::is_ascii_alphanumeric);
    letters.map(|it| it.to_ascii_lowercase()).eq(name.chars())
}

/// A FEN with more after it is an EPD line, or a row split on the wrong separator.
fn is_bare_fen(cell: &str) -> bool {
    let mut words = cell.split_whitespace();
    words.next().is_some_and(looks_like_placement)
        && words.skip(3).all(|word| word.parse::<u32>().is_ok())
        && !cell.contains(SEPARATORS)
}

fn starts_with_move(cell: &str) -> bool {
    split_moves(cell).next().is_some_and(mentions_move)
}

/// A list as programs write it loses its brackets. No semicolon starts a comment here.
fn to_movetext(cell: &str) -> String {
    let is_list = cell.starts_with('[') && !starts_with_tag(cell);
    let is_list_mark = |character| is_list && matches!(character, '[' | ']' | '\'' | '"');
    cell.replace(|it| it == ';' || is_list_mark(it), " ")
}

fn evidence(cell: &str, start: Option<&Game>, letters: PieceLetters) -> Option<Evidence> {
    let movetext = to_movetext(cell);
    let play = |start: &Game| play_movetext(start.clone(), &movetext, letters.into()).ok();
    if let Some(game) = start.and_then(play) {
        let plies = game.moves.len();
        let mates = game.position.is_checkmate();
        return (plies > 0).then_some(Evidence::Playable { mates, plies });
    }
    let first = split_moves(&movetext).next()?;
    if split_moves(&movetext).all(|written| is_readable(written, letters)) {
        let plies = split_moves(&movetext).count();
        return Some(Evidence::Readable { plies });
    }
    // Its letters may be another language's, which the row's own error will then say.
    let is_marked = !movetext.starts_with(first) || movetext.contains('#');
    let is_move = is_readable(first, letters) || is_marked && mentions_square(first);
    is_move.then_some(Evidence::StartsWithMove)
}

/// Lichess's ids stand before the FEN, and have five letters and digits. A number of another
/// length is more likely a rating or a row index.
fn guess_id(cells: &[String], fen: usize, moves: usize) -> Option<usize> {
    if (1..moves).contains(&fen) {
        return Some(fen - 1);
    }
    let is_id = |cell: &str| {
        let is_part = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
        let is_word = !cell.is_empty() && cell.chars().all(is_part);
        is_word && (cell.len() == 5 || cell.parse::<i64>().is_err())
    };
    (0..cells.len())
        .filter(|&index| index != fen && index != moves && is_id(&cells[index]))
        .min_by_key(|&index| index.abs_diff(fen))
}

/// Words such as `backRankMate endgame`, as opposed to a title.
fn is_theme_list(cell: &str) -> bool {
    let mut words = cell.split_whitespace();
    words.all(|word| word.starts_with(|first: char| first.is_ascii_lowercase()))
}

/// Whether one of the themes is `mate` or `mateInN`.
fn names_mate(themes: &str) -> bool {
    let mut words = themes.split(|character: char| !character.is_alphabetic());
    words.any(|word| word.eq_ignore_ascii_case("mate") || word.eq_ignore_ascii_case("mateIn"))
}
