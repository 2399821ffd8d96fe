//! A line of moves, played out: `/board.gif`.

use std::time::Duration;

use shakmaty::{Chess, Move, Position};

use super::gif::GifWriter;
use super::marks::Marks;
use super::query::AnimationQuery;
use super::raster::Canvas;
use super::scene::{Scene, View};
use crate::chess::legality::king_to_move;
use crate::fault::{Code, Fault};
use crate::limits::{Limits, setting};
use crate::notation::ReadOptions;

const MOVE_DELAY: Duration = Duration::from_secs(1);
/// Time to take in the ending before the loop starts again.
const LAST_DELAY: Duration = Duration::from_secs(3);

#[derive(Debug, Clone)]
pub struct Animation {
    first: Chess,
    moves: Vec<Move>,
    view: View,
}

impl Animation {
    pub fn new(query: AnimationQuery, limits: &Limits) -> Result<Self, Fault> {
        let view = query.view(limits)?;
        let written: Vec<&str> = query.moves().collect();
        check_size(written.len() + 1, view.size, limits)?;
        let options = ReadOptions {
            max_plies: limits.max_plies,
            ..ReadOptions::default()
        };
        let mut game = query.start()?;
        game.play_text(&written.join(" "), options)?;
        Ok(Self {
            first: game.first,
            moves: game.moves,
            view,
        })
    }

    /// About how long `to_gif` takes. A move redraws its own piece and that of the move before.
    pub fn cost(&self) -> Duration {
        let pieces = self.first.board().occupied().count();
        let first_frame = 2 * Canvas::cost(self.view.size, pieces);
        let each_move = Canvas::cost(self.view.size, 2);
        first_frame + each_move * self.moves.len() as u32
    }

    /// `None` once `stop`, which is asked before each move, says so.
    pub fn to_gif(&self, stop: &dyn Fn() -> bool) -> Option<Vec<u8>> {
        let mut gif = GifWriter::new(self.view.size);
        let mut position = self.first.clone();
        let mut scene = self.scene(&position, None);
        for &next in &self.moves {
            if stop() {
                return None;
            }
            gif.add_frame(scene, MOVE_DELAY);
            position.play_unchecked(next);
            scene = self.scene(&position, Some(next));
        }
        gif.add_frame(scene, LAST_DELAY);
        Some(gif.finish())
    }

    fn scene(&self, position: &Chess, last_move: Option<Move>) -> Scene {
        let marks = Marks {
            check: position.is_check().then(|| king_to_move(position)),
            ..Marks::default()
        };
        Scene {
            board: position.board().clone(),
            marks: marks.after(last_move),
            view: self.view,
        }
    }
}

fn check_size(frames: usize, size: u32, limits: &Limits) -> Result<(), Fault> {
    let most_frames = limits.max_animation_pixels / u64::from(size).pow(2);
    if frames as u64 <= most_frames {
        return Ok(());
    }
    Err(Code::TooLarge.because(format!(
        "The animation has {frames} frames, and the limit at {size} pixels is {most_frames}. \
         Send fewer moves or a smaller size, or raise {}.",
        setting("max-animation-pixels")
    )))
}
