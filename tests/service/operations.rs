//! Starting, watching and stopping the server.

use std::net::{TcpListener, TcpStream};

use serde_json::{Value, json};

use crate::support::{Client, SAMPLE, Server, command, run, status_of};

#[test]
fn bad_settings_are_refused_at_start_up() {
    for (flags, words) in [
        (["--max-moves", "0"], "--max-moves"),
        (["--max-buffered-bytes", "1000"], "raise it to 67108864"),
        (["--min-diagram-size", "4000"], "--max-diagram-size"),
        (["--max-memory-bytes", "256"], "134217728"),
        (["--public-url", "example.org"], "https://"),
        (["--cors-origins", "https://example.org/page"], "no path"),
    ] {
        let finished = run(&flags, "");
        assert!(
            finished.code == 2 && finished.stderr.contains(words),
            "{}",
            finished.stderr
        );
    }
}

/// A default as `--help` gives it: "160 MiB" is 167772160, and "10,000" is 10000.
fn as_in_help(cell: &str) -> String {
    let cell = cell.replace([',', '`'], "");
    match cell.split_once(' ') {
        Some((number, "KiB")) => (number.parse::<u64>().unwrap() << 10).to_string(),
        Some((number, "MiB")) => (number.parse::<u64>().unwrap() << 20).to_string(),
        _ => cell,
    }
}

#[test]
fn every_setting_has_a_variable_and_its_default_in_the_manual() {
    let manual = include_str!("../../docs/operations.md");
    let help = run(&["serve", "--help"], "").stdout;
    let settings = Vec::from_iter(help.split("\n      --").skip(1));
    assert!(settings.len() > 20);
    for setting in settings {
        let setting = Vec::from_iter(setting.split_whitespace()).join(" ");
        let flag = setting.split(' ').next().unwrap();
        let prefix = if let "host" | "port" = flag {
            ""
        } else {
            "ARBITER_"
        };
        let variable = flag.to_uppercase().replace('-', "_");
        assert!(
            setting.contains(&format!("[env: {prefix}{variable}=")),
            "{flag}"
        );

        let default = setting.split("[default: ").nth(1).unwrap_or_default();
        let default = default.split(']').next().unwrap();
        let (_, row) = manual.split_once(&format!("| `--{flag}` |")).expect(flag);
        let documented = row.split('|').next().unwrap().trim();
        assert_eq!(as_in_help(documented), default, "{flag}");
    }
}

