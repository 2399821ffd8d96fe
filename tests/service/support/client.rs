//! Requests and replies.

use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request};
use chess_arbiter::internals::{self, HttpService};
use serde_json::Value;
use tokio::runtime::{Builder, Runtime};
use tower::ServiceExt;

use super::SAMPLE;

pub trait Client {
    fn exchange(&self, request: Request<Vec<u8>>) -> Reply;

    /// Every reply's status and type must be in the OpenAPI document.
    fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let mut request = Request::builder().method(method).uri(path);
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let reply = self.exchange(request.body(body.into()).unwrap());
        crate::spec::assert_is_documented(method, path, &reply);
        reply
    }

    fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], b"")
    }

    fn post(&self, path: &str, body: impl AsRef<[u8]>) -> Reply {
        self.send("POST", path, &[], body.as_ref())
    }

    #[track_caller]
    fn assert_answers(&self) {
        assert_eq!(self.post("/mate-count", SAMPLE).json()["count"], 2);
    }

    /// `None` for a series that has not been counted yet, or that does not exist.
    fn metric(&self, name: &str) -> Option<u64> {
        let prefix = format!("chess_arbiter_{name} ");
        let metrics = self.get("/metrics").text();
        let value = metrics.lines().find_map(|line| line.strip_prefix(&prefix));
        value.map(|value| value.parse().unwrap())
    }
}

/// The router, with default settings.
pub struct InProcess {
    service: HttpService,
    runtime: Runtime,
}

impl InProcess {
    pub fn new() -> Self {
        Self {
            service: internals::service(),
            runtime: Builder::new_current_thread().enable_time().build().unwrap(),
        }
    }
}

impl Client for InProcess {
    fn exchange(&self, request: Request<Vec<u8>>) -> Reply {
        self.runtime.block_on(async {
            let response = self.service.clone().oneshot(request.map(Body::from)).await;
            let (head, body) = response.unwrap().into_parts();
            Reply {
                status: head.status.as_u16(),
                headers: head.headers,
                body: to_bytes(body, usize::MAX).await.unwrap().into(),
            }
        })
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8(self.body.clone()).unwrap()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        let value = self.headers.get(name);
        value.map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn assert_problem(&self, status: u16, code: &str, words: &str) -> Value {
        let problem = self.json();
        assert_eq!(self.status, status, "{problem}");
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!(problem["status"], status);
        assert_eq!(problem["code"], code, "{problem}");
        let detail = problem["detail"].as_str().unwrap();
        assert!(detail.contains(words), "{problem}");
        problem
    }
}
