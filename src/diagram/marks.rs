//! What is drawn over a board, and the URL that asks for it.

use shakmaty::{Bitboard, Board, CastlingMode, Chess, Color, Move, Position, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Green,
    Blue,
    Red,
    Yellow,
}

impl Brush {
    pub(super) const ALL: [Self; 4] = [Self::Green, Self::Blue, Self::Red, Self::Yellow];

    pub(super) fn letter(self) -> char {
        match self {
            Self::Green => 'G',
            Self::Blue => 'B',
            Self::Red => 'R',
            Self::Yellow => 'Y',
        }
    }
}

/// From a square to itself, it is a ring.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Arrow {
    pub brush: Brush,
    pub from: Square,
    pub to: Square,
}

#[derive(Debug, Clone, Default)]
pub struct Marks {
    pub(super) last_move: Option<(Square, Square)>,
    pub(super) check: Option<Square>,
    pub(super) arrows: Vec<Arrow>,
    pub(super) crosses: Bitboard,
}

impl Marks {
    /// The check on the side to move, if there is one.
    pub fn of(position: &Chess) -> Self {
        Self::of_check(position.board(), position.turn())
    }

    /// A glow on the king of `color` if it is attacked, and an arrow from each checker.
    pub fn of_check(board: &Board, color: Color) -> Self {
        let Some(king) = board.king_of(color) else {
            return Self::default();
        };
        let checkers = board.attacks_to(king, !color, board.occupied());
        Self {
            check: checkers.any().then_some(king),
            ..Self::default()
        }
        .rays(Brush::Red, checkers, king)
    }

    pub fn after(self, last_move: Option<Move>) -> Self {
        Self {
            last_move: last_move.map(ends),
            ..self
        }
    }

    pub fn arrows(self, brush: Brush, moves: &[Move]) -> Self {
        moves
            .iter()
            .copied()
            .map(ends)
            .fold(self, |marks, (from, to)| {
                marks.with(Arrow { brush, from, to })
            })
    }

    /// An arrow to one square from each of several.
    pub fn rays(self, brush: Brush, origins: Bitboard, to: Square) -> Self {
        origins
            .into_iter()
            .fold(self, |marks, from| marks.with(Arrow { brush, from, to }))
    }

    pub fn rings(self, brush: Brush, squares: Bitboard) -> Self {
        squares.into_iter().fold(self, |marks, square| {
            marks.with(Arrow {
                brush,
                from: square,
                to: square,
            })
        })
    }

    pub fn crosses(self, crosses: Bitboard) -> Self {
        Self { crosses, ..self }
    }

    /// The four promotions on a square share one arrow.
    pub(super) fn with(mut self, arrow: Arrow) -> Self {
        if !self.arrows.contains(&arrow) {
            self.arrows.push(arrow);
        }
        self
    }

    /// Nothing in it needs escaping. It ends in a letter, where chat apps expect a link to end.
    pub fn url(&self, public_url: &str, fen: &str) -> String {
        let mut url = String::with_capacity(public_url.len() + 160);
        url.extend([
            public_url,
            "/board.png?fen=",
            fen.split(' ').next().unwrap_or(fen),
        ]);
        let push_square = |url: &mut String, square: Square| {
            url.extend([square.file().char(), square.rank().char()])
        };
        if let Some((from, to)) = self.last_move {
            url.push_str("&lastMove=");
            push_square(&mut url, from);
            push_square(&mut url, to);
        }
        if let Some(king) = self.check {
            url.push_str("&check=");
            push_square(&mut url, king);
        }
        for (index, arrow) in self.arrows.iter().enumerate() {
            url.push_str(if index == 0 { "&arrows=" } else { "," });
            url.push(arrow.brush.letter());
            push_square(&mut url, arrow.from);
            if arrow.to != arrow.from {
                push_square(&mut url, arrow.to);
            }
        }
        for (index, square) in self.crosses.into_iter().enumerate() {
            url.push_str(if index == 0 { "&squares=" } else { "," });
            push_square(&mut url, square);
        }
        url + "&coordinates=true"
    }
}

/// Castling points to where the king lands, or to the rook where the king stays put.
fn ends(played: Move) -> (Square, Square) {
    let from = played.from().unwrap_or(played.to());
    (
        from,
        played
            .to_uci(CastlingMode::Standard)
            .to()
            .filter(|&to| to != from)
            .unwrap_or(played.to()),
    )
}
