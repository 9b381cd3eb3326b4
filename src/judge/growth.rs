//! Decides whether right answers come from a needlessly slow algorithm, by how its time grows from a
//! twin (a smaller input of the same shape) to a large case.

use std::time::Duration;

use anyhow::Result;

use super::context::Judge;
use super::diagnose::slow_mistake;
use super::limits::LARGE_LIMIT;
use super::report::GradeReport;
use super::suite::{LargeCase, reference_question};
use crate::drill::{Json, Large, Purpose, Signature};
use crate::process::{Answerer, Question};

/// Slow code's time grows this many times faster than it should, across narrow, usual and very wide
/// spans of size. A logarithm, the processor's caches and a garbage collector explain up to about 5.
const EXCESS_BY_SPAN: [(f64, f64); 3] = [(15.0, 6.0), (300.0, 7.5), (f64::INFINITY, 12.0)];
/// Noise only adds time, so code is slow only if the least of this many times shows it.
const ROUNDS: usize = 7;
/// A time this long has little noise in it, so the rounds stop once they have taken as much.
const ENOUGH_TIME: Duration = Duration::from_millis(900);

/// Past the limits, the next size is tried while the last took less than this.
const QUICK: Duration = Duration::from_millis(20);
/// Or while it took less than this, if the sizes are too close to compare or the last step was steep.
/// Shifting a list is so quick that it shows only in a long one.
const BEARABLE: Duration = Duration::from_millis(100);
const LEAST_SPAN: f64 = 12.0;
const STEEP: f64 = 1.8;
const PAST_LIMITS_LIMIT: Duration = Duration::from_millis(1500);
/// A twin is chosen for this much less work. Across a wider span, caches matter more.
const WANTED_SPAN: f64 = 40.0;

/// Two inputs of one case, to compare.
struct Span<'a> {
    large: &'a Large,
    twin: &'a Json,
    full: &'a Json,
    /// Their places among the twins, which the case itself follows.
    from: usize,
    to: usize,
}

/// The least times so far.
#[derive(Clone, Copy)]
struct Times {
    twin: Duration,
    full: Duration,
}

impl Judge<'_> {
    /// Marks the report slow if the time grows much faster than it should. `timed` are the large cases
    /// that have run.
    pub(super) fn measure_growth(
        &mut self,
        timed: &[(&LargeCase, Duration)],
        past_limits: &[Large],
        report: &mut GradeReport,
    ) -> Result<()> {
        let mut too_slow = Vec::new();
        let known = timed
            .iter()
            .map(|(large, took)| (&large.given, Some(*took)));
        for (large, took) in known.chain(past_limits.iter().map(|large| (large, None))) {
            let is_named = too_slow.iter().any(|it: &&Large| it.exposes.is_some());
            // Once it is known to be slow, a case is only worth its time for the name.
            if report.slow && (large.exposes.is_none() || (is_named && took.is_none())) {
                continue;
            }
            let measured = match took {
                Some(took) => large.twins.first().map(|_| (Span::of(large, 0, 1), took)),
                None => self.largest_quick_span(large)?,
            };
            if let Some((span, took)) = measured
                && let Some(explanation) = self.slowness(&span, took)?
            {
                too_slow.push(large);
                if !std::mem::replace(&mut report.slow, true) {
                    report.message = explanation;
                }
            }
        }
        report.mistake = slow_mistake(&too_slow);
        Ok(())
    }

    /// A sentence, with a space before it, that names the target complexity.
    pub(super) fn target_sentence(&self) -> String {
        let target = self.rules.manifest.complexity.as_ref();
        target.map_or(String::new(), |target| format!(" The target is {target}."))
    }

    /// Times ever larger inputs. Code that counts on the limits may fail on one, which ends the series.
    fn largest_quick_span<'l>(&mut self, large: &'l Large) -> Result<Option<(Span<'l>, Duration)>> {
        let mut reached = None;
        for (at, args) in large.twins.iter().chain([&large.args]).enumerate() {
            let Some(took) = time(self.learner, args, PAST_LIMITS_LIMIT)? else {
                break;
            };
            let Some((last, before)) = reached.replace((at, took)) else {
                continue;
            };
            let is_close = Span::of(large, 0, at).size_growth() < LEAST_SPAN;
            let is_steep = took.div_duration_f64(before) > STEEP * Span::of(large, last, at).work();
            if took
                > if is_close || is_steep {
                    BEARABLE
                } else {
                    QUICK
                }
            {
                break;
            }
        }
        Ok(reached.filter(|(top, _)| *top > 0).map(|(top, took)| {
            let is_wide = |&from: &usize| Span::of(large, from, top).work() >= WANTED_SPAN;
            (
                Span::of(large, (0..top).rfind(is_wide).unwrap_or(0), top),
                took,
            )
        }))
    }

    fn slowness(&mut self, span: &Span, took: Duration) -> Result<Option<String>> {
        let fitting = EXCESS_BY_SPAN.iter().find(|it| span.size_growth() < it.0);
        let least_excess = fitting.map_or(f64::INFINITY, |it| it.1);
        let (mut times, mut spent, mut expected) = (Times::after(took), took, span.work());
        for round in 0..ROUNDS {
            if times.full < self.limits.noise {
                return Ok(None);
            }
            times.add(self.learner, span, round > 0)?;
            let excess = times.factor() / expected;
            // The twin's first times may be too long, from code that was not yet compiled.
            if excess < least_excess / if round < 2 { 2.0 } else { 1.0 } {
                return Ok(None);
            }
            if round == 0 && span.large.work.is_empty() {
                expected = expected.max(self.reference_growth(span)?);
            }
            spent += times.full * u32::from(round > 0);
            if spent > ENOUGH_TIME {
                break;
            }
        }
        let is_slow = times.factor() / expected >= least_excess && times.full >= self.limits.noise;
        let is_slow = is_slow && self.answers_rightly(span)?;
        Ok(is_slow.then(|| self.explanation(span, times.factor(), expected)))
    }

    /// Where a drill does not state its work, that may grow faster than its input.
    fn reference_growth(&mut self, span: &Span) -> Result<f64> {
        let mut times = Times::after(Duration::MAX);
        for _ in 0..2 {
            times.add(self.reference, span, true)?;
        }
        Ok(times.factor())
    }

    /// Past the limits, code may go astray, and its time there says nothing of legal inputs.
    fn answers_rightly(&mut self, span: &Span) -> Result<bool> {
        if span.large.purpose != Purpose::Measuring {
            return Ok(true);
        }
        let question = reference_question(span.full);
        match (
            self.reference.ask_one(&question)?,
            self.learner.ask_one(&question)?,
        ) {
            (Ok(expected), Ok(got)) => Ok(self.rules.accepts(span.full, &expected, &got)?.is_ok()),
            _ => Ok(false),
        }
    }

    fn explanation(&self, span: &Span, grew: f64, expected: f64) -> String {
        let name = &span.large.name;
        let measured = format!(
            "From a smaller input to \"{name}\", it grew {grew:.0}-fold, and should grow about \
             {expected:.0}-fold."
        );
        let manifest = self.rules.manifest;
        let target = manifest.complexity.as_deref().unwrap_or_default();
        // A class's target is for one call, and its input grows with the number of calls.
        let (time, calls) = match manifest.signature {
            Signature::Class(_) => ("time for each call", span.input_growth()),
            _ => ("time", 1.0),
        };
        let in_n = in_terms_of_n(target);
        let base = match in_n {
            Some(_) => span.n_growth().unwrap_or(span.input_growth()),
            None => span.input_growth(),
        };
        let power = |factor: f64| (factor / calls).log(base).round().max(0.0);
        let place = (power(grew) - 1.0).max(power(expected)) as usize;
        let rate = match in_n {
            // Too narrow a span shows no power.
            _ if base < 4.0 => None,
            Some(_) => ["n", "n²", "n³"].get(place),
            None => ["the input's size", "the square of the input's size"].get(place),
        };
        let rate = rate.map_or("too fast".to_owned(), |rate| format!("as {rate}"));
        let target = in_n
            .filter(|it| *it != "1")
            .or(Some(target).filter(|it| !it.is_empty()));
        let target = target.map_or(String::new(), |it| format!("; the target is {it}"));
        format!("Right, but slow: your {time} grew {rate}{target}. {measured}")
    }
}

