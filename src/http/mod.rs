//! The service. Start at `routes.rs`.

mod app;
mod budget;
mod errors;
mod extract;
mod handlers;
pub mod layers;
mod metrics;
pub mod openapi;
mod pool;
mod reply;
pub mod routes;
pub mod server;
#[cfg(test)]
mod tests;

pub use app::{App, Settings};
