//! What a position costs, given its moves' costs, and which move the guided search takes next.

use super::graph::{Edge, HOPELESS};

// These factors change only the speed. Judge a change by `benches/run deep`.
/// How far a move may fall behind before it is left, so that close rivals do not keep swapping.
const SLACK: f32 = 1.1;
/// For each attack, so that of equal proofs the shorter is preferred.
const ONE_MORE_MOVE: f32 = 1.03;
/// For the defences other than the dearest: each is one more chance that the attack fails.
const OTHER_DEFENCES: f32 = 3.0;

/// The move to work on next.
pub(super) struct Choice {
    pub index: usize,
    /// What the position costs now.
    pub cost: f32,
    /// What the move may come to cost before the choice is made again.
    pub move_limit: f32,
}

/// The cheapest attack, with a handicap for tired ones so that none takes all the work.
pub(super) fn choose_attack(edges: &[Edge], limit: f32) -> Choice {
    let mut index = 0;
    let mut best = HOPELESS;
    let mut second = HOPELESS;
    let mut cheapest = HOPELESS;
    for (at, edge) in edges.iter().enumerate() {
        let handicapped = edge.cost * edge.handicap();
        second = second.min(best.max(handicapped));
        if handicapped < best {
            best = handicapped;
            index = at;
        }
        cheapest = cheapest.min(edge.cost);
    }
    let edge = edges[index];
    let within_limit = limit.max(edge.cost * SLACK);
    let while_best = second * SLACK / edge.handicap();
    Choice {
        index,
        cost: cheapest * ONE_MORE_MOVE,
        move_limit: within_limit.min(while_best),
    }
}

/// The dearest defence: if the attack is wrong, that one is the likeliest to show it.
pub(super) fn choose_defence(edges: &[Edge], limit: f32) -> Choice {
    let mut index = 0;
    let mut sum = 0.0;
    for (at, edge) in edges.iter().enumerate() {
        sum += edge.cost;
        if edge.cost > edges[index].cost {
            index = at;
        }
    }
    let dearest = edges[index].cost;
    let cost = match dearest {
        HOPELESS => HOPELESS,
        _ => dearest + (sum - dearest) * OTHER_DEFENCES,
    };
    Choice {
        index,
        cost,
        move_limit: dearest + (limit - cost),
    }
}
