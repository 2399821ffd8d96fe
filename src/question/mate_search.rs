//! `POST /mate-search`

use std::time::Duration;

use serde::Serialize;
use shakmaty::{Chess, Position};
use utoipa::ToSchema;

use super::answer::{Basics, MoveName, game_over};
use super::context::timeout;
use super::fields::Whole;
use super::position::request;
use super::{About, Context, Question};
use crate::chess::MateSearch;
use crate::diagram::{Brush, Marks};
use crate::fault::Fault;
use crate::limits::Limits;
use crate::notation::{Game, canonical_fen};
use crate::words::{counted, list, number, side};

request! {
    /// A position, and how far and how long to search.
    pub struct MateSearchRequest {
        /// The longest mate to look for, in the attacker's moves. At most 16 on a server with default limits.
        #[schema(value_type = Option<u32>, minimum = 1, default = 3)]
        max_moves: Option<Whole>,
        /// Above the server's limit it is lowered, with the warning `timeout_lowered`.
        #[schema(value_type = Option<u64>, minimum = 1, default = 1000)]
        timeout_ms: Option<Whole>,
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct MateSearchAnswer {
    status: SearchStatus,
    /// The length of the shortest forced mate, proved.
    #[schema(required)]
    mate_in: Option<u32>,
    /// Every first move that mates in `mate_in`, sorted by `uci`.
    keys: Vec<MoveName>,
    /// False where time ran out: `keys` may then lack some, and `line` may be a prefix.
    complete: bool,
    /// Best attack against the longest defence: `2 * mate_in - 1` moves.
    line: Vec<MoveName>,
    /// The most moves within which it proved that there is no mate.
    no_mate_within: u32,
    #[serde(flatten)]
    basics: Basics,
}

/// `no_mate` is proved, within `max_moves`. `unknown` means that time ran out.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum SearchStatus {
    Mate,
    NoMate,
    Unknown,
}

impl Question for MateSearchRequest {
    const ABOUT: About = About {
        path: "/mate-search",
        summary: "Prove the shortest forced mate",
        description: "Finds the shortest forced mate for the side to move, every first move that achieves it and a \
                      main line, or proves that there is none. Out of time, it says what it had proved. Draws by \
                      repetition and by the fifty-move rule are ignored.",
        examples: &[
            (
                "mate",
                r#"{"fen": "7k/8/8/8/8/8/R7/1R4K1 w", "max_moves": 3, "timeout_ms": 5000}"#,
            ),
            (
                "no_mate",
                r#"{"moves": "e4 e5", "max_moves": 2, "timeout_ms": 5000}"#,
            ),
        ],
    };
    type Answer = MateSearchAnswer;

    fn search_time(&self, limits: &Limits) -> Option<Duration> {
        (!matches!(self.max_moves, Some(Whole(..=1)))).then(|| timeout(self.timeout_ms, limits))
    }

    fn answer(self, context: &Context) -> Result<MateSearchAnswer, Fault> {
        let max_moves = context.depth("max_moves", self.max_moves, 3)?;
        let game = self.position().game(context.limits)?;
        let last_move = game.last_move();
        let Game {
            position,
            mut warnings,
            ..
        } = game;
        let found = context.solve(self.timeout_ms, &mut warnings, |solver| {
            solver.search(&position, max_moves)
        })?;
        let keys = MoveName::sorted(&position, &found.keys);
        let summary = summary(&position, &found, &keys);
        let marks = Marks::of(&position)
            .after(last_move)
            .arrows(Brush::Green, &found.keys);
        let play = |position: &mut Chess, &next| {
            let name = MoveName::new(position, next);
            position.play_unchecked(next);
            Some(name)
        };
        Ok(MateSearchAnswer {
            status: match (found.mate_in, found.complete) {
                (Some(_), _) => SearchStatus::Mate,
                (None, true) => SearchStatus::NoMate,
                (None, false) => SearchStatus::Unknown,
            },
            mate_in: found.mate_in,
            keys,
            complete: found.complete,
            line: found.line.iter().scan(position.clone(), play).collect(),
            no_mate_within: found.no_mate_within,
            basics: Basics::new(
                context,
                Some(canonical_fen(&position)),
                &marks,
                summary,
                warnings,
            ),
        })
    }
}

fn summary(position: &Chess, found: &MateSearch, keys: &[MoveName]) -> String {
    let (mover, within) = (
        side(position.turn()),
        counted(found.no_mate_within as usize, "move"),
    );
    match found.mate_in {
        Some(moves) => {
            let keys = list(keys.iter().map(|key| &key.san), "or");
            let caveat = if found.complete {
                ""
            } else {
                ", but time ran out before every first move was tried"
            };
            format!(
                "{mover} mates in {} with {keys}{caveat}.",
                number(moves as usize)
            )
        }
        None if found.complete => {
            game_over(position).unwrap_or(format!("{mover} has no forced mate within {within}."))
        }
        None if found.no_mate_within == 0 => "Time ran out before anything was proved.".into(),
        None => format!(
            "Time ran out: {mover} has no forced mate within {within}, but may have a longer one."
        ),
    }
}
