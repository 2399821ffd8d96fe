//! What an arbiter would say about a game's last position.

use shakmaty::{Color, Position};

use crate::chess::{Claim, ClaimRule, Difference, Ending, GameStatus, Lookalike};
use crate::notation::{Game, MoveName};
use crate::words::{counted, list, number, side};

/// A clause that follows "The game is drawn:". `None` for a mate.
pub(in crate::question) fn why_drawn(ending: Ending) -> Option<&'static str> {
    match ending {
        Ending::Checkmate { .. } => None,
        Ending::Stalemate => Some("it is stalemate"),
        Ending::InsufficientMaterial => Some("neither side has the material to mate"),
        Ending::SeventyFiveMoves => Some("75 moves have passed without a capture or a pawn move"),
        Ending::FivefoldRepetition => Some("the same position has stood five times"),
    }
}

pub(super) fn of(
    game: &Game,
    status: &GameStatus,
    moves: &[MoveName],
    legal_moves: usize,
) -> String {
    let mover = side(game.position.turn());
    if let Some(ending) = status.ending {
        return match why_drawn(ending) {
            Some(reason) => format!("The game is drawn: {reason}."),
            None => format!("{} wins by checkmate.", side(!game.position.turn())),
        };
    }
    // One with the same side to move is the likelier to be mistaken for a repetition.
    let lookalikes = status.lookalikes.iter();
    let lookalike = lookalikes.max_by_key(|each| each.differs != Difference::Turn);
    let lookalike = lookalike.map(|lookalike| why_it_differs(game, lookalike, moves));
    if let Some(ground) = claim(game, status, moves) {
        let stands_now = status.claims.iter().any(|claim| claim.announced.is_none());
        return match lookalike {
            Some(lookalike) if !stands_now => {
                format!("{mover} may claim a draw{ground}; not without a move, as {lookalike}.")
            }
            _ => format!("{mover} may claim a draw{ground}."),
        };
    }
    match (status.repetitions.as_slice(), lookalike) {
        ([_], Some(lookalike)) => format!("Not yet a repetition: {lookalike}."),
        (_, Some(lookalike)) => {
            format!("This position has stood only twice: {lookalike}.")
        }
        (&[earlier, _], None) => format!(
            "This position also stood {}: a third time would let a draw be claimed.",
            moment(game, earlier, moves)
        ),
        (_, None) => {
            let state = if game.position.is_check() {
                "in check"
            } else {
                "to move"
            };
            let choices = counted(legal_moves, "legal move");
            format!("The game goes on: {mover} is {state}, and has {choices}.")
        }
    }
}

/// What follows "may claim a draw". A claim that stands now comes before one that needs a move.
fn claim(game: &Game, status: &GameStatus, moves: &[MoveName]) -> Option<String> {
    let urgency = |claim: &&Claim| (claim.announced.is_none(), claim.rule);
    let best = status.claims.iter().max_by_key(urgency)?;
    let alike = status.claims.iter().filter(|claim| claim.rule == best.rule);
    let announced: Vec<_> = alike.filter_map(|claim| claim.announced).collect();
    let names = MoveName::sorted(&game.position, &announced);
    let choice = list(names.iter().map(|name| &name.san), "or");
    Some(match (best.rule, best.announced) {
        (ClaimRule::FiftyMoves, None) => {
            let idle_moves = game.position.halfmoves() / 2;
            format!(": {idle_moves} moves have passed without a capture or a pawn move")
        }
        (ClaimRule::FiftyMoves, Some(_)) => format!(
            " by announcing {choice}, which completes 50 moves without a capture or a pawn move"
        ),
        (ClaimRule::ThreefoldRepetition, None) => {
            let times = number(status.repetitions.len());
            let moments = status
                .repetitions
                .iter()
                .map(|&ply| moment(game, ply, moves));
            format!(
                ": this position has stood {times} times, {}",
                list(moments, "and")
            )
        }
        (ClaimRule::ThreefoldRepetition, Some(_)) => {
            format!(" by announcing {choice}, which makes a threefold repetition")
        }
    })
}

fn why_it_differs(game: &Game, lookalike: &Lookalike, moves: &[MoveName]) -> String {
    let mover = game.position.turn();
    let difference = match lookalike.differs {
        Difference::Turn => format!("it was {}'s move", side(!mover)),
        Difference::EnPassant => format!("{} could take en passant", side(mover)),
        Difference::Castling => {
            let has_lost = |color: &Color| lookalike.lost_castling.intersects(color.backrank());
            let sides = Color::ALL.into_iter().filter(has_lost).map(side);
            format!("{} could still castle", list(sides, "and"))
        }
    };
    let then = moment(game, lookalike.ply, moves);
    format!("{then} the same pieces stood there, but {difference}")
}

/// "at the start", "after 2. Nf3" or "after 2... Nc6".
fn moment(game: &Game, ply: usize, moves: &[MoveName]) -> String {
    let Some(index) = ply.checked_sub(1) else {
        return "at the start".into();
    };
    let since_white_moved = index + usize::from(game.first.turn().is_black());
    let move_number = u64::from(game.first.fullmoves().get()) + since_white_moved as u64 / 2;
    let dots = if since_white_moved.is_multiple_of(2) {
        "."
    } else {
        "..."
    };
    format!("after {move_number}{dots} {}", moves[index].san)
}
