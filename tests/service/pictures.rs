//! Diagrams, and the files of the pages.

use std::io::Cursor;

use crate::support::{Client, InProcess, SAMPLE};

fn pixels(server: &InProcess, url: &str) -> (usize, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(server.get(url).body))
        .read_info()
        .unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(
        (frame.width, frame.color_type),
        (frame.height, png::ColorType::Rgba)
    );
    (frame.width as usize, bytes)
}

/// The squares where two pictures differ, as White sees them, by name.
fn changed_squares(server: &InProcess, before: &str, after: &str) -> String {
    let ((size, before), (_, after)) = (pixels(server, before), pixels(server, after));
    let changed = before
        .chunks(4)
        .zip(after.chunks(4))
        .enumerate()
        .filter(|(_, (old, new))| old != new);
    let name = |(index, _): (usize, _)| {
        format!(
            "{}{}",
            (b'a' + (index % size * 8 / size) as u8) as char,
            8 - index / size * 8 / size
        )
    };
    Vec::from_iter(changed.map(name).collect::<std::collections::BTreeSet<_>>()).join(" ")
}

#[test]
fn things_are_drawn_where_they_are() {
    let (server, empty) = (InProcess::new(), "/board.png?fen=8/8/8/8/8/8/8/8");
    for (query, squares) in [
        ("fen=k7/8/8/8/8/8/8/6Q1", "a8 g1"),
        ("fen=k7/8/8/8/8/8/8/6Q1&orientation=black", "b8 h1"),
        ("lastmove=b7c8q", "b7 c8"),
        ("check=g8", "g8"),
        ("arrows=Rb2b4,Bh7,B5C5", "b2 b3 b4 b5 c5 h7"),
        ("squares=a3,c3&colors=other&check=", "a3 c3"),
        (
            "coordinates=true",
            "a1 b1 c1 d1 e1 f1 g1 h1 h2 h3 h4 h5 h6 h7 h8",
        ),
    ] {
        assert_eq!(
            changed_squares(&server, empty, &format!("{empty}&{query}")),
            squares,
            "{query}"
        );
    }
}

#[test]
fn an_answer_draws_itself() {
    let server = InProcess::new();
    let diagram = server.post("/mate-count", SAMPLE).json()["diagram"]
        .as_str()
        .unwrap()
        .to_owned();
    assert_eq!(
        diagram,
        "/board.png?fen=7k/5K2/8/8/4Q3/8/8/8&arrows=Ge4h1,Ge4h4&coordinates=true"
    );
    assert!(
        changed_squares(
            &server,
            "/board.png?fen=7k/5K2/8/8/4Q3/8/8/8&coordinates=1",
            &diagram
        )
        .contains("g4")
    );
}

#[test]
fn every_size_is_opaque() {
    let server = InProcess::new();
    for wanted in [16, 17, 101, 360] {
        let (size, bytes) = pixels(
            &server,
            &format!("/board.png?fen=start&check=e1&size={wanted}"),
        );
        assert!(
            size == wanted && bytes.chunks(4).all(|pixel| pixel[3] == 255),
            "{wanted}"
        );
    }
}

#[test]
fn a_bad_value_is_refused() {
    let server = InProcess::new();
    for query in [
        "size=15",
        "size=2049",
        "orientation=up",
        "arrows=%3Cscript%3E",
        "arrows=Xa1",
        "squares=%C3%A91",
        "lastMove=e2",
        "coordinates=2",
    ] {
        server
            .get(&format!("/board.svg?fen=start&{query}"))
            .assert_problem(422, "invalid_request", query.split('=').next().unwrap());
    }
    server
        .get("/board.png")
        .assert_problem(422, "invalid_request", "fen is missing");
    server
        .get("/board.svg?fen=%3Cscript%3E")
        .assert_problem(422, "invalid_fen", "eight ranks");
}

#[test]
fn every_file_of_the_pages_is_served() {
    let server = InProcess::new();
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web")).unwrap();
    let own = files
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .filter(|name| !name.ends_with(".html"));
    for name in
        own.chain(["swagger-ui.css", "swagger-ui-bundle.js", "wK.svg", "bP.svg"].map(String::from))
    {
        assert_eq!(server.get(&format!("/assets/{name}")).status, 200, "{name}");
    }
    for page in ["/", "/docs"] {
        assert!(
            server
                .get(page)
                .header("content-security-policy")
                .starts_with("default-src 'none'")
        );
    }
}
