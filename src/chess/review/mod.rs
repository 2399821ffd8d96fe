//! Looking back on a game: the mates that were missed, and the names of mates.
