//! The position and the moves inside an analysis, editor or practice link. Nothing is fetched.

use percent_encoding::percent_decode_str;

use super::variant::is_chess960;

/// What Chess.com puts where Lichess puts a variant.
const STORED_GAME_PAGES: [&str; 3] = ["collection", "game", "library"];

/// It has a FEN, moves, or both.
pub struct Link {
    pub fen: Option<String>,
    /// In PGN, which takes UCI too. They are played from `fen`, or from the start.
    pub moves: Option<String>,
    pub chess960: bool,
}

pub fn is_link(text: &str) -> bool {
    let starts_with = |prefix: &&str| {
        text.get(..prefix.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(prefix))
    };
    ["http://", "https://", "www.", "lichess.org", "chess.com"]
        .iter()
        .any(starts_with)
}

impl Link {
    pub fn read(url: &str) -> Result<Self, String> {
        let url = url.split_once('#').map_or(url, |(url, _)| url);
        // A link that was copied from a page's source has its ampersands escaped.
        let url = url.replace("&amp;", "&");
        let (path, query) = split_query(&url);
        let mut link = Self::of_path(&percent_decode_str(path).decode_utf8_lossy())?;
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            match &*name {
                _ if value.trim().is_empty() => {}
                "fen" => link.fen = Some(value.into()),
                "moves" | "moveList" | "pgn" => link.moves = Some(value.into()),
                "variant" => link.chess960 |= is_chess960(&value)?,
                "is960" => link.chess960 |= value == "1" || value.eq_ignore_ascii_case("true"),
                _ => {}
            }
        }
        if link.fen.is_none() && link.moves.is_none() {
            let detail = "This link holds no position, and links are never fetched. Open it, and \
                          copy its FEN into fen or its game into pgn.";
            return Err(detail.into());
        }
        Ok(link)
    }

    /// Lichess's `/analysis/FEN`, `/analysis/VARIANT/FEN` and `/analysis/pgn/MOVES`.
    fn of_path(path: &str) -> Result<Self, String> {
        let mut link = Self {
            fen: None,
            moves: None,
            chess960: false,
        };
        let mut pages = ["/analysis/", "/editor/"].into_iter();
        let Some((_, mut tail)) = pages.find_map(|page| path.split_once(page)) else {
            return Ok(link);
        };
        let (first, rest) = tail.split_once('/').unwrap_or((tail, ""));
        if first == "pgn" {
            let moves = rest.trim_end_matches('/').replace(['_', '+'], " ");
            link.moves = Some(moves).filter(|moves| !moves.trim().is_empty());
            return Ok(link);
        }
        // No rank of a board has a vowel.
        let is_name = first.len() > 2 && first.contains(['a', 'e', 'i', 'o']);
        if is_name && !STORED_GAME_PAGES.contains(&first) {
            link.chess960 = is_chess960(first)?;
            tail = rest;
        }
        link.fen = (tail.matches('/').count() >= 4).then(|| tail.into());
        Ok(link)
    }
}

/// The path and the query. A `?` that judges a move in the path starts no query.
fn split_query(url: &str) -> (&str, &str) {
    let starts_query =
        |&(at, _): &(usize, _)| !url[at + 1..].starts_with(['!', '?', '_', '+', '%']);
    match url.match_indices('?').find(starts_query) {
        Some((at, _)) => (&url[..at], &url[at + 1..]),
        None => (url, ""),
    }
}
