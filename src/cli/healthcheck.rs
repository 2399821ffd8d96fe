//! `chess-arbiter healthcheck`, for images with no curl.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

use super::{Address, Failure};

const PATIENCE: Duration = Duration::from_secs(3);

pub fn run(address: &Address) -> Result<(), Failure> {
    let mut address = address
        .resolve()
        .map_err(|message| Failure::new(1, message))?;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    probe(address)
        .map_err(|error| Failure::new(1, format!("no healthy server at http://{address}: {error}")))
}

fn probe(address: SocketAddr) -> io::Result<()> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(
        format!("GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").as_bytes(),
    )?;
    let mut status = [0; 12];
    stream.read_exact(&mut status)?;
    if status.ends_with(b" 200") {
        Ok(())
    } else {
        Err(io::Error::other("/healthz did not answer 200"))
    }
}
