//! What the calls of a solution take in one case.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};
use std::time::{Duration, Instant};

pub static MEASURES: AtomicBool = AtomicBool::new(false);
/// The bytes allocated and not freed since the call began, and the most that there were.
pub static HELD: AtomicIsize = AtomicIsize::new(0);
pub static PEAK: AtomicIsize = AtomicIsize::new(0);

#[derive(Default)]
pub struct Cost {
    start: Option<Instant>,
    time: Duration,
    bytes: isize,
    new_nodes: usize,
}

/// The address and the value of each list node that was made, in a harness that measures.
#[derive(Default)]
pub struct GivenNodes(BTreeSet<(usize, i32)>);

impl Cost {
    pub fn begin_call(&mut self) {
        HELD.store(0, Relaxed);
        PEAK.store(0, Relaxed);
        self.start = Some(Instant::now());
    }

    pub fn end_call(&mut self) {
        self.time += self.start.map_or(Duration::ZERO, |start| start.elapsed());
        self.bytes = self.bytes.max(PEAK.load(Relaxed));
    }

    pub fn note_returned(&mut self, node: (usize, i32), given: &GivenNodes) {
        self.new_nodes += usize::from(MEASURES.load(Relaxed) && !given.0.contains(&node));
    }

    pub fn line(&self) -> String {
        let nanoseconds = self.time.as_nanos();
        format!("cost {nanoseconds} {} {}\n", self.bytes, self.new_nodes)
    }
}

impl GivenNodes {
    pub fn add(&mut self, node: (usize, i32)) {
        if MEASURES.load(Relaxed) {
            self.0.insert(node);
        }
    }
}
