//! Bounds the memory that all request and response bodies hold together.
//!
//! Bulk requests leave half of it free and bulk answers a quarter, so that work already done can be
//! delivered and ordinary requests still find room.

use axum::body::Bytes;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::errors::busy;
use crate::fault::Fault;

/// Up to here a body is not counted: the limit on connections bounds those.
const FREE_BYTES: usize = 16 << 10;
const BULK_BYTES: usize = 1 << 20;

pub struct Budget {
    size: usize,
    /// A permit a byte.
    room: Semaphore,
}

/// Bytes that count against the budget until they are dropped.
#[derive(Default)]
pub struct Held {
    bytes: Vec<u8>,
    permits: Vec<SemaphorePermit<'static>>,
}

impl Budget {
    pub fn new(size: usize) -> Self {
        let size = size.min(Semaphore::MAX_PERMITS);
        let room = Semaphore::new(size);
        Self { size, room }
    }

    pub fn used(&self) -> usize {
        self.size - self.room.available_permits()
    }

    /// Room is taken as bytes arrive, not as they are promised. The body stays within `most`.
    pub fn append(&'static self, held: &mut Held, more: &[u8], most: usize) -> Result<(), Fault> {
        let needed = held.bytes.len() + more.len();
        if needed > held.bytes.capacity() {
            let capacity = (2 * held.bytes.capacity()).min(most).max(needed);
            self.charge(held, capacity, self.size / 2)?;
            held.bytes.reserve_exact(capacity - held.bytes.len());
        }
        held.bytes.extend_from_slice(more);
        Ok(())
    }

    pub fn hold_answer(&'static self, bytes: Vec<u8>) -> Result<Bytes, Fault> {
        if bytes.len() <= FREE_BYTES {
            return Ok(bytes.into());
        }
        let permits = Vec::new();
        let mut held = Held { bytes, permits };
        held.bytes.shrink_to_fit();
        // An answer larger than its share takes all of that share.
        let share = self.size / 4 * 3;
        let size = held.bytes.len().min(share);
        self.charge(&mut held, size, share)?;
        Ok(Bytes::from_owner(held))
    }

    fn charge(&'static self, held: &mut Held, size: usize, bulk_share: usize) -> Result<(), Fault> {
        if size <= FREE_BYTES {
            return Ok(());
        }
        let charged: usize = held.permits.iter().map(SemaphorePermit::num_permits).sum();
        let more = u32::try_from(size - charged).unwrap_or(u32::MAX);
        match self.room.try_acquire_many(more) {
            Ok(permit) if size <= BULK_BYTES || self.used() <= bulk_share => {
                held.permits.push(permit);
                Ok(())
            }
            _ => Err(busy("large bodies")),
        }
    }
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
