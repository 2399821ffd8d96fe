//! The exhaustive search's tuning constants. They change its speed, never its results.
//! Judge a change by `benches/run mates FILE.epd --other BINARY --cases shortest`.

/// The units of work counted for trying one position's attacks, without what lies below them.
pub const WORK_OF_A_POSITION: u64 = 3;

/// A common defence costs about as much as trying a few attacks, so many must be left to refute.
pub const MIN_ATTACKS_FOR_COMMON_DEFENCE: usize = 6;
/// How many more are tried in one position, after the first.
pub const MAX_COMMON_DEFENCES: u32 = 3;

/// The cache of positions without a mate in two is small enough to stay in the processor's cache.
pub const CACHE_BYTES: usize = 256 << 10;
/// How many positions with the same attacking pieces it holds.
pub const CACHE_WAYS: usize = 8;

/// How many counters the history of defences has.
pub const HISTORY_SLOTS: usize = 1 << 13;

/// With fewer moves left, attacks are ordered only by whether they give check.
pub const MIN_MOVES_TO_COUNT_REPLIES: u8 = 4;
/// In ordering attacks, a reply by the king counts as this many others.
pub const KING_REPLY_WEIGHT: usize = 4;

/// What counts for a defence. Most weights were rounded from a regression on the measured work of
/// verifying each defence in a sample of positions.
pub mod defence_weights {
    pub const TAKES_PAWN: i32 = 5;
    /// A queen counts as a bishop and a rook.
    pub const TAKES_MINOR_PIECE: i32 = 15;
    pub const TAKES_ROOK: i32 = 18;
    pub const CHECK: i32 = 70;
    /// The checking piece cannot be taken.
    pub const SAFE_CHECK: i32 = 30;
    /// Added for a check, by the number of the attacker's replies. The last is for any more.
    pub const CHECK_BY_EVASIONS: [i32; 8] = [80, 56, 44, 32, 26, 20, 14, 8];
    pub const KILLER: i32 = 10;
    pub const KING_HAS_FLIGHT: i32 = 14;
    /// One piece could check on the next move.
    pub const CHECK_IN_HAND: i32 = 38;
    pub const SECOND_CHECK_IN_HAND: i32 = 16;
    /// For each square that the side's pieces reach.
    pub const DEFENDER_SQUARE: i32 = 1;
    pub const ATTACKER_SQUARE: i32 = -3;
    /// For each doubling of the times that a defence with the same placement has held.
    pub const HISTORY: i32 = 6;
}
