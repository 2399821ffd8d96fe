#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| drop(chess_arbiter::internals::read_puzzles(file)));
