//! The picture of one board: `/board.svg` and `/board.png`.

use std::time::Duration;

use shakmaty::{Bitboard, Piece};

use super::query::DiagramQuery;
use super::raster::Canvas;
use super::scene::Scene;
use super::shape::{BOARD, SQUARE};
use super::{pieces, svg};
use crate::fault::Fault;
use crate::limits::Limits;

#[derive(Debug, Clone)]
pub struct Diagram {
    scene: Scene,
}

impl Diagram {
    pub fn new(query: DiagramQuery, limits: &Limits) -> Result<Self, Fault> {
        let scene = Scene {
            view: query.view(limits)?,
            marks: query.marks()?,
            board: query.board()?,
        };
        Ok(Self { scene })
    }

    /// About how long `to_png` takes. `to_svg` is always quick.
    pub fn cost(&self) -> Duration {
        let Scene { board, marks, view } = &self.scene;
        Canvas::cost(view.size, board.occupied().count() + marks.count())
    }

    pub fn to_svg(&self) -> String {
        let shapes = self.scene.shapes(Bitboard::FULL);
        svg::draw(&shapes, BOARD, self.scene.view.size)
    }

    pub fn to_png(&self) -> Vec<u8> {
        Canvas::of(&self.scene).to_png()
    }
}

/// One piece on no background, for the page to move about.
pub fn piece_svg(piece: Piece) -> String {
    svg::draw(pieces::shapes(piece), SQUARE, SQUARE as u32)
}
