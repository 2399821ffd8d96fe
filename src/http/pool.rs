//! Long work, off the async threads: a few workers and a short queue.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::errors::{busy, internal};
use crate::fault::Fault;

pub struct Pool {
    pub name: &'static str,
    workers: Semaphore,
    /// Workers and queue together.
    places: Semaphore,
    size: usize,
    queue: usize,
    pub refused: Counter,
}

impl Pool {
    pub fn new(name: &'static str, size: usize, queue: usize) -> Self {
        Self {
            name,
            workers: Semaphore::new(size),
            places: Semaphore::new(size + queue),
            size,
            queue,
            refused: Counter::default(),
        }
    }

    pub fn running(&self) -> usize {
        self.size - self.workers.available_permits()
    }

    pub fn waiting(&self) -> usize {
        let placed = self.size + self.queue - self.places.available_permits();
        placed.saturating_sub(self.running())
    }

    /// Runs `work` once a worker is free, if that is within `patience`. Its argument turns true
    /// when the client has gone.
    pub async fn run<T: Send + 'static>(
        &'static self,
        patience: Duration,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T, Fault> {
        let place = self.places.try_acquire().map_err(|_| self.refuse())?;
        let worker = timeout(patience, self.workers.acquire()).await;
        let worker = worker.map_err(|_| self.refuse())?;
        let abandoned = Arc::new(AtomicBool::new(false));
        let _when_dropped = SetOnDrop(Arc::clone(&abandoned));
        let task = tokio::task::spawn_blocking(move || {
            // A dropped request must not free a worker that is still busy.
            let _held = (place, worker);
            // Cheap requests get the core first. Only on Linux does this touch just the thread.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::setpriority_process(None, 10);
            work(&abandoned)
        });
        task.await.map_err(|_| internal())
    }

    fn refuse(&self) -> Fault {
        self.refused.inc();
        busy(self.name)
    }
}

struct SetOnDrop(Arc<AtomicBool>);

impl Drop for SetOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
