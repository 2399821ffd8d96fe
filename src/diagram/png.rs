//! Shapes as PNG.

use png::{BitDepth, ColorType, Compression, Encoder, EncodingError, Filter};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, Paint, Pixmap, Point, RadialGradient, Rect,
    Shader, SpreadMode, Stroke, Transform,
};

use super::shape::{GLOW_REACH, Rgba, Shape};

pub fn draw(shapes: &[Shape], units: f32, pixels: u32) -> Vec<u8> {
    let mut canvas = Pixmap::new(pixels, pixels).expect("the limits keep the size in range");
    for shape in shapes {
        paint(&mut canvas, shape, pixels as f32 / units);
    }
    encode(canvas).expect("memory takes every write")
}

fn color(Rgba(rgba): Rgba) -> Color {
    let [red, green, blue, alpha] = rgba.to_be_bytes();
    Color::from_rgba8(red, green, blue, alpha)
}

fn paint(canvas: &mut Pixmap, shape: &Shape, scale: f32) -> Option<()> {
    let solid = |rgba| Paint {
        shader: Shader::SolidColor(color(rgba)),
        ..Paint::default()
    };
    let snapped = |area: &Rect| {
        let [left, top, right, bottom] = [area.left(), area.top(), area.right(), area.bottom()]
            .map(|edge| (edge * scale).round());
        Rect::from_ltrb(left, top, right, bottom)
    };
    match shape {
        Shape::Tile { area, color } => {
            canvas.fill_rect(
                snapped(area)?,
                &Paint {
                    anti_alias: false,
                    ..solid(*color)
                },
                Transform::identity(),
                None,
            );
        }
        Shape::Glow { area, stops } => {
            let area = snapped(area)?;
            let centre = Point::from_xy(
                area.x() + area.width() / 2.0,
                area.y() + area.height() / 2.0,
            );
            let stops = stops
                .iter()
                .map(|&(offset, rgba)| GradientStop::new(offset, color(rgba)))
                .collect();
            let radius = area.width() * GLOW_REACH;
            let shader = RadialGradient::new(
                centre,
                0.0,
                centre,
                radius,
                stops,
                SpreadMode::Pad,
                Transform::identity(),
            )?;
            canvas.fill_rect(
                area,
                &Paint {
                    shader,
                    anti_alias: false,
                    ..Paint::default()
                },
                Transform::identity(),
                None,
            );
        }
        Shape::Figure {
            path,
            fill,
            outline,
        } => {
            let transform = Transform::from_scale(scale, scale);
            if let Some(fill) = *fill {
                canvas.fill_path(path, &solid(fill), FillRule::Winding, transform, None);
            }
            if let Some((ink, width)) = *outline {
                let stroke = Stroke {
                    width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                canvas.stroke_path(path, &solid(ink), &stroke, transform, None);
            }
        }
    }
    Some(())
}

/// The board covers the canvas, so every pixel is opaque and needs no demultiplying.
fn encode(canvas: Pixmap) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, canvas.width(), canvas.height());
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::Fast);
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.data())?;
    writer.finish()?;
    Ok(file)
}
