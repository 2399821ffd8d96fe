mod fen;
mod moves;
mod pgn;
mod pgn_file;
mod support;
