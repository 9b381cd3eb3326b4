//! Decides whether right answers come from a needlessly slow algorithm, by how its time grows from a
//! large case's twin (a smaller input of the same shape) to the case itself.

use std::time::Duration;

use anyhow::Result;

use super::context::Judge;
use super::limits::LARGE_LIMIT;
use super::suite::{LargeCase, TimedCase, reference_question};
use crate::process::{Answerer, Question};

/// Slow code's time grows this many times faster than it should. Caches and a logarithm
/// explain up to about 4, and a drill's large cases make its slow algorithms show 15 or more.
const SLOW_GROWTH: f64 = 6.0;
/// A measurement can be off either way, so slowness has to show in most of this many more.
const ROUNDS: usize = 7;
const MAJORITY: usize = ROUNDS / 2 + 1;
/// No noise explains a time this long, so it is not measured again.
const CLEARLY_SLOW: Duration = Duration::from_secs(1);

/// Waking a process can take longer than a quick case, so such a case is timed in a batch that
/// takes about this long.
const BATCH_TIME: Duration = Duration::from_millis(5);
const LARGEST_BATCH: usize = 32;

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
        let (Some(twin), Some(input_growth)) = (&large.twin, large.input_growth()) else {
            return Ok(None);
        };
        let full = &large.full;
        // Any algorithm has to read the input and do the stated work. The reference can grow by
        // less, since on a twin it may spend most of its time taking in the case.
        let least_growth = input_growth.max(large.work.map_or(1.0, f64::from));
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
                CLEARLY_SLOW
            } else {
                LARGE_LIMIT / 10
            };
            if round > 0 && learner.full < worth_repeating {
                learner.full = learner.full.min(self.time_again(full, 1)?);
            }
            if learner.full < self.limits.noise {
                return Ok(None);
            }
            // Noise only adds time, so the least time is the most accurate. A time for the twin that
            // is too short would overstate the growth, though, so the twin gets the median.
            learner.twin = self.time_again(twin, if round == 0 { 1 } else { 3 })?;
            if round > 0 {
                let mut least = |old: Duration, timed: &TimedCase| -> Result<Duration> {
                    let question = reference_question(&timed.case.args);
                    Ok(old.min(time_without_overhead(self.reference, &question)?))
                };
                reference.twin = least(reference.twin, twin)?;
                reference.full = least(reference.full, full)?;
            }
            // The first figures are rough, so they only decide whether to look closer.
            let expected = match round {
                0 => least_growth.max(reference.factor() / 2.0),
                _ => least_growth.max(reference.factor()),
            };
            let excess = learner.factor() / expected;
            if excess < SLOW_GROWTH / 2.0 {
                return Ok(None);
            }
            confirmations += usize::from(round > 0 && excess >= SLOW_GROWTH);
            if confirmations == MAJORITY {
                let name = full.case.name.as_deref().unwrap_or_default();
                let (grew, target) = (learner.factor(), self.target_sentence());
                return Ok(Some(format!(
                    "Right, but slow. From a smaller input to the large case \"{name}\", its time \
                     grew {grew:.0}-fold, and should grow about {expected:.0}-fold.{target}"
                )));
            }
        }
        Ok(None)
    }

    /// A sentence, with a space before it, that names the target complexity.
    pub(super) fn target_sentence(&self) -> String {
        let target = self.rules.manifest.complexity.as_ref();
        target.map_or(String::new(), |target| format!(" The target is {target}."))
    }

    /// The median of several runs.
    fn time_again(&mut self, timed: &TimedCase, runs: usize) -> Result<Duration> {
        let limit = self.limits.scaled_limit(&timed.case, timed.reference_time);
        let question = timed.case.question(limit);
        let times = (0..runs).map(|_| time_without_overhead(self.learner, &question));
        let mut times = times.collect::<Result<Vec<_>>>()?;
        times.sort();
        Ok(times[runs / 2])
    }
}

/// The time of the case itself, without most of what it costs to hand it over.
fn time_without_overhead(code: &mut dyn Answerer, question: &Question) -> Result<Duration> {
    let once = code.time(question)?.1;
    match (BATCH_TIME.div_duration_f64(once) as usize).min(LARGEST_BATCH) {
        ..=1 => Ok(once),
        batch => Ok(code.time_repeated(question, batch)?.1),
    }
}
