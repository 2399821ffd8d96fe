//! The binary from outside, over real sockets and pipes.

mod api;
mod commands;
mod documents;
mod limits;
mod operations;
mod pictures;
mod snapshots;
mod spec;
mod support;
