//! The guided search's tuning constants. They decide the order of its work, never whether a proof
//! is valid. Judge a change by `benches/run mates`.

/// With so few moves left, trying everything is quicker than estimating.
pub const EXHAUSTIVE_UP_TO: u8 = 3;
/// With this many moves left, their exact number hardly matters, and such visits share a vertex.
pub const AMPLE_MOVES: u8 = 20;
/// How many winning attacks are remembered for similar positions.
pub const WINNERS_KEPT: usize = 14_000;

/// A cost is the estimated work raised to this power, so about its square root. A sum of costs then
/// grows faster than a sum of work, as it should: each further defence is a further chance to fail.
pub const COST_EXPONENT: f32 = 0.55;

// Factors on a cost.

/// For the first estimate of a defence, relative to that of an attack.
pub const DEFENCE_SCALE: f32 = 0.75;
/// For a line that repeats a position. It cannot be ruled out: another path may lead there.
pub const REPETITION: f32 = 1.7;
/// For the other defences, once one is beaten.
pub const DEFENCE_BEATEN: f32 = 0.87;
/// For each attack, so that of equal proofs the shorter is preferred.
pub const ONE_MORE_MOVE: f32 = 1.03;
/// For the defences other than the costliest.
pub const OTHER_DEFENCES: f32 = 3.0;
/// For the defence that last held at the same ply.
pub const KILLER_DEFENCE: f32 = 1.45;
/// For the attack that won in a similar position, and for a defence that leads to such a position.
pub const SIMILAR_ATTACK: f32 = 0.25;
pub const SIMILAR_DEFENCE: f32 = 0.55;

// When to switch to another move.

/// How far a move may fall behind before it is left, so that close rivals do not keep swapping.
pub const SLACK: f32 = 1.1;
/// The work that a move is taken to have had before its first visit.
pub const INITIAL_WORK: f32 = 170.0;
/// The longest visit to a move, as a share of the work that it has had.
pub const VISIT_LENGTH: f32 = 0.25;

// Correction history. An error is log2(cost / estimate).

pub const CORRECTION_SLOTS: usize = 1 << 14;
/// How far one visit moves the average error.
pub const CORRECTION_RATE: f32 = 0.25;
/// By side: how much of the average error is corrected, by move and by placement.
pub const CORRECTION_WEIGHTS: [[f32; 2]; 2] = [[0.5, 0.2], [0.5, 0.5]];
pub const MAX_ERROR: f32 = 2.5;
/// The error counted for a move after which mate is proved.
pub const PROOF_ERROR: f32 = -1.5;
