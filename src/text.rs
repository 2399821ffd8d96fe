//! The one place where bytes become text: the byte order mark decides, else it is UTF-8, and a bad
//! byte becomes U+FFFD.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub const LONGEST_LINE: usize = 1 << 20;

/// JSON starts with an ASCII character, which gives away UTF-16 that has no mark.
pub fn decode_json(bytes: &[u8]) -> Cow<'_, str> {
    let unless_marked = match bytes {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ => UTF_8,
    };
    unless_marked.decode(bytes).0
}

/// A stream as UTF-8, without its mark. Bad bytes are left for `Lines` to replace, since judge
/// text takes one of them, a Windows no-break space, for a space.
pub fn decode_stream(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source)
}

#[derive(Debug)]
pub struct Line {
    /// From 1.
    pub number: u64,
    /// Cut off just past `LONGEST_LINE`.
    pub text: String,
}

/// A file's lines. Unlike `BufRead::lines`, it takes a lone CR as a line's end, and bounds memory.
pub struct Lines<'a> {
    source: BufReader<Box<dyn Read + Send + 'a>>,
    number: u64,
    follows_carriage_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self {
            source: BufReader::new(Box::new(decode_stream(source))),
            number: 0,
            follows_carriage_return: false,
        }
    }

    fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        if self.follows_carriage_return && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let available = self.source.fill_buf()?;
            if available.is_empty() {
                self.follows_carriage_return = false;
                return Ok(Some(line).filter(|line| !line.is_empty()));
            }
            let end = available.iter().position(|byte| b"\r\n".contains(byte));
            let length = end.unwrap_or(available.len());
            let room = LONGEST_LINE + 1 - line.len();
            line.extend_from_slice(&available[..length.min(room)]);
            if let Some(end) = end {
                self.follows_carriage_return = available[end] == b'\r';
                self.source.consume(end + 1);
                return Ok(Some(line));
            }
            self.source.consume(length);
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        let bytes = self.next_bytes().transpose()?;
        self.number += 1;
        Some(bytes.map(|bytes| Line {
            number: self.number,
            text: String::from_utf8_lossy(&bytes).into(),
        }))
    }
}
