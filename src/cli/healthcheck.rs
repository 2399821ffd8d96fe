//! `chess-arbiter healthcheck`, for images with no curl.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::time::Duration;

use super::address::Address;
use super::failure::Failure;

const PATIENCE: Duration = Duration::from_secs(3);

pub fn run(address: &Address) -> Result<(), Failure> {
    let unhealthy = |message| Failure::new(1, message);
    let mut address = address.resolve().map_err(unhealthy)?;
    // A server on `::` listens on IPv4 too, and may have no IPv6.
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    probe(address)
        .map_err(|error| unhealthy(format!("no healthy server at http://{address}: {error}")))
}

fn probe(address: SocketAddr) -> io::Result<()> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let request = format!("GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes())?;
    let mut status = [0; 12];
    stream.read_exact(&mut status)?;
    if status.ends_with(b" 200") {
        Ok(())
    } else {
        Err(io::Error::other("/healthz did not answer 200"))
    }
}
