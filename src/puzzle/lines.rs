//! A file's lines in any common encoding and with any line ending, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub const LONGEST_LINE: usize = 64 << 10;

#[derive(Debug)]
pub struct Line {
    pub number: u64,
    /// Cut off just past `LONGEST_LINE`.
    pub text: String,
}

pub struct Lines<'a> {
    source: BufReader<Box<dyn Read + Send + 'a>>,
    number: u64,
    after_carriage_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + Send + 'a) -> Self {
        let decoder = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(source);
        Self {
            source: BufReader::new(Box::new(decoder)),
            number: 0,
            after_carriage_return: false,
        }
    }

    /// The name of the archive format that the file starts like, if any.
    pub fn archive_kind(&mut self) -> io::Result<Option<&'static str>> {
        Ok(match self.source.fill_buf()? {
            [0x28, 0xb5, 0x2f, ..] | [0x50, 0x2a, 0x4d, ..] => {
                Some("compressed with zstd: pipe it through zstdcat")
            }
            [0x1f, 0x8b, ..] => Some("compressed with gzip: pipe it through zcat"),
            [b'P', b'K', 3, ..] | [0xd0, 0xcf, 0x11, ..] => {
                Some("a workbook or a zip archive: save or unpack it as CSV")
            }
            _ => None,
        })
    }

    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = Vec::new();
        loop {
            let available = self.source.fill_buf()?;
            if available.is_empty() && bytes.is_empty() {
                return Ok(None);
            }
            if std::mem::take(&mut self.after_carriage_return) && available.starts_with(b"\n") {
                self.source.consume(1);
                continue;
            }
            let end = available
                .iter()
                .position(|byte| matches!(byte, b'\r' | b'\n'));
            let part = &available[..end.unwrap_or(available.len())];
            bytes.extend_from_slice(&part[..part.len().min(LONGEST_LINE + 1 - bytes.len())]);
            self.after_carriage_return = end.is_some_and(|end| available[end] == b'\r');
            let (used, is_whole) = (
                part.len() + usize::from(end.is_some()),
                end.is_some() || available.is_empty(),
            );
            self.source.consume(used);
            if is_whole {
                self.number += 1;
                // A mark can start any line of files that were joined; Ctrl-Z ends an old Windows file.
                let text = String::from_utf8_lossy(&bytes)
                    .trim_matches(['\u{feff}', '\u{1a}'])
                    .into();
                return Ok(Some(Line {
                    number: self.number,
                    text,
                }));
            }
        }
    }
}
