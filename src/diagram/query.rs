//! The query of `/board.svg` and `/board.png`, which follows Lichess's web-boardimage.

use shakmaty::{Bitboard, Color, Role, Square};

use super::Diagram;
use super::marks::{Arrow, Brush, Marks};
use crate::fault::{Code, Fault};
use crate::limits::{Limits, setting};
use crate::notation::{read_fen, read_square};
use crate::words::quoted;

const DEFAULT_SIZE: u32 = 360;
/// More than any position has moves.
const MOST_ARROWS: usize = 320;

impl Diagram {
    /// Unknown parameters are ignored, and an empty value is an absent one.
    pub fn from_query(query: &str, limits: &Limits) -> Result<Self, Fault> {
        let (least, most) = (limits.min_diagram_size, limits.max_diagram_size);
        let (mut board, mut marks) = (None, Marks::default());
        let (mut orientation, mut coordinates, mut size) =
            (Color::White, false, DEFAULT_SIZE.clamp(least, most));
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            let value = value.trim();
            let bad = |found: &str, mend: &str| {
                Code::InvalidRequest.because(format!("{name} has {}. {mend}.", quoted(found)))
            };
            let items = || value.split([',', ' ']).filter(|item| !item.is_empty());
            match &*name {
                _ if value.is_empty() => {}
                "fen" => board = Some(read_fen(value)?.board),
                "orientation" => {
                    orientation = value
                        .to_ascii_lowercase()
                        .parse()
                        .map_err(|_| bad(value, "Give white or black"))?;
                }
                "size" => {
                    size = value
                        .parse()
                        .ok()
                        .filter(|size| (least..=most).contains(size))
                        .ok_or_else(|| {
                            bad(
                                value,
                                &format!(
                                    "Give {least} to {most} pixels; {} sets the limit",
                                    setting("max-diagram-size")
                                ),
                            )
                        })?;
                }
                "coordinates" => {
                    coordinates =
                        read_flag(value).ok_or_else(|| bad(value, "Give true or false"))?
                }
                "lastMove" | "lastmove" => {
                    marks.last_move = Some(
                        read_uci(value).ok_or_else(|| bad(value, "Give a move such as e2e4"))?,
                    );
                }
                "check" => {
                    marks.check = Some(
                        read_square(value).ok_or_else(|| bad(value, "Give a square such as g8"))?,
                    )
                }
                "squares" => {
                    let square = |item| {
                        read_square(item).ok_or_else(|| bad(item, "Give squares such as a3,c3"))
                    };
                    marks.crosses |= items().map(square).collect::<Result<Bitboard, _>>()?;
                }
                "arrows" => {
                    for item in items() {
                        let mend =
                            "Give arrows and rings such as Ge6g8,Bh7, in the colours G, B, R and Y";
                        marks = marks.with(read_arrow(item).ok_or_else(|| bad(item, mend))?);
                        if marks.arrows.len() > MOST_ARROWS {
                            return Err(bad(value, &format!("Give at most {MOST_ARROWS} arrows")));
                        }
                    }
                }
                _ => {}
            }
        }
        let missing = || {
            Code::InvalidRequest
                .because("fen is missing. Add ?fen= and a board, such as 6k1/5ppp/8/8/8/8/8/R5K1.")
        };
        Ok(Self {
            board: board.ok_or_else(missing)?,
            marks,
            orientation,
            coordinates,
            size,
        })
    }
}

fn read_flag(value: &str) -> Option<bool> {
    match value.to_ascii_lowercase().as_str() {
        "true" | "1" | "yes" | "on" => Some(true),
        "false" | "0" | "no" | "off" => Some(false),
        _ => None,
    }
}

fn read_ends(text: &str) -> Option<(Square, Square)> {
    let (from, to) = text.split_at_checked(2)?;
    Some((
        read_square(from)?,
        read_square(if to.is_empty() { from } else { to })?,
    ))
}

fn read_uci(text: &str) -> Option<(Square, Square)> {
    let is_promotion = |letter| text.len() == 5 && Role::from_char(letter).is_some();
    read_ends(text.strip_suffix(is_promotion).unwrap_or(text)).filter(|_| text.len() >= 4)
}

/// An odd length means a colour in front: `Bh7` is a blue ring, and `B2B4` a green arrow.
fn read_arrow(text: &str) -> Option<Arrow> {
    let (letter, ends) = text.split_at_checked(text.len() % 2)?;
    let is_named = |brush: &Brush| {
        letter
            .chars()
            .all(|letter| letter.to_ascii_uppercase() == brush.letter())
    };
    let (from, to) = read_ends(ends)?;
    Some(Arrow {
        brush: Brush::ALL.into_iter().find(is_named)?,
        from,
        to,
    })
}
