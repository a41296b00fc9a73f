//! What a swarm measured.

use std::time::Duration;

use hdrhistogram::Histogram;
use serde::Serialize;

use crate::base::{Error, Result};

#[derive(Debug, Serialize)]
pub struct SwarmReport {
    pub subscribers: usize,
    /// Unknown without the web page.
    pub evicted: Option<usize>,
    pub published: u64,
    /// Deliveries that did not happen because the key had been written again first.
    pub superseded: u64,
    pub lost: u64,
    pub out_of_order: u64,
    /// From one member's reply to each member's update.
    pub propagation: Option<Distribution>,
    pub heartbeat_gap: Option<Distribution>,
}

impl SwarmReport {
    pub fn verdict(&self) -> Result<()> {
        match (self.evicted.unwrap_or(0), self.lost, self.out_of_order) {
            (0, 0, 0) => Ok(()),
            (evicted, lost, out_of_order) => Err(Error::failed(format!(
                "{evicted} evicted, {lost} lost, {out_of_order} out of order"
            ))),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Distribution {
    pub count: u64,
    pub p50_seconds: f64,
    pub p99_seconds: f64,
    pub max_seconds: f64,
    pub histogram: Vec<Bucket>,
}

#[derive(Debug, Serialize)]
pub struct Bucket {
    pub up_to_seconds: f64,
    pub count: u64,
}

/// Durations in microseconds, to three digits.
pub(super) struct Samples(Histogram<u64>);

impl Default for Samples {
    fn default() -> Self {
        Self(Histogram::new(3).expect("three digits are within its range"))
    }
}

impl Samples {
    pub(super) fn record(&mut self, duration: Duration) {
        self.0 += duration.as_micros() as u64;
    }

    pub(super) fn distribution(&self) -> Option<Distribution> {
        let seconds = |micros: u64| micros as f64 / 1e6;
        let buckets = self
            .0
            .iter_log(1000, 2.0)
            .skip_while(|bucket| bucket.count_since_last_iteration() == 0);
        (!self.0.is_empty()).then(|| Distribution {
            count: self.0.len(),
            p50_seconds: seconds(self.0.value_at_quantile(0.5)),
            p99_seconds: seconds(self.0.value_at_quantile(0.99)),
            max_seconds: seconds(self.0.max()),
            histogram: buckets
                .map(|bucket| Bucket {
                    up_to_seconds: seconds(bucket.value_iterated_to() + 1),
                    count: bucket.count_since_last_iteration(),
                })
                .collect(),
        })
    }
}
