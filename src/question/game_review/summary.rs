//! A review in sentences.

use shakmaty::{Color, Position};

use crate::chess::{Finding, FindingKind, GameReview};
use crate::notation::{Game, MoveName};
use crate::question::patterns::PatternName;
use crate::words::{counted, list, move_number, number, side};

/// More defences than this are counted, not named.
const MOST_NAMED_DEFENCES: usize = 4;

/// "24. Rd1 missed a smothered mate in two: Qg8+."
pub fn of_finding(finding: &Finding) -> String {
    let position = &finding.position;
    let played = MoveName::new(position, finding.played).san;
    let played = format!("{} {played}", move_number(position));
    let start_of_line = finding.start_of_line();
    let patterns = PatternName::of_line(&start_of_line, &finding.line);
    let name = patterns.first().map_or("a mate", |it| it.phrase());
    let mate = format!("{name} in {}", number(finding.mate_in as usize));
    let better = MoveName::sorted(position, &finding.better);
    let named = list(better.iter().map(|each| &each.san), "or");
    match finding.kind {
        FindingKind::Missed => format!("{played} missed {mate}: {named}."),
        FindingKind::Slower { mate_within } => {
            let within = counted(mate_within as usize, "move");
            format!("{played} still mates within {within}, but there was {mate}: {named}.")
        }
        FindingKind::Allowed => {
            let key = MoveName::new(&start_of_line, finding.line[0]).san;
            let defences = match better.len() {
                ..=MOST_NAMED_DEFENCES => named,
                count => counted(count, "other move"),
            };
            format!("{played} allowed {mate} with {key}; {defences} would have avoided it.")
        }
    }
}

/// "White missed one mate and delayed two mates; Black allowed one mate."
pub fn of_game(game: &Game, review: &GameReview, max_moves: u32) -> String {
    let by_side = [Color::White, Color::Black].map(|color| of_side(review, color));
    let clauses: Vec<String> = by_side.into_iter().flatten().collect();
    let found = if clauses.is_empty() {
        let within = counted(max_moves as usize, "move");
        format!("No mate within {within} was missed or allowed")
    } else {
        clauses.join("; ")
    };
    if review.is_complete() {
        return format!("{found}.");
    }
    if review.unreviewed == game.moves.len() {
        return "Time ran out before any move was reviewed.".into();
    }
    let last = last_unreviewed(game, review);
    format!("{found} after {last}, but time ran out for the moves up to there.")
}

fn of_side(review: &GameReview, color: Color) -> Option<String> {
    let verb = |finding: &Finding| match finding.kind {
        FindingKind::Missed => "missed",
        FindingKind::Slower { .. } => "delayed",
        FindingKind::Allowed => "allowed",
    };
    let clause = |wanted| {
        let own = review
            .findings
            .iter()
            .filter(|it| it.position.turn() == color);
        let count = own.filter(|finding| verb(finding) == wanted).count();
        (count > 0).then(|| format!("{wanted} {}", counted(count, "mate")))
    };
    let clauses = ["missed", "delayed", "allowed"]
        .into_iter()
        .filter_map(clause);
    let deeds = list(clauses, "and");
    (!deeds.is_empty()).then(|| format!("{} {deeds}", side(color)))
}

/// "12... Nf6"
fn last_unreviewed(game: &Game, review: &GameReview) -> String {
    let ply = review.unreviewed - 1;
    let mut position = game.first.clone();
    for &played in &game.moves[..ply] {
        position.play_unchecked(played);
    }
    let name = MoveName::new(&position, game.moves[ply]);
    format!("{} {}", move_number(&position), name.san)
}
