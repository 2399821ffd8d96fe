//! The id that ties a response to its log lines.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue};
use tower_http::request_id::{MakeRequestId, RequestId};

pub const HEADER: HeaderName = HeaderName::from_static("x-request-id");
const LONGEST: usize = 128;

/// Counts up from a random start, so that replicas do not share ids.
#[derive(Clone, Copy)]
pub struct Sequence;

impl MakeRequestId for Sequence {
    fn make_request_id<B>(&mut self, _: &Request<B>) -> Option<RequestId> {
        static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| RandomState::new().hash_one(0).into());
        let number = NEXT.fetch_add(1, Ordering::Relaxed);
        let digits: [u8; 16] = std::array::from_fn(|index| {
            b"0123456789abcdef"[(number >> (60 - 4 * index)) as usize & 15]
        });
        HeaderValue::from_bytes(&digits).ok().map(RequestId::new)
    }
}

/// A client's own id is kept only if it can go into logs as it is.
pub fn drop_if_unsafe(mut request: Request) -> Request {
    let is_safe = |id: &HeaderValue| {
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:/+=@".contains(byte);
        (1..=LONGEST).contains(&id.len()) && id.as_bytes().iter().all(is_plain)
    };
    if !request.headers().get(HEADER).is_none_or(is_safe) {
        request.headers_mut().remove(HEADER);
    }
    request
}
