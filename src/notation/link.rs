//! The FEN inside an analysis or editor link. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::variant_is_chess960;
use crate::fault::{Code, Fault};
use crate::words::quoted;

pub struct Linked {
    pub fen: String,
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

pub fn read_link(link: &str) -> Result<Linked, Fault> {
    let link = link.split_once('#').map_or(link, |(link, _)| link);
    let (path, query) = link.split_once('?').unwrap_or((link, ""));
    let parameter = |name: &str| {
        form_urlencoded::parse(query.as_bytes())
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.into_owned())
    };
    let path = percent_decode_str(path).decode_utf8_lossy();
    let tail = ["/analysis/", "/editor/"]
        .iter()
        .find_map(|page| path.split_once(page))
        .map_or("", |(_, tail)| tail);
    // Lichess puts a variant's name, if any, where the board's first rank would be.
    let (first, rest) = tail.split_once('/').unwrap_or((tail, ""));
    let is_name =
        first.len() > 2 && first.contains(['a', 'e', 'i', 'o']) && !matches!(first, "pgn" | "game");
    let (named, tail) = if is_name {
        (Some(first.to_owned()), rest)
    } else {
        (None, tail)
    };

    let in_path = (tail.matches('/').count() >= 4).then(|| tail.to_owned());
    let Some(fen) = parameter("fen").or(in_path) else {
        return Err(Code::InvalidFen.because(
            "This link holds no position, and links are never fetched. Open it, and copy its FEN into fen or its \
             game into pgn.",
        ));
    };
    if parameter("moves")
        .or_else(|| parameter("pgn"))
        .is_some_and(|moves| !moves.is_empty())
    {
        return Err(Code::InvalidFen
            .because("This link holds moves as well as a position. Send the position in fen and the moves in moves."));
    }
    let variant = named.or_else(|| parameter("variant")).unwrap_or_default();
    let chess960 = variant_is_chess960(&variant).ok_or_else(|| {
        let variant = quoted(&variant);
        Code::InvalidFen.because(format!(
            "The link is to the variant {variant}. Send standard chess or Chess960."
        ))
    })?;
    Ok(Linked { fen, chess960 })
}
