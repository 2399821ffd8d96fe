//! Missed mates as a PGN of puzzles.

use shakmaty::Position;

use crate::chess::{Finding, FindingKind};
use crate::notation::{MoveName, canonical_fen};
use crate::words::{move_number, number, side};

/// One puzzle for each mate that a player had and did not take.
pub fn write<'a>(tags: &[(String, String)], findings: impl Iterator<Item = &'a Finding>) -> String {
    findings
        .filter(|finding| finding.kind != FindingKind::Allowed)
        .map(|finding| format!("{}\n{}\n\n", header(tags, finding), movetext(finding)))
        .collect()
}

/// The game's tags, then those that make it a puzzle.
fn header(game_tags: &[(String, String)], finding: &Finding) -> String {
    let fen = canonical_fen(&finding.position);
    let mut own = vec![("Result", "*"), ("SetUp", "1"), ("FEN", &fen)];
    if finding.position.castles().mode().is_chess960() {
        own.push(("Variant", "Chess960"));
    }
    let is_replaced = |name: &str| own.iter().any(|(own, _)| own.eq_ignore_ascii_case(name));
    game_tags
        .iter()
        .map(|(name, value)| (name.as_str(), value.as_str()))
        .filter(|(name, _)| !is_replaced(name))
        .chain(own.iter().copied())
        .map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value)))
        .collect()
}

/// A tag's value holds printing characters only.
fn escaped(value: &str) -> String {
    let printable = value.replace(char::is_control, " ");
    printable.replace('\\', "\\\\").replace('"', "\\\"")
}

/// "{White mates in two. The game went 24. Rd1.} 24. Qg8+ (24. Rd8+) 24... Rxg8 25. Nf7# *"
fn movetext(finding: &Finding) -> String {
    let start = &finding.position;
    let first_number = move_number(start);
    let mut words = vec![format!(
        "{{{} mates in {}. The game went {first_number} {}.}}",
        side(start.turn()),
        number(finding.mate_in as usize),
        MoveName::new(start, finding.played).san,
    )];
    let mut other_keys = finding.better.clone();
    other_keys.retain(|&key| key != finding.line[0]);

    let mut position = start.clone();
    // Black's move has a number only where it does not follow White's.
    let mut is_interrupted = true;
    for (index, &played) in finding.line.iter().enumerate() {
        if is_interrupted || position.turn().is_white() {
            words.push(move_number(&position));
        }
        words.push(MoveName::new(&position, played).san);
        position.play_unchecked(played);
        is_interrupted = index == 0 && !other_keys.is_empty();
        if is_interrupted {
            let keys = MoveName::sorted(start, &other_keys).into_iter();
            words.extend(keys.map(|key| format!("({first_number} {})", key.san)));
        }
    }
    words.join(" ") + " *"
}
