//! Lays a diagram out as shapes, back to front.

use shakmaty::{File, Rank, Square};
use tiny_skia::{PathBuilder, Point, Rect};

use super::marks::{Arrow, Brush};
use super::shape::{Rgba, SQUARE, Shape, path};
use super::{Diagram, glyphs, pieces};

const LIGHT: Rgba = Rgba(0xf0d9b5ff);
const DARK: Rgba = Rgba(0xb58863ff);
const ON_LIGHT: Rgba = Rgba(0x946f51ff);
const LAST_MOVE: Rgba = Rgba(0x9bc70069);
const CROSS: Rgba = Rgba(0xb81c1cd9);
const CHECK: [(f32, Rgba); 3] = [
    (0.0, Rgba(0xff0000ff)),
    (0.5, Rgba(0xec0000e0)),
    (1.0, Rgba(0xc8000000)),
];

pub fn compose(diagram: &Diagram) -> Vec<Shape> {
    let Diagram { board, marks, .. } = diagram;
    let mut scene = Scene {
        diagram,
        shapes: Vec::with_capacity(256),
    };
    for square in Square::ALL {
        scene.tile(square, if square.is_light() { LIGHT } else { DARK });
    }
    for square in marks.last_move.into_iter().flat_map(<[Square; 2]>::from) {
        scene.tile(square, LAST_MOVE);
    }
    if let Some(area) = marks.check.and_then(|square| scene.area(square)) {
        scene.shapes.push(Shape::Glow {
            area,
            stops: &CHECK,
        });
    }
    if diagram.coordinates {
        scene.coordinates();
    }
    for (square, piece) in board {
        pieces::shapes(piece)
            .iter()
            .for_each(|shape| scene.place(shape, square, (0.0, 0.0)));
    }
    for square in marks.crosses {
        let cross = Shape::Figure {
            path: path("M33 33L67 67M67 33L33 67"),
            fill: None,
            outline: Some((CROSS, 9.0)),
        };
        scene.place(&cross, square, (0.0, 0.0));
    }
    for &arrow in &marks.arrows {
        scene.shapes.extend(scene.arrow(arrow));
    }
    scene.shapes
}

struct Scene<'a> {
    diagram: &'a Diagram,
    shapes: Vec<Shape>,
}

impl Scene<'_> {
    /// The square's top left corner.
    fn corner(&self, square: Square) -> Point {
        let seen = self
            .diagram
            .orientation
            .fold_wb(square.flip_vertical(), square.flip_horizontal());
        Point::from_xy(
            f32::from(seen.file() as u8) * SQUARE,
            f32::from(seen.rank() as u8) * SQUARE,
        )
    }

    fn area(&self, square: Square) -> Option<Rect> {
        let corner = self.corner(square);
        Rect::from_xywh(corner.x, corner.y, SQUARE, SQUARE)
    }

    fn tile(&mut self, square: Square, color: Rgba) {
        self.shapes
            .extend(self.area(square).map(|area| Shape::Tile { area, color }));
    }

    fn place(&mut self, shape: &Shape, square: Square, (x, y): (f32, f32)) {
        let corner = self.corner(square);
        self.shapes.extend(shape.moved(corner.x + x, corner.y + y));
    }

    /// Inside the edge squares, so that the board keeps its size.
    fn coordinates(&mut self) {
        let bottom = self.diagram.orientation;
        let files = File::ALL.map(|file| {
            (
                Square::from_coords(file, bottom.backrank()),
                glyphs::FILES[file as usize],
                (5.0, 80.0),
            )
        });
        let right = bottom.fold_wb(File::H, File::A);
        let ranks = Rank::ALL.map(|rank| {
            (
                Square::from_coords(right, rank),
                glyphs::RANKS[rank as usize],
                (87.0, 5.0),
            )
        });
        for (square, strokes, offset) in files.into_iter().chain(ranks) {
            let ink = if square.is_light() { ON_LIGHT } else { LIGHT };
            self.place(
                &Shape::Figure {
                    path: path(strokes),
                    fill: None,
                    outline: Some((ink, 2.4)),
                },
                square,
                offset,
            );
        }
    }

    fn arrow(&self, Arrow { brush, from, to }: Arrow) -> Option<Shape> {
        const SHAFT: f32 = 7.5;
        const HEAD: (f32, f32) = (40.0, 24.0);
        let color = match brush {
            Brush::Green => Rgba(0x15781bc4),
            Brush::Blue => Rgba(0x0a47a8b8),
            Brush::Red => Rgba(0xb01818b8),
            Brush::Yellow => Rgba(0xe68f00d0),
        };
        let centre = |square| self.corner(square) + Point::from_xy(SQUARE / 2.0, SQUARE / 2.0);
        let (tail, tip) = (centre(from), centre(to));
        if from == to {
            let path = PathBuilder::from_circle(tip.x, tip.y, 44.0)?;
            return Some(Shape::Figure {
                path,
                fill: None,
                outline: Some((color, 7.5)),
            });
        }
        let length = tail.distance(tip);
        let (cos, sin) = ((tip.x - tail.x) / length, (tip.y - tail.y) / length);
        // Drawn along the x axis, stopping short of both centres so that the pieces stay in view.
        let (start, end) = (22.0, length - 10.0);
        let (neck, wing) = (end - HEAD.0, HEAD.1);
        let mut outline = PathBuilder::new();
        outline.move_to(start, SHAFT);
        outline.cubic_to(start - 10.0, SHAFT, start - 10.0, -SHAFT, start, -SHAFT);
        for (x, y) in [
            (neck, -SHAFT),
            (neck, -wing),
            (end, 0.0),
            (neck, wing),
            (neck, SHAFT),
        ] {
            outline.line_to(x, y);
        }
        outline.close();
        let path = outline.finish()?.transform(tiny_skia::Transform::from_row(
            cos, sin, -sin, cos, tail.x, tail.y,
        ))?;
        Some(Shape::Figure {
            path,
            fill: Some(color),
            outline: None,
        })
    }
}
