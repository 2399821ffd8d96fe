#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| drop(chess_arbiter::internals::judge(text)));
