//! The one place where bytes become text: the byte order mark decides, else it is UTF-8, and a bad
//! byte becomes U+FFFD.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// JSON starts with an ASCII character, which gives away UTF-16 that has no mark.
pub fn decode_json(bytes: &[u8]) -> Cow<'_, str> {
    let unless_marked = match bytes {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ => UTF_8,
    };
    unless_marked.decode(bytes).0
}
