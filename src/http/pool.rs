//! Long work, off the async threads: a few workers and a short queue.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Semaphore;

use super::internal;
use super::metrics::Metrics;
use crate::fault::{Code, Fault};

pub struct Pool {
    name: &'static str,
    workers: Semaphore,
    /// Workers and queue together.
    places: Semaphore,
    running: Gauge,
    waiting: Gauge,
    refused: Counter,
}

impl Pool {
    pub fn new(name: &'static str, workers: usize, queue: usize, metrics: &mut Metrics) -> Self {
        Self {
            name,
            workers: Semaphore::new(workers),
            places: Semaphore::new(workers + queue),
            running: metrics.add(&format!("{name}_running"), "On a worker now"),
            waiting: metrics.add(&format!("{name}_waiting"), "In the queue now"),
            refused: metrics.add(
                &format!("{name}_refused"),
                "Answered with 503 for want of a worker",
            ),
        }
    }

    /// Runs `work` once a worker is free, if that is within `patience`. Its argument turns true
    /// when the client has gone.
    pub async fn run<T: Send + 'static>(
        &'static self,
        patience: Duration,
        work: impl FnOnce(&AtomicBool) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let place = self.places.try_acquire().map_err(|_| self.refuse())?;
        let waiting = Counted::new(&self.waiting);
        let worker = tokio::time::timeout(patience, self.workers.acquire())
            .await
            .map_err(|_| self.refuse())?;
        drop(waiting);
        let abandoned = SetOnDrop(Arc::default());
        let flag = Arc::clone(&abandoned.0);
        // The permits go with the work: a dropped request must not free a worker that is still busy.
        let task = tokio::task::spawn_blocking(move || {
            let _held = (place, worker, Counted::new(&self.running));
            work(&flag)
        });
        task.await.map_err(|_| internal())?
    }

    fn refuse(&self) -> Fault {
        self.refused.inc();
        busy(self.name)
    }
}

pub fn busy(with: &str) -> Fault {
    Code::Busy.because(format!(
        "The server has no room for more {with}. Try again after the seconds in Retry-After."
    ))
}

struct SetOnDrop(Arc<AtomicBool>);

impl Drop for SetOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Holds a gauge one higher for as long as it lives.
pub struct Counted(&'static Gauge);

impl Counted {
    pub fn new(gauge: &'static Gauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
