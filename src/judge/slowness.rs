//! Time limits, and whether right answers come from a needlessly slow algorithm.

use std::time::Duration;

use anyhow::Result;

use super::Judge;
use super::suite::{Case, LargeCase, Origin, Timed, for_reference};
use crate::lang::TimeLimits;
use crate::process::{Answerer, Question};

const LARGE_LIMIT: Duration = Duration::from_secs(3);
const LONGEST_LIMIT: Duration = Duration::from_secs(12);
/// Arguments longer than this, in bytes, get the limit of a large case.
const SMALL_SIZE: usize = 512;

/// Slow code's time grows this many times faster than it should. Caches and a logarithm
/// explain up to about 4, and a drill's large cases make its slow algorithms show 15 or more.
const SLOW_GROWTH: f64 = 6.0;
/// A measurement can be off either way, so slowness has to show in most of this many more.
const ROUNDS: usize = 7;
const MAJORITY: usize = ROUNDS / 2 + 1;
/// No noise explains a time this long, so it is not measured again.
const BEYOND_DOUBT: Duration = Duration::from_secs(1);

/// Waking a process can take longer than a quick case, so such a case is timed in a batch that
/// takes about this long.
const BATCH_TIME: Duration = Duration::from_millis(5);
const LARGEST_BATCH: usize = 32;

impl TimeLimits {
    pub(super) fn limit(&self, case: &Case) -> Duration {
        let large = case.origin == Origin::Large || case.size() > SMALL_SIZE;
        if large { LARGE_LIMIT } else { self.small_limit }
    }

    /// The limit, raised for a case or a machine on which even the reference is slow.
    pub(super) fn fair_limit(&self, case: &Case, reference_time: Duration) -> Duration {
        (reference_time * self.allowance).clamp(self.limit(case), LONGEST_LIMIT)
    }

    /// For code already known to hang, which may do so on many cases.
    pub(super) fn brief_limit(&self) -> Duration {
        self.small_limit / 20
    }
}

/// The times for a twin and for its full case.
#[derive(Clone, Copy)]
struct Growth {
    twin: Duration,
    full: Duration,
}

impl Growth {
    fn factor(self) -> f64 {
        self.full.as_secs_f64() / self.twin.as_secs_f64().max(1e-6)
    }
}

impl Judge<'_> {
    /// Explains the slowness, if the time for `large` grew much faster than it should.
    pub(super) fn slowness(&mut self, large: &LargeCase, took: Duration) -> Result<Option<String>> {
        let (Some(twin), Some(reading)) = (&large.twin, large.input_growth()) else {
            return Ok(None);
        };
        let full = &large.full;
        // Any algorithm has to read the input and do the stated work. The reference can grow by
        // less, since on a twin it may spend most of its time taking in the case.
        let due = reading.max(large.work.map_or(1.0, f64::from));
        let mut reference = Growth {
            twin: twin.reference_time,
            full: full.reference_time,
        };
        let mut learner = Growth {
            twin: Duration::ZERO,
            full: took,
        };
        let mut confirmations = 0;
        for round in 0..=ROUNDS {
            let worth_repeating = if round == 1 {
                BEYOND_DOUBT
            } else {
                LARGE_LIMIT / 10
            };
            if round > 0 && learner.full < worth_repeating {
                learner.full = learner.full.min(self.time_again(full, 1)?);
            }
            if learner.full < self.limits.noise {
                return Ok(None);
            }
            // Noise only adds time, so the least is truest. A twin that is too quick would
            // accuse the learner, though, so it gets the median instead.
            learner.twin = self.time_again(twin, if round == 0 { 1 } else { 3 })?;
            if round > 0 {
                let mut least = |old: Duration, timed: &Timed| -> Result<Duration> {
                    let question = for_reference(&timed.case.args);
                    Ok(old.min(time_alone(self.reference, &question)?))
                };
                reference.twin = least(reference.twin, twin)?;
                reference.full = least(reference.full, full)?;
            }
            // The first figures are rough, so they only decide whether to look closer.
            let expected = match round {
                0 => due.max(reference.factor() / 2.0),
                _ => due.max(reference.factor()),
            };
            let excess = learner.factor() / expected;
            if excess < SLOW_GROWTH / 2.0 {
                return Ok(None);
            }
            confirmations += usize::from(round > 0 && excess >= SLOW_GROWTH);
            if confirmations == MAJORITY {
                let name = full.case.name.as_deref().unwrap_or_default();
                let (grew, target) = (learner.factor(), self.target());
                return Ok(Some(format!(
                    "Right, but slow. From a smaller input to the large case \"{name}\", its time \
                     grew {grew:.0}-fold, and should grow about {expected:.0}-fold.{target}"
                )));
            }
        }
        Ok(None)
    }

    /// A sentence, with a space before it, that names the target complexity.
    pub(super) fn target(&self) -> String {
        let target = self.rules.manifest.complexity.as_ref();
        target.map_or(String::new(), |target| format!(" The target is {target}."))
    }

    /// The median of several runs.
    fn time_again(&mut self, timed: &Timed, runs: usize) -> Result<Duration> {
        let limit = self.limits.fair_limit(&timed.case, timed.reference_time);
        let question = timed.case.question(limit);
        let times = (0..runs).map(|_| time_alone(self.learner, &question));
        let mut times = times.collect::<Result<Vec<_>>>()?;
        times.sort();
        Ok(times[runs / 2])
    }
}

/// The time of the case itself, without most of what it costs to hand it over.
fn time_alone(code: &mut dyn Answerer, question: &Question) -> Result<Duration> {
    let once = code.time(question)?.1;
    match (BATCH_TIME.div_duration_f64(once) as usize).min(LARGEST_BATCH) {
        ..=1 => Ok(once),
        batch => Ok(code.time_repeated(question, batch)?.1),
    }
}