impl<'a> Span<'a> {
    fn of(large: &'a Large, from: usize, to: usize) -> Self {
        let input = |at: usize| large.twins.get(at).unwrap_or(&large.args);
        Self {
            large,
            twin: input(from),
            full: input(to),
            from,
            to,
        }
    }

    fn input_growth(&self) -> f64 {
        self.full.as_str().len() as f64 / self.twin.as_str().len() as f64
    }

    fn n_growth(&self) -> Option<f64> {
        let size = |at| Some(*self.large.sizes.get(at)? as f64);
        Some(size(self.to)? / size(self.from)?.max(1.0))
    }

    fn size_growth(&self) -> f64 {
        self.input_growth().max(self.n_growth().unwrap_or(1.0))
    }

    /// How much the time of the target algorithm grows.
    fn work(&self) -> f64 {
        match &self.large.work[..] {
            [] => self.size_growth(),
            stated => stated[self.to] / stated[self.from],
        }
    }
}

impl Times {
    fn after(full: Duration) -> Self {
        let twin = Duration::MAX;
        Self { twin, full }
    }

    /// Times the twin a few times more, and perhaps the full input once more.
    fn add(&mut self, code: &mut dyn Answerer, span: &Span, with_full: bool) -> Result<()> {
        if with_full {
            let took = time(code, span.full, LARGE_LIMIT)?;
            self.full = self.full.min(took.unwrap_or(Duration::MAX));
        }
        for _ in 0..3 {
            let took = time(code, span.twin, LARGE_LIMIT)?;
            self.twin = self.twin.min(took.unwrap_or(Duration::MAX));
            if self.twin > QUICK {
                break;
            }
        }
        Ok(())
    }

    fn factor(self) -> f64 {
        // Reading the clock takes about this long.
        const SHORTEST: f64 = 1e-7;
        self.full.as_secs_f64() / self.twin.as_secs_f64().max(SHORTEST)
    }
}

/// `None` if there is no answer.
fn time(code: &mut dyn Answerer, args: &Json, limit: Duration) -> Result<Option<Duration>> {
    let args = args.clone();
    let (reply, took) = code.time(&Question { args, limit })?;
    Ok(reply.is_ok().then_some(took))
}

/// The `log n` of `O(log n) time`, unless the target has another variable.
fn in_terms_of_n(target: &str) -> Option<&str> {
    let (inner, _) = target.split_once("O(")?.1.split_once(')')?;
    let mut words = inner.split(|it: char| !it.is_alphabetic());
    words
        .all(|word| ["", "n", "log"].contains(&word))
        .then_some(inner)
}
