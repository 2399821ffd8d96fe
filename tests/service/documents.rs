//! Runs every `console` example in the README and the docs, and compares what it prints.

use std::path::Path;

use serde_json::Value;

use crate::support::{Client, InProcess, run};

/// What a shell would print for `curl URL [-H HEADER] -d BODY`, or for `echo TEXT | chess-arbiter …`.
fn output_of(line: &str, server: &InProcess) -> String {
    let words = shlex::split(&line.replace("\\\n", " ")).unwrap();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let post = |url: &str, headers: &[(&str, &str)], body: &str| {
        server
            .send(
                "POST",
                url.strip_prefix("localhost:8080").unwrap(),
                headers,
                body.as_bytes(),
            )
            .text()
    };
    match words[..] {
        ["curl", url, "-d", body] => post(url, &[], body),
        ["curl", url, "-H", header, "-d", body] => {
            post(url, &[header.split_once(": ").unwrap()], body)
        }
        ["echo", text, "|", "chess-arbiter", ref arguments @ ..] => {
            let finished = run(arguments, text);
            finished.stdout + &finished.stderr
        }
        _ => panic!("cannot run {line}"),
    }
}

#[test]
fn the_examples_print_what_the_docs_say() {
    let (server, root) = (InProcess::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
    let pages = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for page in pages
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([root.join("README.md")])
    {
        let text = std::fs::read_to_string(&page).unwrap();
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|block| block.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (end, _) = example
                .match_indices('\n')
                .find(|&(at, _)| !example[..at].ends_with('\\'))
                .unwrap();
            let (printed, shown) = (output_of(&example[..end], &server), &example[end..]);
            // The docs lay JSON out for reading.
            match (
                serde_json::from_str::<Value>(&printed),
                serde_json::from_str::<Value>(shown),
            ) {
                (Ok(printed), Ok(shown)) => {
                    assert!(printed == shown, "{page:?}: {}\n{printed}", &example[..end])
                }
                _ => assert_eq!(printed.trim(), shown.trim(), "{page:?}"),
            }
            checked += 1;
        }
    }
    assert!(checked >= 10, "only {checked} examples were found");
}
