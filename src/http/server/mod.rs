//! Accepts connections until told to stop, then lets those in flight finish.

mod connection;
mod registry;
mod socket;

use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use axum::Router;
use tokio::net::{TcpListener, TcpSocket, TcpStream};

use super::{App, layered, routes};
use registry::Registry;

/// The default of 128 drops connections in a burst.
const BACKLOG: u32 = 4096;
const ACCEPT_RETRY: Duration = Duration::from_millis(2);
const COMPLAINT_INTERVAL: Duration = Duration::from_secs(10);

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    // On Windows the same option would let a second server take a port that is in use.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

struct Server {
    app: &'static App,
    router: Router,
    registry: Registry,
}

pub async fn serve(listener: TcpListener, app: &'static App, stop: impl Future<Output = ()>) {
    let registry = Registry::new(app.metrics.evicted_connections.clone());
    let server: &'static Server = Box::leak(Box::new(Server {
        app,
        router: layered(routes(), app),
        registry,
    }));
    tokio::select! {
        () = server.accept_from(&listener) => {}
        () = stop => {}
    }
    tracing::info!("shutting down");
    server.admit_backlog(listener);
    let deadline = Duration::from_millis(app.limits().shutdown_timeout_ms);
    if tokio::time::timeout(deadline, server.registry.close())
        .await
        .is_err()
    {
        tracing::warn!(
            connections = server.registry.len(),
            "the shutdown timeout passed; closing what is left"
        );
    }
}

impl Server {
    async fn accept_from(&'static self, listener: &TcpListener) {
        let mut complained: Option<Instant> = None;
        loop {
            match listener.accept().await {
                Ok((stream, _)) => self.admit(stream),
                Err(error)
                    if matches!(
                        error.kind(),
                        io::ErrorKind::ConnectionAborted | io::ErrorKind::ConnectionReset
                    ) => {}
                // Out of file descriptors or of memory: closing connections frees both.
                Err(error) => {
                    if complained.is_none_or(|last| last.elapsed() > COMPLAINT_INTERVAL) {
                        tracing::warn!(%error, "cannot accept; closing idle connections. Raise ulimit -n");
                        complained = Some(Instant::now());
                    }
                    self.registry.evict();
                    tokio::time::sleep(ACCEPT_RETRY).await;
                }
            }
        }
    }

    fn admit(&'static self, stream: TcpStream) {
        if self.registry.len() >= self.app.limits().max_connections {
            self.registry.evict();
        }
        tokio::spawn(connection::serve(self, stream, self.registry.enter()));
    }

    /// Connections that the kernel has accepted for us would be reset when the listener closes.
    fn admit_backlog(&'static self, listener: TcpListener) {
        let Ok(listener) = listener.into_std() else {
            return;
        };
        for stream in listener
            .incoming()
            .take(BACKLOG as usize)
            .map_while(Result::ok)
        {
            if let Ok(stream) = stream
                .set_nonblocking(true)
                .and_then(|()| TcpStream::from_std(stream))
            {
                self.admit(stream);
            }
        }
    }
}
