//! Bounds the memory that all request and response bodies hold together.
//!
//! Bulk requests may fill half of it and bulk answers three quarters, so that work already done can
//! be delivered and ordinary requests still find room.

use axum::body::Bytes;
use prometheus_client::metrics::gauge::Gauge;

use super::metrics::Metrics;
use super::pool::busy;
use crate::fault::Fault;

/// Up to here a body is not counted: the limit on connections bounds those.
const FREE_BYTES: usize = 16 << 10;
const BULK_BYTES: usize = 1 << 20;

pub struct Budget {
    bytes: usize,
    used: Gauge,
}

/// Bytes that count against the budget until they are dropped.
pub struct Held {
    bytes: Vec<u8>,
    charged: usize,
    budget: &'static Budget,
}

impl Budget {
    pub fn new(bytes: usize, metrics: &mut Metrics) -> Self {
        Self {
            bytes,
            used: metrics.add(
                "buffered_bytes",
                "Large request and response bodies in memory",
            ),
        }
    }

    pub fn empty_request(&'static self) -> Held {
        Held {
            bytes: Vec::new(),
            charged: 0,
            budget: self,
        }
    }

    /// An answer already exists, so it is refused only if there was no room before it.
    pub fn hold_answer(&'static self, mut bytes: Vec<u8>) -> Result<Bytes, Fault> {
        let size = bytes.len();
        if size <= FREE_BYTES {
            return Ok(bytes.into());
        }
        bytes.shrink_to_fit();
        let mut held = Held {
            bytes,
            charged: 0,
            budget: self,
        };
        let ceiling = if size > BULK_BYTES {
            self.bytes / 4 * 3
        } else {
            self.bytes
        };
        held.charge(size, ceiling + size)?;
        Ok(Bytes::from_owner(held))
    }
}

impl Held {
    /// Room is charged as bytes arrive, not as they are promised. `most` is the largest that the body can become.
    pub fn append(&mut self, more: &[u8], most: usize) -> Result<(), Fault> {
        let needed = self.bytes.len() + more.len();
        if needed > self.bytes.capacity() {
            let capacity = (2 * self.bytes.capacity()).min(most).max(needed);
            if capacity > FREE_BYTES {
                self.charge(
                    capacity,
                    if capacity > BULK_BYTES {
                        self.budget.bytes / 2
                    } else {
                        self.budget.bytes
                    },
                )?;
            }
            self.bytes.reserve_exact(capacity - self.bytes.len());
        }
        self.bytes.extend_from_slice(more);
        Ok(())
    }

    fn charge(&mut self, total: usize, ceiling: usize) -> Result<(), Fault> {
        let more = total - std::mem::replace(&mut self.charged, total);
        let used = self.budget.used.inc_by(more as i64) as usize + more;
        if used > ceiling {
            Err(busy("large bodies"))
        } else {
            Ok(())
        }
    }
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        if self.charged > 0 {
            self.budget.used.dec_by(self.charged as i64);
        }
    }
}
