//! The `review` command.

use serde_json::Value;

use crate::support::run;

const TWO_ROOKS: &str = r#"[Event "Club"]
[White "A \"B\" \\ C"]
[Result "1-0"]
[FEN "7k/8/8/8/8/8/R7/1R4K1 w - - 0 40"]

40. Kg2 Kg8 1-0
"#;

fn rows(output: &str) -> Vec<Value> {
    let parsed = output.lines().map(serde_json::from_str);
    parsed.collect::<Result<_, _>>().unwrap()
}

#[test]
fn games_come_out_in_order_and_a_bad_one_fails_alone() {
    let movetexts = [
        "1. f3 e5 2. g4 Qh4# 0-1",
        "1. e4 Ke7 *",
        "1. e4 {never closed *",
        "1. e4 e5",
    ];
    let file = movetexts.map(|moves| format!("[Event \"x\"]\n\n{moves}\n\n"));
    let finished = run(&["review", "--jobs", "3"], &file.concat().repeat(5));
    assert_eq!(finished.code, 1);
    assert_eq!(
        finished.stderr,
        "20 games, 10 unreadable; mates: 0 missed, 0 slower, 5 allowed\n"
    );
    let rows = rows(&finished.stdout);
    assert_eq!(rows.len(), 20);
    for (index, row) in rows.iter().enumerate() {
        let is_readable = matches!(index % 4, 0 | 3);
        assert_eq!(row["game"], index + 1);
        assert_eq!(row["line"], 4 * index + 1);
        assert_eq!(row["tags"]["Event"], "x");
        assert_eq!(row["review"].is_object(), is_readable);
        assert_eq!(row["error"].is_null(), is_readable);
    }
    assert_eq!(rows[5]["error"]["line"], 23);
}

#[test]
fn puzzles_keep_the_tags_and_pass_the_audit() {
    let puzzles = run(&["review", "--puzzles"], TWO_ROOKS);
    assert_eq!(puzzles.code, 0);
    let (header, movetext) = puzzles.stdout.split_once("\n\n").unwrap();
    assert_eq!(
        header,
        r#"[Event "Club"]
[White "A \"B\" \\ C"]
[Result "*"]
[SetUp "1"]
[FEN "7k/8/8/8/8/8/R7/1R4K1 w - - 0 40"]"#
    );
    let either_rook_first = [
        "40. Ra7 (40. Rb7) 40... Kg8 41. Rb8# *\n\n",
        "40. Rb7 (40. Ra7) 40... Kg8 41. Ra8# *\n\n",
    ];
    let solution = movetext.strip_prefix("{White mates in two. The game went 40. Kg2.} ");
    assert!(either_rook_first.contains(&solution.unwrap()), "{movetext}");
    let audit = run(&["audit", "--allow", "cooked"], &puzzles.stdout);
    assert_eq!((audit.code, &*audit.stderr), (0, "1 row, 1 cooked\n"));
}

#[test]
fn puzzles_do_not_hide_a_bad_game() {
    let file = format!("1. e4 Ke7 *\n\n{TWO_ROOKS}");
    let finished = run(&["review", "--puzzles"], &file);
    assert_eq!(finished.code, 1);
    assert!(
        finished
            .stderr
            .contains("game 1, line 1: Move 1... \"Ke7\"")
    );
    assert!(finished.stdout.contains("The game went 40. Kg2."));
}

#[test]
fn a_game_out_of_time_fails() {
    let flags = ["review", "--max-moves", "20", "--timeout-ms", "1"];
    let finished = run(&flags, "1. e4 e5 *");
    assert_eq!(finished.code, 1);
    assert!(finished.stderr.starts_with("1 game, 1 out of time;"));
    assert_eq!(rows(&finished.stdout)[0]["review"]["complete"], false);
}

#[test]
fn the_flags_reach_the_review() {
    let flags = [
        "review",
        "--piece-letters=de",
        "--public-url=http://localhost/chess/",
    ];
    let finished = run(&flags, "1. f3 e5 2. g4 Dh4#");
    let finding = &rows(&finished.stdout)[0]["review"]["findings"][0];
    let animation = finding["animation"].as_str().unwrap();
    assert!(animation.starts_with("http://localhost/chess/board.gif?"));
    let shallow = run(&["review", "--max-moves", "1"], TWO_ROOKS);
    assert!(shallow.stderr.contains("0 missed, 0 slower"));
}

#[test]
fn a_file_without_games_is_unusable() {
    assert_eq!(run(&["review"], "id,fen,moves\n").code, 2);
    assert_eq!(run(&["review", "no-such-file.pgn"], "").code, 2);
}
