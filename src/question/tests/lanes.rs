//! Which work is cheap.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::LADDER;
use crate::fault::Fault;
use crate::judge::JudgeProblem;
use crate::limits::Limits;
use crate::question::batch::Listed;
use crate::question::{Context, Lane, judge_text};

/// The lane that `work` asks for when it is tried at once.
fn lane_of<T>(work: impl FnOnce(&Context) -> Result<T, Fault>) -> Lane {
    let never = &|| false;
    let context = Context::in_lane(Lane::AtOnce, &Limits::DEFAULT, "", Instant::now(), never);
    let _ = work(&context);
    context.needed_lane().unwrap_or(Lane::AtOnce)
}

#[test]
fn the_work_chooses_the_lane_and_not_the_size_of_the_body() {
    let lane = |question, body: Value| {
        lane_of(|context| (Listed::named(question).unwrap().answer)(&body.to_string(), context))
    };
    let wordy = json!({"pgn": format!("1. e4 {{{}}}", "long ".repeat(40_000))});
    assert_eq!(lane("mate-count", wordy), Lane::AtOnce);
    let long_game = json!({"moves": "Nf3 Nf6 Ng1 Ng8 ".repeat(1000)});
    assert_eq!(lane("mate-count", long_game), Lane::Job);

    let search = |fen| json!({"fen": fen, "max_moves": 100, "timeout_ms": 10_000});
    assert_eq!(lane("mate-search", search(LADDER)), Lane::AtOnce);
    assert_eq!(lane("mate-search", search("garbage")), Lane::AtOnce);
    let timeout = Duration::from_secs(10);
    assert_eq!(
        lane("mate-search", search("start")),
        Lane::Search { timeout }
    );

    let text = b"f7e4h8".repeat(1365);
    let problem = JudgeProblem::MateCount;
    assert_eq!(
        lane_of(|context| judge_text::output(problem, &text, context)),
        Lane::AtOnce
    );
    assert_eq!(
        lane_of(|context| judge_text::explain(problem, &text, context)),
        Lane::Job
    );
}
