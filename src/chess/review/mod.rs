//! Looking back at a game: the mates that were missed or allowed, and their names.

mod patterns;

pub use patterns::MatePattern;
