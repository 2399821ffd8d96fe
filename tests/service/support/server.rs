//! The binary as a server, for what needs a socket, a flag or a signal.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

use axum::http::Request;

use super::{Client, Reply, command, endless_search};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    pub process: Child,
    pub port: u16,
    /// It is read only as far as a test asks.
    log: Mutex<Receiver<String>>,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::from_command(command(&["serve"]).args(flags))
    }

    pub fn from_command(command: &mut Command) -> Self {
        let mut process = command.env("PORT", "0").spawn().unwrap();
        let lines = BufReader::new(process.stderr.take().unwrap()).lines();
        let (sender, log) = sync_channel(0);
        std::thread::spawn(move || {
            let mut lines = lines.map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        let mut server = Self {
            process,
            port: 0,
            log: log.into(),
        };
        let line = server.log_line("listening on http://");
        let (_, port) = line.rsplit_once(':').unwrap();
        server.port = port.trim_end_matches(['"', '}']).parse().unwrap();
        server
    }

    /// The next line of the log that has these words.
    pub fn log_line(&self, words: &str) -> String {
        let log = self.log.lock().unwrap();
        std::iter::from_fn(|| log.recv_timeout(PATIENCE).ok())
            .find(|line| line.contains(words))
            .expect(words)
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Sends the headers of a request, and as much of the body as is given.
    pub fn begin(&self, method: &str, path: &str, length: usize, body: &str) -> TcpStream {
        let head = format!("{method} {path} HTTP/1.1\r\nHost: test\r\nContent-Length: {length}");
        let request = format!("{head}\r\n\r\n{body}");
        let mut stream = self.connect();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    pub fn begin_post(&self, path: &str, length: usize, body: &str) -> TcpStream {
        self.begin("POST", path, length, body)
    }

    pub fn begin_search(&self, timeout_ms: u64) -> TcpStream {
        let body = endless_search(timeout_ms);
        self.begin_post("/mate-search", body.len(), &body)
    }

    #[track_caller]
    pub fn await_metric(&self, name: &str, wanted: impl Fn(u64) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let value = self.metric(name).expect(name);
            if wanted(value) {
                return;
            }
            assert!(Instant::now() < deadline, "{name} stays at {value}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(status.success());
    }
}

impl Client for Server {
    fn exchange(&self, mut request: Request<Vec<u8>>) -> Reply {
        let url = format!("http://127.0.0.1:{}{}", self.port, request.uri());
        *request.uri_mut() = url.parse().unwrap();
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(PATIENCE));
        let response = config.build().new_agent().run(request).unwrap();
        let (head, body) = response.into_parts();
        Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            body: body.into_with_config().read_to_vec().unwrap(),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn status_of(stream: &mut TcpStream) -> u16 {
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).parse().unwrap()
}

/// Reads until the server closes or resets the connection, and counts the bytes.
#[track_caller]
pub fn await_close(stream: &mut TcpStream) -> usize {
    let mut bytes = Vec::new();
    if let Err(error) = stream.read_to_end(&mut bytes) {
        assert_eq!(error.kind(), ErrorKind::ConnectionReset);
    }
    bytes.len()
}
