//! Bounds the memory that all requests' bodies and answers hold together.
//!
//! Bulk requests leave half of it free and bulk answers a quarter, so that work already done can be
//! delivered and ordinary requests still find room.

use std::ops::Deref;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use axum::body::Bytes;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::SchedulerError;
use crate::error::Error;
use crate::limits::{Limits, too_large};

/// A body up to this size is not counted: the limit on connections bounds those.
const UNCOUNTED_BYTES: usize = 16 << 10;
const BULK_BYTES: usize = 1 << 20;

pub struct Memory {
    size: usize,
    largest_body: usize,
    /// One permit for each byte.
    room: Semaphore,
    /// The process as a whole is close to its bound.
    is_short: AtomicBool,
}

/// Bytes that count as used until this is dropped.
type Reservation = Option<SemaphorePermit<'static>>;

/// A body or an answer, with the reservation for it.
#[derive(Default)]
pub struct Buffer {
    bytes: Vec<u8>,
    reservation: Reservation,
}

impl Memory {
    pub(super) fn new(limits: &Limits) -> Self {
        let size = limits.max_buffered_bytes.min(Semaphore::MAX_PERMITS);
        Self {
            size,
            largest_body: limits.largest_body(),
            room: Semaphore::new(size),
            is_short: false.into(),
        }
    }

    /// While it is, all work on a worker is refused, which frees what it holds.
    pub fn set_short(&self, is_short: bool) {
        self.is_short.store(is_short, Relaxed);
    }

    pub(super) fn is_short(&self) -> bool {
        self.is_short.load(Relaxed)
    }

    pub fn used(&self) -> usize {
        self.size - self.room.available_permits()
    }

    /// Adds to a request's body, which will not grow past `most`. Room is reserved as the bytes
    /// arrive, not when a header promises them.
    pub fn append_to_body(
        &'static self,
        body: &mut Buffer,
        more: &[u8],
        most: usize,
    ) -> Result<(), SchedulerError> {
        let needed = body.bytes.len() + more.len();
        if needed > body.bytes.capacity() {
            let capacity = (2 * body.bytes.capacity()).min(most).max(needed);
            self.grow(&mut body.reservation, capacity, self.size / 2)?;
            body.bytes.reserve_exact(capacity - body.bytes.len());
        }
        body.bytes.extend_from_slice(more);
        Ok(())
    }

    /// Adds to an answer as it is written.
    pub fn append_to_answer(&'static self, answer: &mut Buffer, more: &[u8]) -> Result<(), Error> {
        // Past this it might not fit beside its own request, so trying again would not help.
        let most = self.size.saturating_sub(self.largest_body);
        let size = answer.bytes.len() + more.len();
        if size > most {
            return Err(too_large("The answer", most, "bytes", "max-buffered-bytes"));
        }
        self.reserve_for_answer(answer, size)?;
        answer.bytes.extend_from_slice(more);
        Ok(())
    }

    pub fn reserve_for_answer(
        &'static self,
        answer: &mut Buffer,
        size: usize,
    ) -> Result<(), SchedulerError> {
        self.grow(&mut answer.reservation, size, self.size / 4 * 3)
    }

    /// A bulk reservation may grow only while no more than `bulk_share` is used, or while it has
    /// the memory to itself, apart from as much as one request's body.
    fn grow(
        &'static self,
        reservation: &mut Reservation,
        size: usize,
        bulk_share: usize,
    ) -> Result<(), SchedulerError> {
        let reserved = reservation.as_ref().map_or(0, SemaphorePermit::num_permits);
        if size <= UNCOUNTED_BYTES.max(reserved) {
            return Ok(());
        }
        let more = u32::try_from(size - reserved).unwrap_or(u32::MAX);
        // A refusal gives back the earlier bytes too, at once. Otherwise two answers that grow side by
        // side would both be refused, the second while the first is still being dropped.
        let earlier = reservation.take();
        let mut permit = self
            .room
            .try_acquire_many(more)
            .map_err(|_| SchedulerError::MemoryFull)?;
        let used = self.used();
        let is_alone = used.saturating_sub(size) <= self.largest_body;
        if size > BULK_BYTES && used > bulk_share && !is_alone {
            return Err(SchedulerError::MemoryFull);
        }
        if let Some(earlier) = earlier {
            permit.merge(earlier);
        }
        *reservation = Some(permit);
        Ok(())
    }
}

/// An answer stays counted until it has been sent.
impl From<Buffer> for Bytes {
    fn from(mut buffer: Buffer) -> Self {
        let Some(permit) = &mut buffer.reservation else {
            return buffer.bytes.into();
        };
        buffer.reservation = permit.split(buffer.bytes.len());
        buffer.bytes.shrink_to_fit();
        Self::from_owner(buffer)
    }
}

impl Deref for Buffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes
    }
}

impl AsRef<[u8]> for Buffer {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
