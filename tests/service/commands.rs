//! `judge` and `audit` on pipes and files.

use std::io::{BufRead, BufReader, Write};
use std::process::Output;

use serde_json::Value;

use crate::support::{command, run};

const SOUND: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - dm 1;\n";
const COOKED: &str = "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - dm 1;\n";

#[test]
fn judge_keeps_the_lines_before_an_error() {
    let finished = run(&["judge", "mate-count"], "f7 e4 h8\nf7 e4 zz\n");
    assert_eq!((finished.code, finished.stdout.as_str()), (2, "2\n"));
    assert!(
        finished.stderr.contains("Line 2, column 7, case 2"),
        "{}",
        finished.stderr
    );
}

#[test]
fn judge_reads_a_file_and_warns_of_what_it_ignores() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/knight.in");
    std::fs::write(path, "4c 2b 2c 3d 4f 5d 7a 7d 7g 0 more").unwrap();
    let finished = run(&["judge", "knight-escapes", path], "");
    assert_eq!(
        (finished.code, finished.stdout.as_str()),
        (0, "Caso de Teste #1: 6 movimento(s).\n")
    );
    assert!(finished.stderr.contains("column 30"), "{}", finished.stderr);
}

#[test]
fn what_cannot_be_read_is_named() {
    for path in ["no-such-file", env!("CARGO_TARGET_TMPDIR")] {
        for finished in [
            run(&["judge", "mate-count", path], ""),
            run(&["audit", path], ""),
        ] {
            assert!(
                finished.code == 2 && finished.stderr.contains(path),
                "{}",
                finished.stderr
            );
        }
    }
}

#[test]
fn judge_warns_of_another_problems_cases() {
    let finished = run(&["judge", "knight-escapes"], "f7 e4 h8 a2 a3 a1 e3 f5 b6");
    assert_eq!((finished.code, finished.stdout.lines().count()), (0, 1));
    assert!(finished.stderr.contains("mate-count"));
}

/// Reads one line of output and closes the pipe, while `case` is fed for as long as it is taken.
fn first_line(arguments: &[&str], case: &str) -> (String, Output) {
    let mut child = command(arguments).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    input.write_all(case.as_bytes()).unwrap();
    // The input is still open, so this line comes only from a command that streams.
    let mut line = String::new();
    output.read_line(&mut line).unwrap();
    drop(output);
    while !case.is_empty() && input.write_all(case.as_bytes()).is_ok() {}
    (line, child.wait_with_output().unwrap())
}

#[test]
fn judge_streams_and_ends_quietly_on_a_closed_pipe() {
    let (line, ended) = first_line(&["judge", "mate-count"], "f7 e4 h8\n");
    assert_eq!(line, "2\n");
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn audit_streams_and_does_not_pass_a_stream_that_it_left() {
    let table = "6k1/5ppp/8/8/8/8/8/R5K1 w - -,Ra8#\n";
    let pgn = "[FEN \"6k1/5ppp/8/8/8/8/8/R5K1 w - -\"]\n\n1. Ra8# 1-0\n";
    for case in [SOUND, table, pgn] {
        let (line, ended) = first_line(&["audit"], case);
        assert!(line.contains("\"sound\""), "{line}");
        assert_eq!(ended.status.code(), Some(1));
        assert!(String::from_utf8(ended.stderr).unwrap().contains("closed"));
    }
}

#[test]
fn a_closed_pipe_does_not_change_a_files_exit_code() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/closed-pipe.epd");
    for (last_row, code) in [(SOUND, 0), (COOKED, 1)] {
        std::fs::write(path, SOUND.repeat(3000) + last_row).unwrap();
        let (_, ended) = first_line(&["audit", path], "");
        assert_eq!(ended.status.code(), Some(code));
        assert_eq!(ended.stderr, b"");
    }
}

#[test]
fn audit_says_when_it_checked_nothing() {
    let finished = run(&["audit"], "6k1/5ppp/8/8/8/8/8/R5K1 w - -,Ra7\n");
    assert_eq!(finished.code, 0);
    for words in ["no row claims a mate", "does not end in checkmate"] {
        assert!(finished.stderr.contains(words), "{}", finished.stderr);
    }
}

#[test]
fn audit_keeps_the_order_past_a_slow_row() {
    let slow = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - dm 16;\n";
    let finished = run(
        &["audit", "--jobs", "3", "--timeout-ms", "500"],
        &(slow.to_owned() + &SOUND.repeat(2000)),
    );
    let lines = finished.stdout.lines().map(|line| {
        serde_json::from_str::<Value>(line).unwrap()["line"]
            .as_u64()
            .unwrap()
    });
    assert!(lines.eq(1..=2001));
    assert_eq!(
        (finished.code, finished.stderr.as_str()),
        (1, "2001 rows, 2000 sound, 1 unknown\n")
    );
}

#[test]
fn audit_says_what_it_took_for_a_title() {
    let finished = run(&["audit"], &format!("\nMy problems\n{SOUND}"));
    assert_eq!(
        finished.stderr,
        "chess-arbiter: warning: line 2 passed over as a title\n1 row, 1 sound\n"
    );
}

#[test]
fn audit_exit_codes() {
    let both = format!("{SOUND}{COOKED}");
    let codes = [
        run(&["audit"], SOUND),
        run(&["audit"], &both),
        run(&["audit", "--allow", "cooked,no_mate"], &both),
        run(&["audit", "--lichess", "--jobs", "1024"], &both),
        run(&["audit"], "a,b\n"),
    ];
    assert_eq!(codes.map(|finished| finished.code), [0, 1, 0, 0, 2]);
}
