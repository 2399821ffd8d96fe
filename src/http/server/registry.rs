//! The open connections, and which to close when there are too many.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use prometheus_client::metrics::counter::Counter;
use tokio::sync::Notify;

/// One eviction closes this share of the connections, so that the search for them stays rare.
const EVICTED_SHARE: usize = 16;
const WORKING: u64 = u64::MAX;

pub struct Registry {
    open: Mutex<HashMap<u64, Arc<Status>>>,
    next_id: AtomicU64,
    started: Instant,
    closing: AtomicBool,
    evicted: Counter,
}

/// What a connection and the registry know of each other.
#[derive(Default)]
pub struct Status {
    /// Since when the server has been waiting for the client, in microseconds, or `WORKING`.
    waiting_since: AtomicU64,
    /// The latest request's body was not read to its end.
    pub body_left_unread: AtomicBool,
    /// Rung on eviction and on shutdown.
    pub dismissed: Notify,
}

impl Status {
    pub fn mark_working(&self) {
        self.waiting_since.store(WORKING, Relaxed);
    }
}

/// Leaves the registry when dropped.
pub struct Seat {
    registry: &'static Registry,
    id: u64,
    pub status: Arc<Status>,
}

impl Registry {
    pub fn new(evicted: Counter) -> Self {
        Self {
            open: Mutex::default(),
            next_id: 0.into(),
            started: Instant::now(),
            closing: false.into(),
            evicted,
        }
    }

    fn open(&self) -> MutexGuard<'_, HashMap<u64, Arc<Status>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn len(&self) -> usize {
        self.open().len()
    }

    pub fn is_closing(&self) -> bool {
        self.closing.load(Relaxed)
    }

    pub fn enter(&'static self) -> Seat {
        let seat = Seat {
            registry: self,
            id: self.next_id.fetch_add(1, Relaxed),
            status: Arc::default(),
        };
        self.mark_waiting(&seat.status);
        self.open().insert(seat.id, Arc::clone(&seat.status));
        seat
    }

    pub fn mark_waiting(&self, status: &Status) {
        status
            .waiting_since
            .store(self.started.elapsed().as_micros() as u64, Relaxed);
    }

    /// Closes the connections that have kept the server waiting longest, and none that it is working for.
    pub fn evict(&self) {
        let mut open = self.open();
        let waits = open
            .iter()
            .map(|(&id, status)| (status.waiting_since.load(Relaxed), id));
        let mut waits: Vec<_> = waits.filter(|&(since, _)| since != WORKING).collect();
        waits.sort_unstable();
        for (_, id) in waits.into_iter().take(open.len().div_ceil(EVICTED_SHARE)) {
            if let Some(status) = open.remove(&id) {
                status.dismissed.notify_one();
                self.evicted.inc();
            }
        }
    }

    /// Asks every connection to finish, and waits until they have.
    pub async fn close(&self) {
        self.closing.store(true, Relaxed);
        self.open()
            .values()
            .for_each(|status| status.dismissed.notify_one());
        while self.len() > 0 {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.registry.open().remove(&self.id);
    }
}
