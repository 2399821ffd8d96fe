//! The names of mates, on the wire and in sentences.
