//! Fixed-width tokens from a stream, with their line and column.

use std::borrow::Cow;
use std::io::{self, Read};

use crate::notation::latin_lookalike;
use crate::text::decode_stream;
use crate::words::quoted;

const BUFFER_BYTES: usize = 16 << 10;
/// How much of the text's start is kept, to guess what else it might be.
pub const OPENING_BYTES: usize = 4 << 10;
const FOUND_BYTES: usize = 20;
const CYRILLIC_FIRST_BYTES: [u8; 2] = [0xd0, 0xd1];
const CTRL_Z: u8 = 0x1a;
/// A no-break space in a Windows code page.
const ANSI_NO_BREAK_SPACE: u8 = 0xa0;

pub struct Mismatch {
    pub line: u64,
    pub column: u64,
    pub found: String,
    pub expected: String,
}

pub type Misread = Box<Mismatch>;

pub struct Scanner<'a> {
    source: Box<dyn Read + 'a>,
    opening: Vec<u8>,
    read_error: Option<io::Error>,
    drained: bool,
    buffer: Vec<u8>,
    next: usize,
    /// The bytes that went before the buffer.
    passed: u64,
    line: u64,
    /// The offset of the line's start, moved on for each extra byte of a wide character.
    line_start: u64,
}

impl<'a> Scanner<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(decode_stream(source)),
            opening: Vec::new(),
            read_error: None,
            drained: false,
            buffer: Vec::with_capacity(BUFFER_BYTES),
            next: 0,
            passed: 0,
            line: 1,
            line_start: 0,
        }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn opening(&self) -> &[u8] {
        &self.opening
    }

    pub fn take_read_error(&mut self) -> Option<io::Error> {
        self.read_error.take()
    }

    /// The next `N` bytes, unless the text ends first. Reads no further ahead than it must.
    #[inline(always)]
    pub fn peek<const N: usize>(&mut self) -> Option<[u8; N]> {
        if self.next + N >= self.buffer.len() {
            self.fill(N);
        }
        self.buffer[self.next..].first_chunk().copied()
    }

    /// Passes over ASCII bytes that `peek` has shown.
    #[inline(always)]
    pub fn advance(&mut self, count: usize) {
        self.next += count;
    }

    /// Reads a token of `N` bytes, after any whitespace.
    #[inline(always)]
    pub fn token<const N: usize, T>(
        &mut self,
        read: impl FnOnce([u8; N]) -> Option<T>,
    ) -> Option<T> {
        self.skip_blanks();
        let value = read(self.peek()?)?;
        self.advance(N);
        Some(value)
    }

    /// Whether any text follows the whitespace.
    #[inline(always)]
    pub fn skip_blanks(&mut self) -> bool {
        loop {
            match self.peek() {
                None => return false,
                Some([b'!'..=b'~']) => return true,
                Some([b' ']) => self.advance(1),
                Some([b'\n']) => self.break_line(1),
                Some([other]) if self.skip_rare_blank(other) => {}
                Some(_) => return true,
            }
        }
    }

    #[inline(always)]
    fn break_line(&mut self, width: usize) {
        self.advance(width);
        self.line += 1;
        self.line_start = self.offset();
    }

    #[inline(never)]
    fn skip_rare_blank(&mut self, first: u8) -> bool {
        match first {
            b'\r' => {
                let width = if self.peek() == Some(*b"\r\n") { 2 } else { 1 };
                self.break_line(width);
            }
            ANSI_NO_BREAK_SPACE => self.advance(1),
            CTRL_Z => {
                self.fill(4);
                if self.buffer.len() - self.next > 3
                    || !self.buffer[self.next + 1..].trim_ascii().is_empty()
                {
                    return false;
                }
                self.advance(1);
            }
            _ => {
                self.fill(first.leading_ones().max(1) as usize);
                let Some(blank) = self
                    .upcoming(4)
                    .chars()
                    .next()
                    .filter(|next| next.is_whitespace())
                else {
                    return false;
                };
                self.advance(blank.len_utf8());
                self.line_start += blank.len_utf8() as u64 - 1;
            }
        }
        true
    }

    fn offset(&self) -> u64 {
        self.passed + self.next as u64
    }

    fn upcoming(&self, bytes: usize) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.buffer[self.next..self.buffer.len().min(self.next + bytes)])
    }

    /// Reads until `wanted` bytes lie ahead, or the text ends.
    #[cold]
    fn fill(&mut self, wanted: usize) {
        while !self.drained && !self.has_ahead(wanted) {
            self.buffer.drain(..self.next);
            self.passed += std::mem::take(&mut self.next) as u64;
            let kept = self.buffer.len();
            self.buffer.resize(kept + BUFFER_BYTES, 0);
            let count = self.read_into_buffer(kept);
            self.buffer.truncate(kept + count);
            let room = OPENING_BYTES - self.opening.len();
            self.opening.extend(&self.buffer[kept..][..count.min(room)]);
            if !self.buffer.is_ascii() {
                self.buffer = with_latin_letters(&self.buffer);
            }
        }
    }

    fn has_ahead(&self, wanted: usize) -> bool {
        // The decoder's first read stops where a byte order mark would: too soon for a hint.
        let has_opening = self.opening.len() > "\u{feff}".len();
        let half_letter =
            matches!(self.buffer.last(), Some(byte) if CYRILLIC_FIRST_BYTES.contains(byte));
        has_opening && self.buffer.len() - self.next >= wanted + usize::from(half_letter)
    }

    fn read_into_buffer(&mut self, start: usize) -> usize {
        match self.source.read(&mut self.buffer[start..]) {
            Ok(0) => self.drained = true,
            Ok(count) => return count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => {
                self.drained = true;
                self.read_error = Some(error);
            }
        }
        0
    }

    /// The error for the token that stands next.
    #[cold]
    pub fn expected(&mut self, expected: impl Into<String>) -> Misread {
        for wanted in 1..=FOUND_BYTES {
            if !self.upcoming(wanted).contains(char::is_whitespace) {
                self.fill(wanted);
            }
        }
        let found = match self.upcoming(FOUND_BYTES).split(char::is_whitespace).next() {
            None | Some("") => "the end of the input".into(),
            Some(word) => quoted(word),
        };
        Box::new(Mismatch {
            line: self.line,
            column: self.column(),
            found,
            expected: expected.into(),
        })
    }

    pub fn column(&self) -> u64 {
        self.offset() - self.line_start + 1
    }
}

/// Problem 0156's own statement writes its squares with Cyrillic letters that look like Latin ones.
fn with_latin_letters(bytes: &[u8]) -> Vec<u8> {
    let mut latin = Vec::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        let text: String = chunk.valid().chars().map(latin_lookalike).collect();
        latin.extend(text.as_bytes());
        latin.extend(chunk.invalid());
    }
    latin
}
