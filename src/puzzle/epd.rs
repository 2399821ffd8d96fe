//! The claim of an EPD line.

use shakmaty::{Chess, Move};

use super::claim::{Claim, NoClaim};
use crate::notation::{
    Attempt, Epd, Game, Operand, Operation, PieceLetters, play_movetext, split_moves,
};
use crate::words::quoted;

/// An EPD line without what a spreadsheet adds: an index before it, empty cells after it, and
/// quotes round it, with its own doubled.
pub fn without_cell_marks(line: &str) -> String {
    let line = line.trim().trim_end_matches([',', '\t']);
    let cell = line
        .trim_start_matches(|digit: char| digit.is_ascii_digit())
        .strip_prefix([',', ';', '\t'])
        .unwrap_or(line);
    let inner = cell
        .strip_prefix('"')
        .and_then(|inner| inner.trim_end_matches(';').strip_suffix('"'));
    inner.map_or_else(|| cell.into(), |inner| inner.replace("\"\"", "\""))
}

pub fn read_id(operations: &[Operation]) -> Option<String> {
    let id = operations.iter().find(|each| each.opcode == "id")?;
    match id.operands.first()? {
        Operand::Quoted(string) => Some(string.trim().into()),
        _ => Some(id.text()),
    }
}

pub fn read_claim(epd: Epd, letters: PieceLetters) -> Result<Claim, NoClaim> {
    let start = epd.fields?.repair(false).into_game()?;
    check_quotes(&epd.operations)?;
    let mut stated = Stated::default();
    let mut game = start.clone();
    for operation in &epd.operations {
        check_semicolons(operation)?;
        match operation.opcode.as_str() {
            "dm" => stated.read_length(&operation.text())?,
            "bm" | "pm" => stated.read_best_moves(operation, &start.position, letters)?,
            "pv" => game = play_movetext(start.clone(), &operation.text(), letters.into())?,
            opcode if is_mistyped_length(opcode) => return Err(no_length(opcode)),
            _ => {}
        }
    }
    stated.into_claim(game)
}

/// What `bm`, `pm` and `dm` say.
#[derive(Default)]
struct Stated {
    /// Below zero, the side to move gets mated.
    length: Option<i32>,
    keys: Vec<Move>,
    has_mate_sign: bool,
}

impl Stated {
    fn read_length(&mut self, text: &str) -> Result<(), NoClaim> {
        let Ok(length) = text.trim_start_matches('#').trim().parse::<i32>() else {
            return Err(no_length(text));
        };
        match self.length.replace(length) {
            Some(other) if other != length => Err(NoClaim::Invalid(format!(
                "The row claims a mate in {other} and a mate in {length}. Keep one."
            ))),
            _ => Ok(()),
        }
    }

    fn read_best_moves(
        &mut self,
        operation: &Operation,
        position: &Chess,
        letters: PieceLetters,
    ) -> Result<(), NoClaim> {
        let text = format!(" {}", operation.text()).replace(" # ", " #");
        for written in split_moves(&text) {
            if written.starts_with('#') {
                self.read_length(written)?;
            } else {
                self.keys
                    .push(Attempt::read(position, written, letters)?.legal()?);
            }
        }
        self.has_mate_sign |= text.contains('#');
        Ok(())
    }

    /// `game` is the `pv`, or the bare position. A stated length outranks that of the moves.
    fn into_claim(mut self, game: Game) -> Result<Claim, NoClaim> {
        let length = self.length.and_then(|length| u32::try_from(length).ok());
        let length = length.filter(|&length| length > 0);
        let is_mate_in_one = self.has_mate_sign && self.length.is_none();
        let Some(mate_in) = length.or(is_mate_in_one.then_some(1)) else {
            return self.into_claim_of_line(game);
        };
        self.keys.extend(game.moves.first());
        Ok(Claim {
            position: game.first,
            mate_in,
            keys: self.keys,
            line: game.moves,
            warnings: game.warnings,
        })
    }

    fn into_claim_of_line(self, game: Game) -> Result<Claim, NoClaim> {
        if game.moves.is_empty() {
            let why = match self.length {
                Some(_) => "A length of 0 or less claims no mate for the side to move.",
                None => "The row claims no mate: it has no dm, no bm with #, and no pv.",
            };
            return Err(NoClaim::skipped(why, &game));
        }
        let solver_starts = !game.moves.len().is_multiple_of(2);
        let claim = Claim::of_line_and_keys(game, self.keys)?;
        match self.length {
            Some(length @ ..0) if solver_starts || claim.mate_in != length.unsigned_abs() => {
                Err(NoClaim::Invalid(format!(
                    "The row says that the side to move is mated in {}, but its pv ends in \
                     another mate. Mend one of them.",
                    length.unsigned_abs()
                )))
            }
            _ => Ok(claim),
        }
    }
}

fn no_length(text: &str) -> NoClaim {
    let text = quoted(text);
    NoClaim::Invalid(format!("{text} is no length of mate. Write bm #3 or dm 3."))
}

/// Such as `dm2` or `#2`, which would otherwise be ignored as a private opcode.
fn is_mistyped_length(opcode: &str) -> bool {
    let name = opcode.trim_end_matches(|digit: char| digit.is_ascii_digit());
    name != opcode && matches!(name, "#" | "bm#" | "dm" | "dm#" | "dm:" | "dm=")
}

/// A claim that a stray quote has put inside a string must not pass for the absence of one.
fn check_quotes(operations: &[Operation]) -> Result<(), NoClaim> {
    let operands = || operations.iter().flat_map(|each| &each.operands);
    if !matches!(operands().last(), Some(Operand::Unclosed(_))) {
        return Ok(());
    }
    let mut words = operands().flat_map(|operand| operand.text().split([' ', '\t', ';']));
    if words.any(is_checked_opcode) {
        let detail = "The claim cannot be read, as a quote is never closed. Check the quotes.";
        return Err(NoClaim::Invalid(detail.into()));
    }
    Ok(())
}

/// Nor must one that a missing semicolon has made the operand of something else.
fn check_semicolons(operation: &Operation) -> Result<(), NoClaim> {
    let mut is_comment_text = operation.is_comment();
    for pair in operation.operands.windows(2) {
        match &pair[0] {
            Operand::Word(word) if is_checked_opcode(word) && !is_comment_text => {
                let detail = format!("The claim cannot be read. Put a semicolon before {word}.");
                return Err(NoClaim::Invalid(detail));
            }
            Operand::Word(_) => {}
            _ => is_comment_text = false,
        }
    }
    Ok(())
}

/// Whether it makes a claim, or gives its solution.
fn is_checked_opcode(word: &str) -> bool {
    let word = word.trim_end_matches(':').to_ascii_lowercase();
    matches!(word.as_str(), "bm" | "dm" | "pm" | "pv")
}
