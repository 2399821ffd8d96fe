//! Pictures of boards: one scene, drawn as SVG or PNG.

mod glyphs;
mod marks;
mod pieces;
mod png;
mod query;
mod scene;
mod shape;
mod svg;

use shakmaty::{Board, Color, Piece};

pub use marks::{Brush, Marks};

/// Everything that a picture shows.
#[derive(Debug, Clone)]
pub struct Diagram {
    board: Board,
    marks: Marks,
    /// The side at the bottom.
    orientation: Color,
    coordinates: bool,
    /// Width and height, in pixels.
    size: u32,
}

impl Diagram {
    pub fn to_svg(&self) -> String {
        svg::draw(&scene::compose(self), 8.0 * shape::SQUARE, self.size)
    }

    pub fn to_png(&self) -> Vec<u8> {
        png::draw(&scene::compose(self), 8.0 * shape::SQUARE, self.size)
    }
}

/// One piece on no background, for the page to move about.
pub fn piece_svg(piece: Piece) -> String {
    svg::draw(pieces::shapes(piece), shape::SQUARE, shape::SQUARE as u32)
}
