//! Long work, off the async threads: a few workers and a short queue.

use std::sync::Arc;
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
        work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Result<T, Fault> {
        let place = self.places.try_acquire().map_err(|_| self.refuse())?;
        let worker = timeout(patience, self.workers.acquire()).await;
        let worker = worker.map_err(|_| self.refuse())?;
        // This future is dropped when the client leaves.
        let client = Arc::new(());
        let watcher = Arc::downgrade(&client);
        let task = tokio::task::spawn_blocking(move || {
            // A dropped request must not free a worker that is still busy.
            let _held = (place, worker);
            // Cheap requests get the core first. Only on Linux does this touch just the thread.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::setpriority_process(None, 5);
            work(&|| watcher.strong_count() == 0)
        });
        task.await.map_err(|_| internal())
    }

    fn refuse(&self) -> Fault {
        self.refused.inc();
        busy(self.name)
    }
}
