use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::chess::Solver;
use crate::testing::{garbled, seeded};

/// Each row's id is its status.
const CSV: &str = "\
PuzzleId,FEN,Moves,Rating,Themes
invalid,7k/5ppp/8/8 b - - 0 1,h8g8 a1a8,600,mate mateIn1
sound,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1a8,600,mate mateIn1
cooked,7k/5ppp/8/8/8/8/8/R3R1K1 b - - 0 1,h8g8 a1a8,600,mate mateIn1
shorter,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1a7 g8h8 a7a8,600,mate mateIn2
no_mate,6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 1,g8f8 a1a2 f8g8 a2a8,600,mate mateIn2
wrong_key,k7/8/2K5/8/8/8/8/7R b - - 0 1,a8a7 h1h2 a7a6 h2a2,600,mate mateIn2
skipped,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h7h6 a1a8,600,endgame
";
const EPD: &str = r#"# A comment
6k1/5ppp/8/8/8/8/R5K1 w - - bm #1; id "invalid";
6k1/5ppp/8/8/8/8/8/R5K1 w - - bm #1; id "sound";
7k/8/8/8/8/8/R7/1R4K1 w - - 0 1 c0 "an id here; no"; dm 2; id cooked
6k1/5ppp/8/8/8/8/8/R5K1 w - - id "shorter"; dm 3;
6k1/5pp1/8/8/8/8/8/R5K1 w - - bm #2; id "no_mate";
6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Ra7; dm 1; id "wrong_key";
6k1/5ppp/8/8/8/8/8/R5K1 b - - bm #-1; id "skipped";
"#;

fn audit(file: &[u8]) -> std::io::Result<Vec<Value>> {
    let (mut rows, mut findings) = (Rows::open(file)?, Vec::new());
    while let Some(row) = rows.next_row()? {
        findings.push(json!(row.audit(Solver::new())));
    }
    Ok(findings)
}

fn rewritten(change: impl Fn(usize, Vec<&str>) -> String) -> String {
    CSV.lines()
        .enumerate()
        .map(|(index, line)| change(index, line.split(',').collect()) + "\n")
        .collect()
}

#[test]
fn every_status_however_the_file_was_saved() {
    let without_header = |text: &str| text.split_once('\n').unwrap().1.to_owned();
    let indexed = rewritten(|index, cells| {
        format!(
            "{},{}",
            if index == 0 {
                String::new()
            } else {
                index.to_string()
            },
            cells.join(",")
        )
    });
    let reversed = rewritten(|_, cells| cells.into_iter().rev().collect::<Vec<_>>().join(","));
    let texts = [
        CSV.into(),
        without_header(CSV),
        without_header(&indexed),
        without_header(&reversed),
        indexed,
        reversed,
        format!(
            "\u{feff}sep=;\r\n{}",
            CSV.replace(',', ";").replace('\n', "\r\n")
        ),
        format!(
            "My puzzles,,\n\n{}",
            CSV.replace('\n', "\r,,,,\r")
                .replace("PuzzleId,FEN,Moves", "puzzle id, fen ,MOVES")
        ),
        rewritten(|_, cells| format!("\"{}\"", cells.join("\", \""))),
        CSV.replace("mate mateIn2", "\"two\nlines\"")
            .replace("mate mateIn1", "a \"stray quote"),
        CSV.replace("mate mateIn1", "\"never closed"),
        format!("```csv\n{CSV}```"),
        format!("Puzzles after e2e4\n{CSV}"),
        EPD.lines()
            .skip(1)
            .zip(0..)
            .map(|(line, index)| format!("{index},\"{}\",,\n", line.replace('"', "\"\"")))
            .collect(),
        EPD.replace("id ", "ID\t"),
        EPD.into(),
        EPD.lines()
            .skip(1)
            .map(|line| format!("\"{}\"\r\n", line.replace('"', "\"\"")))
            .collect(),
    ];
    let utf16 = format!("\u{feff}{}", CSV.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for file in texts.map(Vec::from).into_iter().chain([utf16]) {
        let findings = audit(&file).unwrap();
        let agree = findings
            .iter()
            .all(|finding| finding["id"] == finding["status"]);
        assert!(
            findings.len() == 7 && agree,
            "{}\n{findings:#?}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn a_bad_first_row_does_not_decide_the_layout() {
    const BOARD: &str = "7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1";
    for (file, expected) in [
        (
            format!("{BOARD};h8g8 zz\n{BOARD};h8g8 a1a8"),
            ["invalid", "sound"],
        ),
        (
            format!("{BOARD}\th8g8 zz\t600\n{BOARD}\th8g8 a1a8\t600"),
            ["invalid", "sound"],
        ),
        (
            format!("Ra1b2,{BOARD},,1500\nabcde,{BOARD},h8g8 a1a8,1500"),
            ["invalid", "sound"],
        ),
        (format!("{BOARD}\n{BOARD}"), ["skipped", "skipped"]),
        // A claim that cannot be read is not the absence of one.
        (
            format!("{BOARD} id \"x\" bm #3;\n{BOARD} c0 \"6\" wide\"; dm 3;"),
            ["invalid", "invalid"],
        ),
    ] {
        let statuses: Vec<_> = audit(file.as_bytes())
            .unwrap()
            .iter()
            .map(|finding| finding["status"].clone())
            .collect();
        assert_eq!(statuses, expected, "{file}");
    }
}

#[test]
fn a_finding_in_full() {
    assert_eq!(
        audit(CSV.replace('\n', "\r\n\r\n").as_bytes()).unwrap()[3],
        json!({
            "id": "shorter", "line": 9, "status": "shorter", "claimed": 2, "mate_in": 1,
            "keys": [{"uci": "a1a8", "san": "Ra8#"}], "detail": "Ra8# mates in 1, not 2.",
        })
    );
}

#[test]
fn a_stopped_search_is_unknown() {
    let mut rows =
        Rows::open(&b"7k/8/8/8/8/8/R7/1R4K1 w - - c0 \"Author, 1900\"; dm 2;"[..]).unwrap();
    assert_eq!(
        rows.next_row()
            .unwrap()
            .unwrap()
            .audit(Solver::new().stop_when(&|| true))
            .status,
        Status::Unknown
    );
}

#[test]
fn short_and_endless_rows_fail_alone() {
    let file = format!("{CSV}short,\n{}\n{CSV}", "x".repeat(1 << 20));
    let findings = audit(file.as_bytes()).unwrap();
    assert_eq!(
        (
            findings.len(),
            &findings[7]["status"],
            &findings[8]["status"]
        ),
        (16, &json!("invalid"), &json!("invalid"))
    );
}

#[test]
fn a_file_that_makes_no_sense_is_refused_with_the_cause() {
    for (file, words) in [
        (&b""[..], "empty"),
        (b"name,age\napple,3\n", "line 1 is \"name,age\""),
        (b"id,fen\na,7k/8/8/8/8/8/R7/1R4K1 w\n", "no column of moves"),
        (b"\x28\xb5\x2f\xfd", "zstdcat"),
        (b"PK\x03\x04", "workbook"),
    ] {
        let error = audit(file).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn garbled_files_keep_their_rows_in_order(file in garbled(&[CSV, EPD])) {
        let mut rows = Rows::open(file.as_bytes()).unwrap();
        let lines: Vec<_> = std::iter::from_fn(|| rows.next_row().unwrap()).map(|row| {
            json!(row.audit(Solver::new().stop_when(&|| true)))["line"].as_u64()
        }).collect();
        prop_assert!(lines.len() >= 3 && lines.is_sorted_by(|a, b| a < b));
    }
}
