//! What no client can provoke from outside: a handler or a worker that panics.

use axum::body::{Body, to_bytes};
use tower::ServiceExt;

use super::*;

async fn in_a_handler() -> &'static str {
    panic!("secret")
}

async fn on_a_worker(State(app): Shared) -> Result<(), Fault> {
    app.searches
        .run(Duration::from_secs(60), |_| panic!("secret"))
        .await
}

#[tokio::test]
async fn a_panic_is_a_problem_like_any_other() {
    let limits = Limits::defaults().clone();
    let rounds = limits.search_workers() + 1;
    let app = App::new(Settings {
        limits,
        public_url: String::new(),
        cors_origins: AllowOrigin::any(),
        access_log: false,
    });
    let router = layered(
        Router::new()
            .route("/handler", get(in_a_handler))
            .route("/worker", get(on_a_worker)),
        app,
    );
    // More rounds than workers: a panic must give its worker back.
    for path in ["/handler", "/worker"].repeat(rounds) {
        let response = router
            .clone()
            .oneshot(Request::get(path).body(Body::empty()).unwrap())
            .await
            .unwrap();
        let (head, body) = response.into_parts();
        assert_eq!(
            (head.status.as_u16(), &head.headers["content-type"]),
            (500, &text(reply::PROBLEM_JSON))
        );
        assert!(
            head.headers.contains_key("x-request-id")
                && head.headers.contains_key("access-control-allow-origin")
        );
        assert_eq!(
            to_bytes(body, 1000).await.unwrap(),
            crate::question::to_json(&internal())
        );
    }
}