#[test]
fn past_each_limit_the_status_is_the_manuals() {
    let cases = [
        ("max-body-bytes=5", "/mate-count", SAMPLE),
        ("max-bulk-bytes=5", "/judge/mate-count", "f7 e4 h8"),
        ("max-items=1", "/batch", r#"{"requests": [1, 2]}"#),
        ("max-cases=1", "/judge/mate-count/cases?count=2", ""),
        ("max-plies=1", "/mate-count", r#"{"moves": "e4 e5"}"#),
        (
            "max-moves=1",
            "/mate-search",
            r#"{"moves": [], "max_moves": 2}"#,
        ),
        ("min-diagram-size=20", "/board.png?fen=start&size=19", ""),
        ("max-diagram-size=20", "/board.png?fen=start&size=21", ""),
        ("max-animation-pixels=1", "/board.gif?moves=e2e4", ""),
    ];
    let manual = include_str!("../../docs/operations.md");
    let documented = Vec::from_iter(manual.lines().filter_map(|row| {
        let flag = row.strip_prefix("| `--")?.split('`').next()?;
        let status: u16 = row.rsplit('|').nth(1)?.trim().parse().ok()?;
        // The tests of slow clients and full queues see the others.
        (!matches!(status, 408 | 503)).then_some((flag, status))
    }));
    let seen = cases.map(|(setting, path, body)| {
        let server = Server::start(&[&format!("--{setting}")]);
        let method = if body.is_empty() { "GET" } else { "POST" };
        let reply = server.send(method, path, &[], body.as_bytes());
        (setting.split('=').next().unwrap(), reply.status)
    });
    assert_eq!(documented, seen);
}

#[test]
fn flags_that_cannot_fit_the_bound_are_named() {
    let flags = "--max-memory-bytes=134217728 --endgame-cache-bytes=536870912 --max-items=5";
    for start in ["", "serve"] {
        let line = format!("{start} {flags}");
        let finished = run(&Vec::from_iter(line.split_whitespace()), "");
        assert_eq!(finished.code, 2);
        assert!(
            finished
                .stderr
                .contains("for --endgame-cache-bytes=536870912. Raise it")
        );
    }
}

#[test]
fn a_small_bound_lowers_only_what_is_not_given() {
    let large = vec![b' '; 12 << 20];
    let bounded = Server::start(&["--max-memory-bytes=268435456"]);
    let reply = bounded.post("/judge/mate-count", &large);
    reply.assert_problem(413, "too_large", "--max-bulk-bytes");
    let mut raised = command(&["--max-memory-bytes=268435456"]);
    let raised = Server::from_command(raised.env("ARBITER_MAX_BULK_BYTES", "16777216"));
    assert_eq!(raised.post("/judge/mate-count", &large).status, 200);
}

#[test]
fn a_burst_beyond_the_limit_on_connections_waits_its_turn() {
    let server = Server::start(&["--max-connections", "40"]);
    let begin = |_| server.begin_post("/mate-count", SAMPLE.len(), SAMPLE);
    for mut client in Vec::from_iter((0..200).map(begin)) {
        assert_eq!(status_of(&mut client), 200);
    }
}

#[test]
fn the_version_is_in_the_health_answer_and_the_metrics() {
    let version = env!("CARGO_PKG_VERSION");
    let server = Server::start(&[]);
    assert_eq!(server.get("/healthz").json()["version"], version);
    let build_info = format!("build_info{{version=\"{version}\"}}");
    assert_eq!(server.metric(&build_info), Some(1));
}

#[test]
fn metrics_can_have_a_port_of_their_own() {
    let free = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    let mut server = Server::start(&["--metrics-port", &free.to_string()]);
    server.assert_answers();
    assert_eq!(status_of(&mut server.begin("GET", "/metrics", 0, "")), 404);
    let second = run(&["--port", "0", "--metrics-port", &free.to_string()], "");
    assert!(second.code == 1 && second.stderr.contains("--metrics-port"));

    server.port = free;
    let answered = r#"requests_total{route="/mate-count",status="200"}"#;
    assert_eq!(server.metric(answered), Some(1));
    assert_eq!(status_of(&mut server.begin("GET", "/", 0, "")), 404);
}

#[test]
fn a_variable_sets_a_limit() {
    let server = Server::from_command(command(&[]).env("ARBITER_MAX_BODY_BYTES", "5"));
    let reply = server.post("/mate-count", SAMPLE);
    reply.assert_problem(413, "too_large", "5 bytes");
}

#[test]
fn every_interface_is_both_ipv4_and_ipv6() {
    let server = Server::start(&["--host", "::"]);
    server.assert_answers();
    let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
    assert_eq!(TcpStream::connect(("::1", server.port)).is_ok(), has_ipv6);
    let port = server.port.to_string();
    let checked = run(&["healthcheck", "--host", "::", "--port", &port], "");
    assert_eq!(checked.code, 0);
}

#[test]
fn healthcheck_and_a_taken_port() {
    let server = Server::start(&[]);
    let port = server.port.to_string();
    assert_eq!(
        run(&["healthcheck", "--host", "0.0.0.0", "--port", &port], "").code,
        0
    );
    let second = run(&["--port", &port], "");
    assert!(
        second.code == 1 && second.stderr.contains(&format!("port {port} is taken")),
        "{}",
        second.stderr
    );

    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = silent.local_addr().unwrap().port().to_string();
    std::thread::spawn(move || drop(silent.accept()));
    assert_eq!(run(&["healthcheck", "--port", &port], "").code, 1);
}

#[test]
fn metrics_are_labelled_by_route_never_by_path() {
    let server = Server::start(&[]);
    server.post("/judge/mate-count", "");
    server.post("/judge/knight-escapes", "");
    server.get("/no-such-page");
    assert_eq!(
        server.metric("requests_total{route=\"/judge/{problem}\",status=\"200\"}"),
        Some(2)
    );
    assert_eq!(
        server.metric("request_duration_seconds_count{route=\"unmatched\",status=\"404\"}"),
        Some(1)
    );
    assert!(!server.get("/metrics").text().contains("no-such-page"));
}

#[test]
fn the_access_log_carries_the_request_id() {
    let server = Server::start(&["--access-log", "--log-format", "json"]);
    // A probe gets no line, which would come first.
    server.get("/healthz");
    for (given, is_kept) in [("trace-1.a", true), ("\" status=200 <b>", false)] {
        let reply = server.send(
            "POST",
            "/mate-count?x",
            &[("x-request-id", given)],
            SAMPLE.as_bytes(),
        );
        assert_eq!(reply.header("x-request-id") == given, is_kept);
        let line: Value = serde_json::from_str(&server.log_line("request_id")).unwrap();
        let seen = json!([
            line["request_id"],
            line["method"],
            line["path"],
            line["status"]
        ]);
        assert_eq!(
            seen,
            json!([reply.header("x-request-id"), "POST", "/mate-count", 200])
        );
    }
}

#[cfg(unix)]
mod shutdown {
    use std::io::Write;
    use std::net::TcpStream;

    use crate::support::{SAMPLE, Server, await_close, status_of};

    fn signal(server: &Server, name: &str) {
        server.signal(name);
        server.log_line("shutting down");
    }

    #[test]
    fn what_is_in_flight_is_finished() {
        for name in ["TERM", "INT"] {
            let mut server = Server::start(&[
                "--header-timeout-ms",
                "600000",
                "--shutdown-timeout-ms",
                "600000",
            ]);
            let mut searching = server.begin_search(3000);
            let mut idle = server.connect();
            let mut uploading = server.begin_post("/mate-count", SAMPLE.len(), &SAMPLE[..10]);
            server.await_metric("searches_running", |running| running == 1);
            signal(&server, name);
            assert_eq!(await_close(&mut idle), 0);
            assert!(TcpStream::connect(("127.0.0.1", server.port)).is_err());
            uploading.write_all(&SAMPLE.as_bytes()[10..]).unwrap();
            assert_eq!(
                (status_of(&mut uploading), status_of(&mut searching)),
                (200, 200)
            );
            assert_eq!(server.process.wait().unwrap().code(), Some(0));
        }
    }

    #[test]
    fn the_deadline_ends_what_will_not_finish() {
        let mut server =
            Server::start(&["--shutdown-timeout-ms", "100", "--max-search-ms", "600000"]);
        let mut searching = server.begin_search(600_000);
        server.await_metric("searches_running", |running| running == 1);
        signal(&server, "TERM");
        assert_eq!(
            (
                await_close(&mut searching),
                server.process.wait().unwrap().code()
            ),
            (0, Some(0))
        );
    }

    #[test]
    fn a_second_ctrl_c_does_not_wait() {
        let ten_minutes = "600000";
        let mut server = Server::start(&[
            "--shutdown-timeout-ms",
            ten_minutes,
            "--max-search-ms",
            ten_minutes,
        ]);
        let mut searching = server.begin_search(600_000);
        server.await_metric("searches_running", |running| running == 1);
        signal(&server, "INT");
        server.signal("INT");
        assert_eq!(await_close(&mut searching), 0);
        assert_eq!(server.process.wait().unwrap().code(), Some(130));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn work_that_piles_up_is_refused_before_the_bound() {
    let bound = 128 << 20;
    let server = Server::start(&[
        &format!("--max-memory-bytes={bound}"),
        "--search-workers=1",
        "--search-queue=1000",
        "--max-search-ms=600000",
    ]);
    let mut running = server.begin_search(600_000);
    server.await_metric("searches_running", |running| running == 1);
    // Each holds a thread and a small table while it waits for the worker.
    let _waiting = Vec::from_iter((0..600).map(|_| server.begin_search(600_000)));
    assert_eq!(status_of(&mut running), 503);
    server.assert_answers();
    assert!(peak_bytes(&server) < bound);
}

#[cfg(target_os = "linux")]
#[test]
fn a_body_takes_only_a_few_times_its_size_to_read() {
    let size = 4 << 20;
    let server = Server::start(&[&format!("--max-bulk-bytes={}", size + 100)]);
    let idle = peak_bytes(&server);
    let compare = "/judge/mate-count/compare";
    // JSON takes DEL as it is, and a quotation writes it as six bytes. 0x80 is three in UTF-8.
    for (path, template, filling, status) in [
        ("/batch", r#""@""#, 0x7f, 422),
        ("/batch", r#"{"requests": "@"}"#, 0x7f, 422),
        ("/batch", r#"{"requests": ["@"]}"#, 0x7f, 200),
        ("/batch", r#"{"requests": [{"id": "@"}]}"#, 0x7f, 200),
        ("/batch", r#"{"requests": ["@"]}"#, 0x80, 413),
        (
            compare,
            r#"{"input": "a1 a2 h8", "output": "@"}"#,
            0x7f,
            200,
        ),
    ] {
        let (start, end) = template.split_once('@').unwrap();
        let body = [start.as_bytes(), &vec![filling; size], end.as_bytes()].concat();
        let reply = server.post(path, body);
        assert_eq!(reply.status, status, "{template}");
        assert!(reply.text().len() < 100_000, "{template}");
        assert!(peak_bytes(&server) - idle < 5 * size, "{template}");
    }
    server.await_metric("buffered_bytes", |bytes| bytes == 0);
}

#[cfg(target_os = "linux")]
fn peak_bytes(server: &Server) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let (_, peak) = status.split_once("VmHWM:").unwrap();
    let kibibytes: usize = peak.split_whitespace().next().unwrap().parse().unwrap();
    kibibytes << 10
}
