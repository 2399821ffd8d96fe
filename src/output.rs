//! Where an answer goes as it is made.

use serde::Serialize;

use crate::error::Error;
use crate::json::to_json;

/// In the server a write fails when memory runs out or the client has left, so long work that writes
/// as it goes needs no other check.
pub trait Output {
    fn write(&mut self, bytes: &[u8]) -> Result<(), Error>;

    /// Counts the answer as at least so large until it is complete, for what the work holds.
    fn reserve(&mut self, _bytes: usize) -> Result<(), Error> {
        Ok(())
    }
}

impl Output for Vec<u8> {
    fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.extend_from_slice(bytes);
        Ok(())
    }
}

impl dyn Output + '_ {
    pub fn write_json(&mut self, value: &impl Serialize) -> Result<(), Error> {
        self.write(&to_json(value))
    }

    /// Writes `value` with `items` in its first list, which is empty. They are JSON already, and it
    /// holds one at a time.
    pub fn write_json_list(
        &mut self,
        value: &impl Serialize,
        items: impl Iterator<Item = Result<Vec<u8>, Error>>,
    ) -> Result<(), Error> {
        let json = to_json(value);
        let list = memchr::memchr(b'[', &json).expect("the value has a list");
        self.write(&json[..=list])?;
        for (index, item) in items.enumerate() {
            if index > 0 {
                self.write(b",")?;
            }
            self.write(&item?)?;
        }
        self.write(&json[list + 1..])
    }
}

/// All that `work` writes.
pub fn collected(
    work: impl FnOnce(&mut dyn Output) -> Result<(), Error>,
) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    work(&mut bytes)?;
    Ok(bytes)
}
