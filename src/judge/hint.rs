//! What else a text that cannot be read might be.

use super::JudgeProblem;
use super::scanner::{OPENING_BYTES, Scanner};

pub const MANGLED_UTF16: &str = "This looks like damaged UTF-16. Send the file with curl --data-binary @FILE, not -d, or save it as UTF-8.";

/// A sentence to append to the error, with its leading space, or nothing.
pub fn about(problem: JudgeProblem, opening: Vec<u8>) -> String {
    let text = opening.trim_ascii_start();
    if text.starts_with(b"--") && String::from_utf8_lossy(text).contains("Content-Disposition") {
        return " This is a form upload. Send the file itself, with curl --data-binary @FILE, not -F.".into();
    }
    if text.starts_with(b"{") {
        return format!(
            " This looks like JSON, which goes to POST /{}.",
            problem.name()
        );
    }
    if is_damaged_utf16(&opening) {
        return format!(" {MANGLED_UTF16}");
    }
    let other = JudgeProblem::ALL
        .into_iter()
        .find(|&other| other != problem && reads_as(other, &opening));
    other.map_or_else(String::new, |other| {
        format!(" This looks like input for {}.", other.name())
    })
}

/// Whole UTF-16 has a mark, and a zero beside nearly every byte of this alphabet.
fn is_damaged_utf16(opening: &[u8]) -> bool {
    let zeros = opening.iter().filter(|&&byte| byte == 0).count();
    match opening {
        [0xff, 0xfe, rest @ ..] => {
            rest.len() % 2 == 1 || zeros * 4 < rest.len() || rest.chunks(2).any(|unit| unit[0] == 0)
        }
        [0xfe, 0xff, rest @ ..] => {
            rest.len() % 2 == 1 || zeros * 4 < rest.len() || rest.chunks(2).any(|unit| unit[1] == 0)
        }
        _ => zeros > 0 && zeros * 3 >= opening.len(),
    }
}

fn reads_as(problem: JudgeProblem, opening: &[u8]) -> bool {
    let mut scanner = Scanner::new(opening);
    let mut cases = 0;
    while scanner.skip_blanks() {
        match problem.read_case(&mut scanner) {
            Ok(Some(_)) => cases += 1,
            Ok(None) => break,
            // A long text's opening ends in the middle of a case.
            Err(_) => return opening.len() == OPENING_BYTES && scanner.peek::<4>().is_none(),
        }
    }
    cases > 0
}
