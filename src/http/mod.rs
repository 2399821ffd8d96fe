//! The service. Start at `routes.rs`.

mod app;
mod budget;
mod errors;
mod extract;
mod handlers;
mod layers;
mod metrics;
pub mod openapi;
mod pool;
mod reply;
mod routes;
pub mod server;
#[cfg(test)]
mod tests;

pub use app::{App, Settings};

pub fn router(app: &'static App) -> axum::Router {
    layers::around(routes::routes(), app)
}
