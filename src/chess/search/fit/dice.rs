//! Random choices that are the same on every run. A hash of a counter is not worth a dependency.

use std::hash::{DefaultHasher, Hasher};

#[derive(Default)]
pub struct Dice(DefaultHasher);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.write_u8(0);
        self.0.finish() as usize % bound
    }

    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f32 {
        self.below(1 << 20) as f32 / (1 << 20) as f32
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}
