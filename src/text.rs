//! The one place where bytes become text.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{CoderResult, Encoding};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub const LONGEST_LINE: usize = 1 << 20;

/// How much of a file is read ahead to guess its encoding. One game is too little.
const ENCODING_SAMPLE: u64 = 1 << 20;

/// The text of a whole body. A byte order mark decides its encoding. Without one it is UTF-8 if
/// it is valid as that, and otherwise chardetng decides.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_within(bytes, usize::MAX).expect("no text is that long")
}

/// The same, but `None` if it would have to write more than `most` bytes. A text can grow threefold.
pub fn decode_within(bytes: &[u8], most: usize) -> Option<Cow<'_, str>> {
    let encoding = match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
        (Some((marked, _)), _) => marked,
        (None, Ok(text)) => return Some(text.into()),
        (None, Err(_)) => guess_encoding([bytes]),
    };
    let mut decoder = encoding.new_decoder_with_bom_removal();
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len())?.min(most));
    let (ended, ..) = decoder.decode_to_string(bytes, &mut text, true);
    (ended == CoderResult::InputEmpty).then_some(text.into())
}

fn guess_encoding<'a>(samples: impl IntoIterator<Item = &'a [u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for sample in samples {
        detector.feed(sample, false);
    }
    detector.guess(None, Utf8Detection::Deny)
}

/// A stream without its byte order mark. UTF-16 that has one becomes UTF-8. Any other bytes pass
/// unchanged, to be decoded later.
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
/// They end early if reading fails; `records` gives the error.
pub struct Lines<'a> {
    source: Box<dyn BufRead + Send + 'a>,
    number: u64,
    follows_carriage_return: bool,
    /// That of every line that is not UTF-8, from the first such line on.
    legacy_encoding: Option<&'static Encoding>,
    /// The lines that were put back, the next one last.
    unread: Vec<Line>,
    pub error: Option<io::Error>,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self {
            source: Box::new(BufReader::new(decode_stream(source))),
            number: 0,
            follows_carriage_return: false,
            legacy_encoding: None,
            unread: Vec::new(),
            error: None,
        }
    }

    /// Makes these lines come next, in their order.
    pub fn put_back(&mut self, lines: Vec<Line>) {
        self.unread.extend(lines.into_iter().rev());
    }

    /// What `read` makes of the lines, call by call. An error takes the place of the record that
    /// it cut short.
    pub fn records<T>(
        mut self,
        mut read: impl FnMut(&mut Self) -> Option<T>,
    ) -> impl Iterator<Item = io::Result<T>> {
        std::iter::from_fn(move || {
            let record = read(&mut self);
            self.error.take().map(Err).or(record.map(Ok))
        })
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        let Some(bytes) = self.read_bytes()? else {
            return Ok(None);
        };
        let mut text = String::from_utf8(bytes).or_else(|it| self.decode_legacy(it.as_bytes()))?;
        // A byte order mark can start any line of files that were joined, and Ctrl-Z ends an old one.
        let marks = ['\u{feff}', '\u{1a}'];
        if text.len() <= LONGEST_LINE && (text.starts_with(marks) || text.ends_with(marks)) {
            text = text.trim_matches(marks).into();
        }
        self.number += 1;
        let number = self.number;
        Ok(Some(Line { number, text }))
    }

    fn decode_legacy(&mut self, line: &[u8]) -> io::Result<String> {
        let encoding = match self.legacy_encoding {
            Some(known) => known,
            None => self.guess_from_here(line)?,
        };
        self.legacy_encoding = Some(encoding);
        Ok(encoding.decode_without_bom_handling(line).0.into())
    }

    fn guess_from_here(&mut self, line: &[u8]) -> io::Result<&'static Encoding> {
        let mut rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
        let mut ahead = Vec::new();
        (&mut rest).take(ENCODING_SAMPLE).read_to_end(&mut ahead)?;
        let later = ahead.split_inclusive(|byte| matches!(byte, b'\r' | b'\n'));
        let later = later.filter(|line| str::from_utf8(line).is_err());
        let encoding = guess_encoding([line, b"\n"].into_iter().chain(later));
        self.source = Box::new(Cursor::new(ahead).chain(rest));
        Ok(encoding)
    }

    fn read_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        if self.follows_carriage_return && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let available = self.source.fill_buf()?;
            if available.is_empty() {
                // A terminal would wait for more if it were asked again.
                self.source = Box::new(io::empty());
                return Ok(Some(line).filter(|line| !line.is_empty()));
            }
            let end = memchr::memchr2(b'\r', b'\n', available);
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
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        if let Some(line) = self.unread.pop() {
            return Some(line);
        }
        self.read_line().unwrap_or_else(|error| {
            self.source = Box::new(io::empty());
            self.error = Some(error);
            None
        })
    }
}
