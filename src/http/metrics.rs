//! Prometheus metrics. Labels come from the router, never from the request.

use std::sync::PoisonError;
use std::sync::RwLock;
use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

use super::{Shared, reply};

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const BUCKET_SECONDS: [f64; 13] = [
    0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0, 30.0,
];

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    route: String,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels, Counter>,
    durations: Family<Labels, Histogram, fn() -> Histogram>,
    /// The few series in use, found without building a label set for each request.
    series: RwLock<Vec<(Labels, Counter, Histogram)>>,
    pub connections: Gauge,
    pub evicted_connections: Counter,
}

fn registered<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub fn new() -> Self {
        let mut all = Registry::with_prefix("chess_arbiter");
        let histograms =
            Family::new_with_constructor((|| Histogram::new(BUCKET_SECONDS)) as fn() -> Histogram);
        Self {
            requests: registered(
                &mut all,
                "requests",
                "Requests by route and status",
                Family::default(),
            ),
            durations: registered(
                &mut all,
                "request_duration_seconds",
                "Time from headers to answer",
                histograms,
            ),
            connections: registered(
                &mut all,
                "connections",
                "Open connections",
                Gauge::default(),
            ),
            evicted_connections: registered(
                &mut all,
                "connections_evicted",
                "Closed to make room",
                Counter::default(),
            ),
            series: RwLock::default(),
            registry: all,
        }
    }

    pub fn add<M: Metric + Clone + Default>(&mut self, name: &str, help: &str) -> M {
        registered(&mut self.registry, name, help, M::default())
    }

    pub fn count(&self, route: &str, status: u16, elapsed: Duration) {
        let observe = |(_, requests, durations): &(Labels, Counter, Histogram)| {
            requests.inc();
            durations.observe(elapsed.as_secs_f64());
        };
        let known = self.series.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(series) = known
            .iter()
            .find(|(labels, ..)| labels.status == status && labels.route == route)
        {
            return observe(series);
        }
        drop(known);
        let labels = Labels {
            route: route.into(),
            status,
        };
        let (requests, durations) = (
            self.requests.get_or_create_owned(&labels),
            self.durations.get_or_create_owned(&labels),
        );
        let series = (labels, requests, durations);
        observe(&series);
        self.series
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .push(series);
    }
}

pub async fn expose(State(app): Shared) -> Response {
    let mut text = String::new();
    let _ = prometheus_client::encoding::text::encode(&mut text, &app.metrics.registry);
    reply::with_type(CONTENT_TYPE, text)
}
