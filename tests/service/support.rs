//! Starts the binary and talks to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request};

pub const BINARY: &str = env!("CARGO_BIN_EXE_chess-arbiter");
pub const SAMPLE: &str = r#"{"white_king": "f7", "white_queen": "e4", "black_king": "h8"}"#;
/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// A search that does not end before its time is up.
pub fn endless_search(timeout_ms: u64) -> String {
    json!({"moves": "d4 d5 c4 e6 Nc3 Nf6", "max_moves": 16, "timeout_ms": timeout_ms}).to_string()
}

/// The binary with piped streams, and none of the caller's settings.
pub fn command(arguments: &[&str]) -> Command {
    piped(Command::new(BINARY), arguments)
}

pub fn piped(mut command: Command, arguments: &[&str]) -> Command {
    for (name, _) in std::env::vars()
        .filter(|(name, _)| name.starts_with("ARBITER_") || name == "HOST" || name == "PORT")
    {
        command.env_remove(name);
    }
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub struct Finished {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(arguments: &[&str], input: &str) -> Finished {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let Output {
        status,
        stdout,
        stderr,
    } = child.wait_with_output().unwrap();
    Finished {
        code: status.code().unwrap(),
        stdout: String::from_utf8(stdout).unwrap(),
        stderr: String::from_utf8(stderr).unwrap(),
    }
}

pub struct Server {
    pub process: Child,
    pub port: u16,
    log: Receiver<String>,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::from_command(command(&["serve"]).args(flags))
    }

    pub fn from_command(command: &mut Command) -> Self {
        let mut process = command.env("PORT", "0").spawn().unwrap();
        let (stderr, (sender, log)) = (process.stderr.take().unwrap(), channel());
        std::thread::spawn(move || {
            BufReader::new(stderr)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut server = Self {
            process,
            port: 0,
            log,
        };
        let line = server.log_line("listening on http://127.0.0.1:");
        server.port = line
            .rsplit(':')
            .next()
            .unwrap()
            .trim_end_matches(['"', '}'])
            .parse()
            .unwrap();
        server
    }

    /// The next line of the log that has these words.
    pub fn log_line(&self, words: &str) -> String {
        std::iter::from_fn(|| self.log.recv_timeout(PATIENCE).ok())
            .find(|line| line.contains(words))
            .expect(words)
    }

    /// Every reply is checked against the OpenAPI document.
    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(PATIENCE));
        let request = Request::builder()
            .method(method)
            .uri(format!("http://127.0.0.1:{}{path}", self.port));
        let request = headers.iter().fold(request, |request, &(name, value)| {
            request.header(name, value)
        });
        let (head, body) = config
            .build()
            .new_agent()
            .run(request.body(body).unwrap())
            .unwrap()
            .into_parts();
        let reply = Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            body: body.into_with_config().read_to_vec().unwrap(),
        };
        crate::spec::check_reply(method, path, &reply);
        reply
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], b"")
    }

    pub fn post(&self, path: &str, body: impl AsRef<[u8]>) -> Reply {
        self.send("POST", path, &[], body.as_ref())
    }

    #[track_caller]
    pub fn assert_answers(&self) {
        assert_eq!(self.post("/mate-count", SAMPLE).json()["count"], 2);
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Sends the headers of a POST, and as much of the body as is given.
    pub fn begin_post(&self, path: &str, length: usize, body: &str) -> TcpStream {
        let mut stream = self.connect();
        stream
            .write_all(
                format!(
                    "POST {path} HTTP/1.1\r\nHost: test\r\nContent-Length: {length}\r\n\r\n{body}"
                )
                .as_bytes(),
            )
            .unwrap();
        stream
    }

    pub fn begin_search(&self, timeout_ms: u64) -> TcpStream {
        let body = endless_search(timeout_ms);
        self.begin_post("/mate-search", body.len(), &body)
    }

    pub fn metric(&self, name: &str) -> u64 {
        let (metrics, prefix) = (
            self.get("/metrics").text(),
            format!("chess_arbiter_{name} "),
        );
        metrics
            .lines()
            .find_map(|line| line.strip_prefix(&prefix))
            .map_or(0, |value| value.parse().unwrap())
    }

    #[track_caller]
    pub fn await_metric(&self, name: &str, wanted: impl Fn(u64) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !wanted(self.metric(name)) {
            assert!(
                Instant::now() < deadline,
                "{name} stays at {}",
                self.metric(name)
            );
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8(self.body.clone()).unwrap()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn assert_problem(&self, status: u16, code: &str, words: &str) -> Value {
        let problem = self.json();
        assert_eq!(
            (self.status, self.header("content-type")),
            (status, "application/problem+json"),
            "{problem}"
        );
        assert!(
            problem["status"] == status && problem["code"] == code,
            "{problem}"
        );
        assert!(
            problem["detail"].as_str().unwrap().contains(words),
            "{problem}"
        );
        problem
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
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
    }
    bytes.len()
}
