//! The network in floating point, and gradient descent on it.

use std::array::from_fn;

use super::dice::Dice;
use super::lessons::Attempt;
use crate::chess::search::features::Features;
use crate::chess::search::network::{ROWS, TYPICAL_LOG_COST, UNIT, WIDTH, row_of};

/// One network's rows. The last, the output's, stays as it is.
pub struct Learner(Vec<[f32; WIDTH]>);

struct Guess {
    log_cost: f32,
    sums: [f32; WIDTH],
}

impl Learner {
    pub fn new(dice: &mut Dice) -> Self {
        let small_row = |_| from_fn(|_| (dice.fraction() - 0.5) * 0.08);
        let mut rows: Vec<_> = (1..ROWS).map(small_row).collect();
        rows.push(from_fn(|unit| if unit % 2 == 0 { 0.5 } else { -0.5 }));
        Self(rows)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let byte = |weight: &f32| (weight * UNIT).round() as i8 as u8;
        self.0.as_flattened().iter().map(byte).collect()
    }

    /// Takes the work to a proof as log-logistic, with the guessed cost as its median. A search
    /// that ended without one says only that it takes longer.
    pub fn learn_attempt(&mut self, attempt: &Attempt, rate: f32) {
        let guess = self.guess(&attempt.features);
        let chance_by_then = attempt.work / (attempt.work + guess.log_cost.exp2());
        let slope = match attempt.is_proved {
            true => 1.0 - 2.0 * chance_by_then,
            false => -chance_by_then,
        };
        self.lower(&attempt.features, &guess, slope * rate);
    }

    /// Takes each attack's chance to be the winner, which comes first, as inverse to its cost.
    pub fn learn_choice(&mut self, attacks: &[Features], rate: f32) {
        let guesses: Vec<Guess> = attacks.iter().map(|attack| self.guess(attack)).collect();
        let weight = |guess: &Guess| (-guess.log_cost).exp2();
        let total: f32 = guesses.iter().map(weight).sum();
        for (index, guess) in guesses.iter().enumerate() {
            let slope = f32::from(index == 0) - weight(guess) / total;
            self.lower(&attacks[index], guess, slope * rate);
        }
    }

    fn guess(&self, features: &Features) -> Guess {
        let mut sums = [0.0; WIDTH];
        for (feature, &value) in features.iter().enumerate() {
            for (sum, weight) in sums.iter_mut().zip(&self.0[row_of(feature, value)]) {
                *sum += weight;
            }
        }
        let weighed = |(sum, weight): (&f32, &f32)| sum.max(0.0) * weight;
        let output: f32 = sums.iter().zip(&self.0[ROWS - 1]).map(weighed).sum();
        let log_cost = (output + TYPICAL_LOG_COST).clamp(-20.0, 60.0);
        Guess { log_cost, sums }
    }

    fn lower(&mut self, features: &Features, guess: &Guess, step: f32) {
        let change =
            |unit: usize| f32::from(guess.sums[unit] > 0.0) * self.0[ROWS - 1][unit] * step;
        let changes: [f32; WIDTH] = from_fn(change);
        for (feature, &value) in features.iter().enumerate() {
            for (weight, change) in self.0[row_of(feature, value)].iter_mut().zip(changes) {
                *weight -= change;
            }
        }
    }
}
