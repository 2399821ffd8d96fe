//! One connection, from its first byte to its close.

use std::convert::Infallible;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::body::{Bytes, HttpBody};
use axum::http::Request;
use axum::http::header::CONNECTION;
use axum::response::Response;
use hyper::body::{Frame, Incoming, SizeHint};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tower::Service;

use super::Server;
use super::registry::{Seat, Status};
use super::socket::Socket;
use crate::http::pool::Counted;
use crate::http::text;

/// Bounds the request line and headers, and with them each connection's memory.
const BUFFER_BYTES: usize = 32 << 10;
/// On shutdown, how long an idle connection stays open for a request that is already on its way.
const LAST_CALL: Duration = Duration::from_millis(250);

pub async fn serve(server: &'static Server, stream: TcpStream, seat: Seat) {
    let _counted = Counted::new(&server.app.metrics.connections);
    let (limits, status) = (server.app.limits(), &seat.status);
    let mut socket = Socket::new(stream, Duration::from_millis(limits.response_timeout_ms));
    let ended = {
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(Duration::from_millis(limits.header_timeout_ms))
                .max_buf_size(BUFFER_BYTES)
                .serve_connection(
                    TokioIo::new(&mut socket),
                    service_fn(|request| respond(server, status, request))
                )
        );
        tokio::select! {
            biased;
            ended = &mut connection => ended,
            () = status.dismissed.notified() => {
                if !server.registry.is_closing() {
                    return;
                }
                match tokio::time::timeout(LAST_CALL, &mut connection).await {
                    Ok(ended) => ended,
                    Err(_) => {
                        connection.as_mut().graceful_shutdown();
                        connection.await
                    }
                }
            }
        }
    };
    if ended.map_or_else(
        |error| error.is_parse(),
        |()| status.body_left_unread.load(Relaxed),
    ) {
        tokio::select! {
            () = socket.linger() => {}
            () = status.dismissed.notified() => {}
        }
    }
}

async fn respond(
    server: &Server,
    status: &Arc<Status>,
    request: Request<Incoming>,
) -> Result<Response, Infallible> {
    let request = request.map(|body| Watched {
        ended: body.is_end_stream(),
        body,
        status: Arc::clone(status),
    });
    let mut response = server.router.clone().call(request).await?;
    server.registry.mark_waiting(status);
    if server.registry.is_closing() || status.body_left_unread.load(Relaxed) {
        response.headers_mut().insert(CONNECTION, text("close"));
    }
    Ok(response)
}

/// A request's body. Once the handler lets go of it, the client is waiting for the server.
struct Watched {
    body: Incoming,
    ended: bool,
    status: Arc<Status>,
}

impl Drop for Watched {
    fn drop(&mut self) {
        self.status.body_left_unread.store(!self.ended, Relaxed);
        self.status.mark_working();
    }
}

impl HttpBody for Watched {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        // Spares a turn of the connection's loop that would only confirm the end.
        if self.ended {
            return Poll::Ready(None);
        }
        let frame = ready!(Pin::new(&mut self.body).poll_frame(context));
        self.ended = frame.is_none() || self.body.is_end_stream();
        Poll::Ready(frame)
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
