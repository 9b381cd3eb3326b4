//! Limits time and memory. Time is CPU time plus time asleep, so a busy machine costs nothing.

use std::time::{Duration, Instant};

use rustix::process::Pid;

use super::{FaultKind, usage};

/// How often the time and memory of a process are measured.
pub const TICK: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 10 } else { 100 });

pub const MEMORY_LIMIT: u64 = 512 << 20;

/// A case whose memory is still growing at its time limit may run for this long in all, to show
/// whether it is short of time or of memory.
const GROWTH_LIMIT: Duration = Duration::from_millis(1200);
/// Memory that has not risen by a step within the window has stopped growing.
const GROWTH_STEP: u64 = 2 << 20;
const GROWTH_WINDOW: Duration = Duration::from_millis(200);
/// A collector pauses for longer once the heap has grown by this much.
const LARGE_HEAP: u64 = 96 << 20;
const LARGE_HEAP_WINDOW: Duration = Duration::from_millis(700);
/// Limits shorter than this only ask whether a case is quick, and are never extended.
const SHORTEST_EXTENDED_LIMIT: Duration = Duration::from_millis(400);
/// Children are looked for only this often, since that reads every process on the machine.
const TICKS_PER_GROUP_SCAN: u32 = 20;

pub struct Watchdog {
    pid: Pid,
    last_tick: Instant,
    cpu: Duration,
    asleep: Duration,
    memory_limit: u64,
    heap_full_at: Option<u64>,
    /// Set at the first tick of a case: most cases are over before any.
    case: Option<CaseWatch>,
}

struct CaseWatch {
    began: Duration,
    resident_at_start: u64,
    peak: u64,
    last_growth: Option<Duration>,
    ticks: u32,
}

impl Watchdog {
    pub fn new(pid: Pid, heap_full_at: Option<u64>) -> Self {
        Self {
            pid,
            last_tick: Instant::now(),
            cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            memory_limit: MEMORY_LIMIT,
            heap_full_at,
            case: None,
        }
    }

    pub fn next_case(&mut self) {
        self.case = None;
    }

    /// Call when work is handed over, so that the wait for it does not count as sleep.
    pub fn resume(&mut self) {
        self.last_tick = Instant::now();
        self.next_case();
    }

    /// Leaves room for a process that is over the limit to report where the code is.
    pub fn raise_memory_limit(&mut self) {
        self.memory_limit = MEMORY_LIMIT * 2;
    }

    /// All the time charged so far.
    pub fn spent(&self) -> Duration {
        usage::cpu(self.pid).unwrap_or(self.cpu) + self.asleep
    }

    /// Like `spent`, but exact: a thread's clock lags until the thread stops.
    pub fn spent_exactly(&self) -> Duration {
        for _ in 0..10 {
            if !usage::is_runnable(self.pid) {
                break;
            }
            std::thread::sleep(Duration::from_micros(50));
        }
        self.spent()
    }

    /// Whether earlier cases had left much of the memory in use when this one began.
    pub fn began_with_much_memory(&self) -> bool {
        let began_with = self.case.as_ref().map(|case| case.resident_at_start);
        began_with > Some(MEMORY_LIMIT / 4)
    }

    /// Says which limit the current case has exceeded, if a tick is due.
    pub fn check(&mut self, limit: Duration) -> Option<FaultKind> {
        let waited = self.last_tick.elapsed();
        if waited < TICK {
            return None;
        }
        self.last_tick = Instant::now();
        let cpu = usage::cpu(self.pid).unwrap_or(self.cpu);
        if cpu.saturating_sub(self.cpu) < TICK / 2 && !usage::is_runnable(self.pid) {
            // A longer wait means that etude itself was held up.
            self.asleep += waited.min(TICK * 2);
        }
        self.cpu = cpu;

        let now = cpu + self.asleep;
        let mut resident = usage::resident(self.pid);
        let case = self.case.get_or_insert(CaseWatch {
            began: now,
            resident_at_start: resident,
            peak: resident,
            last_growth: None,
            ticks: 0,
        });
        if resident > case.peak + GROWTH_STEP {
            (case.peak, case.last_growth) = (resident, Some(now));
        }
        case.ticks += 1;
        if case.ticks.is_multiple_of(TICKS_PER_GROUP_SCAN) {
            resident = resident.max(usage::group(self.pid).resident);
        }
        if resident > self.memory_limit {
            return Some(FaultKind::MemoryLimit);
        }
        let exceeded = case.overrun(now, limit)?;
        let is_full = self.heap_full_at.is_some_and(|full| resident > full);
        Some(if is_full {
            FaultKind::MemoryLimit
        } else {
            exceeded
        })
    }
}

impl CaseWatch {
    fn overrun(&self, now: Duration, limit: Duration) -> Option<FaultKind> {
        let taken = now.saturating_sub(self.began);
        if taken <= limit {
            return None;
        }
        let is_large = self.peak > self.resident_at_start + LARGE_HEAP;
        let window = if is_large {
            LARGE_HEAP_WINDOW
        } else {
            GROWTH_WINDOW
        };
        let growing = self.last_growth.is_some_and(|at| now < at + window);
        if !growing || !(SHORTEST_EXTENDED_LIMIT..GROWTH_LIMIT).contains(&limit) {
            return Some(FaultKind::TimeLimit);
        }
        (taken > GROWTH_LIMIT).then_some(FaultKind::MemoryLimit)
    }
}
