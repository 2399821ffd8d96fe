//! The service from outside: its router in process, and the binary on sockets and pipes.

mod api;
mod commands;
mod documents;
mod fairness;
mod files;
mod limits;
mod operations;
mod pictures;
mod review;
mod snapshots;
mod spec;
mod support;
