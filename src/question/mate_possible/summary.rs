//! What an arbiter would say about a fallen flag or a dead position.

use shakmaty::{Chess, Color, Move, Position};

use crate::chess::{Ending, MatePossible, NoMate};
use crate::notation::MoveName;
use crate::question::game_status::why_drawn;
use crate::words::{counted, side};

pub(super) fn of(
    position: &Chess,
    ending: Option<Ending>,
    chances: &[(Color, MatePossible)],
    flagged: Option<Color>,
) -> String {
    if let Some(ending) = ending {
        return match why_drawn(ending) {
            Some(reason) => format!("The game is already drawn: {reason}."),
            None => format!("{} has already won by checkmate.", side(!position.turn())),
        };
    }
    let clauses = chances
        .iter()
        .map(|(color, chance)| clause(position, *color, chance));
    let findings = clauses.collect::<Vec<_>>().join("; ");
    match (flagged.map(side), chances) {
        (Some(flagged), [(_, MatePossible::Yes(_))]) => {
            format!("{flagged} loses on time: {findings}.")
        }
        (Some(flagged), [(_, MatePossible::No(_))]) => {
            format!("The game is drawn, though {flagged}'s time ran out: {findings}.")
        }
        (Some(_), _) => format!("No ruling: {findings}."),
        (None, [(_, MatePossible::No(white)), (_, MatePossible::No(black))]) => {
            let findings = match because(*white) {
                reason if reason == because(*black) => format!("neither side can mate, {reason}"),
                _ => findings,
            };
            format!("The position is dead, so the game is drawn: {findings}.")
        }
        (None, [(_, MatePossible::Unknown), (_, MatePossible::Unknown)]) => {
            "The search ran out of time before it knew whether either side can mate.".into()
        }
        (None, _) => format!("{findings}."),
    }
}

fn clause(position: &Chess, color: Color, chance: &MatePossible) -> String {
    let player = side(color);
    match chance {
        MatePossible::Yes(line) => format!("{player} can still mate{}", example(position, line)),
        MatePossible::No(proof) => format!("{player} cannot mate, {}", because(*proof)),
        MatePossible::Unknown => {
            format!("{player} can perhaps mate, but the search ran out of time")
        }
    }
}

/// What follows "can still mate". It must not sound like a forced mate.
fn example(position: &Chess, line: &[Move]) -> String {
    let Some((&mate, before)) = line.split_last() else {
        return String::new();
    };
    let mut position = position.clone();
    for &played in before {
        position.play_unchecked(played);
    }
    let mate = MoveName::new(&position, mate).san;
    if before.is_empty() {
        return format!(", at once with {mate}");
    }
    let helper = side(!position.turn());
    let moves = counted(line.len().div_ceil(2), "move");
    format!(" if {helper} helps, for example with {mate} in {moves}")
}

fn because(proof: NoMate) -> &'static str {
    match proof {
        NoMate::GameOver => "as the game is over",
        NoMate::Material => "for lack of material",
        NoMate::ForcedMoves => "as forced moves take the chance away",
        NoMate::Blockade { .. } => "because of a blockade",
        NoMate::Exhausted => "as a search of every position that can arise shows",
    }
}
