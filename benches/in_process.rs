//! Times one function on each line of standard input, with no HTTP around it. Prints the seconds
//! that a line takes in the best pass, then each line's result.

use std::hint::black_box;
use std::time::{Duration, Instant};

use chess_arbiter::internals;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let work: fn(&str) -> Option<String> = match std::env::args().nth(1).as_deref() {
        Some("mates") => |fen| Some(internals::mates_in_san(fen)?.join(" ")),
        Some("png") => |query| Some(internals::png(query)?.len().to_string()),
        _ => return Err("usage: in_process mates|png < lines".into()),
    };
    let lines: Vec<String> = std::io::stdin().lines().collect::<Result<_, _>>()?;
    let (started, mut best) = (Instant::now(), Duration::MAX);
    while started.elapsed() < Duration::from_secs(2) {
        let pass = Instant::now();
        lines
            .iter()
            .for_each(|line| drop(black_box(work(black_box(line)))));
        best = best.min(pass.elapsed());
    }
    println!("{}", best.as_secs_f64() / lines.len() as f64);
    for line in &lines {
        println!(
            "{}",
            work(line).ok_or_else(|| format!("cannot read {line}"))?
        );
    }
    Ok(())
}
