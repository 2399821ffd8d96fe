//! Fixed-width tokens from a stream, with their line and column.

use std::cell::RefCell;
use std::io::{self, BufReader, Read};
use std::rc::Rc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::words::quoted;

const BUFFER_BYTES: usize = 64 << 10;
/// How much of the text's start is kept, to guess what else it might be.
pub const OPENING_BYTES: usize = 4 << 10;
const FOUND_BYTES: usize = 20;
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
    opening: Rc<RefCell<Vec<u8>>>,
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

/// Keeps a copy of the first bytes, as they were before decoding.
struct Recorder<R> {
    source: R,
    opening: Rc<RefCell<Vec<u8>>>,
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        let mut opening = self.opening.borrow_mut();
        let wanted = count.min(OPENING_BYTES - opening.len());
        opening.extend_from_slice(&buffer[..wanted]);
        Ok(count)
    }
}

impl<'a> Scanner<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        let opening = Rc::default();
        // The decoder starts with a read of three bytes, too few to record.
        let recorder = BufReader::with_capacity(
            OPENING_BYTES,
            Recorder {
                source,
                opening: Rc::clone(&opening),
            },
        );
        let decoder = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(recorder);
        Self {
            source: Box::new(decoder),
            opening,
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

    pub fn opening(&self) -> Vec<u8> {
        self.opening.borrow().clone()
    }

    pub fn take_read_error(&mut self) -> Option<io::Error> {
        self.read_error.take()
    }

    /// The next `N` bytes, unless the text ends first. Reads no further ahead than it must.
    #[inline(always)]
    pub fn peek<const N: usize>(&mut self) -> Option<[u8; N]> {
        if self.next + N > self.buffer.len() {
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

    fn upcoming(&self, bytes: usize) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.buffer[self.next..self.buffer.len().min(self.next + bytes)])
    }

    #[cold]
    fn fill(&mut self, wanted: usize) {
        while self.buffer.len() - self.next < wanted && !self.drained {
            self.buffer.drain(..self.next);
            self.passed += std::mem::take(&mut self.next) as u64;
            let kept = self.buffer.len();
            self.buffer.resize(BUFFER_BYTES, 0);
            let read = self.source.read(&mut self.buffer[kept..]);
            self.buffer.truncate(kept + *read.as_ref().unwrap_or(&0));
            match read {
                Ok(count) => self.drained = count == 0,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.drained, self.read_error) = (true, Some(error)),
            }
        }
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
