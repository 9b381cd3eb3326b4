//! Grades a solution: runs the cases, picks the failure to show, and writes the report.

use anyhow::{Context, Result};

use super::context::{Judge, OnProgress};
use super::diagnose::slow_mistake;
use super::report::{CaseRun, Failure, GradeReport, Verdict};
use super::run::{CaseResult, Results, Until};
use super::suite::{Case, Origin, TestSuite};
use crate::process::{Explained, FaultKind};

/// Code that has printed this many bytes when its time is up is taken to print without end.
const ENDLESS_OUTPUT: usize = 4 << 10;

/// A visible case with more bytes of JSON than this is too large to debug on. A smaller one is shown
/// in its place, and does not count as a hidden case revealed.
const LARGEST_TO_DEBUG: usize = 120;

const STATE_LEAKS: &str = "This case passes when it runs alone, so state leaks between calls. Look for \
a global, a static, a class attribute or a default argument that is never reset, or for memory \
that is read before it is written.";

/// A failing case that was run again in a fresh process.
struct Confirmed {
    case: Case,
    result: CaseResult,
    explained: Explained,
}

impl Judge<'_> {
    pub fn judge(&mut self, suite: &TestSuite) -> Result<GradeReport> {
        self.judge_in_parts(suite, &|| Ok(suite), &|_| ())
    }

    /// `rest` gives the cases that take longer to make, and is called only if they are needed. It may
    /// give `first` itself.
    pub fn judge_in_parts<'p>(
        &mut self,
        first: &'p TestSuite,
        rest: &dyn Fn() -> Result<&'p TestSuite>,
        on_progress: OnProgress,
    ) -> Result<GradeReport> {
        let source = self.rules.cases;
        let is_required = |case: &&Case| source.is_published(&case.args);
        let (mut small, unpublished): (Vec<_>, Vec<_>) = first.small.iter().partition(is_required);
        let mut results = Results::default();
        self.run_small(&small, Until::EnoughFailures, &mut results)?;
        if !results.only_hit_limits() {
            return self.report_failure(&small, results, on_progress);
        }
        let rest = rest()?;
        if !std::ptr::eq(first, rest) && !results.has_failed() {
            small.extend(rest.small.iter().filter(is_required));
            self.run_small(&small, Until::EnoughFailures, &mut results)?;
        }
        self.run_large(&rest.large, &mut results)?;
        if results.has_failed() {
            return self.report_failure(&small, results, on_progress);
        }
        let mut report = counted(&results);
        let Some(code) = self.code.clone() else {
            return Ok(report);
        };
        self.check_round_trip(&small, &mut report)?;
        self.check_relinking(&small, &code, &mut report)?;
        if report.verdict == Verdict::Pass {
            on_progress(&report);
            self.measure_growth(&results.times, &rest.past_limits, &mut report)?;
            self.check_rules(&code, &small, rest, &mut report)?;
            report
                .remarks
                .extend(self.remark_on_unpublished(&unpublished)?);
        }
        Ok(report)
    }

    fn report_failure<'p>(
        &mut self,
        small: &[&'p Case],
        mut results: Results<'p>,
        on_progress: OnProgress,
    ) -> Result<GradeReport> {
        let mut report = counted(&results);
        let (first_case, first) = (results.failures().next().cloned()).context("no case failed")?;
        if let Err(fault) = &first.reply
            && fault.kind == FaultKind::Rejected
        {
            return Ok(GradeReport::compile_error(
                fault.message.clone(),
                small.len(),
            ));
        }

        let hidden = first_case.origin != Origin::Visible;
        let examples =
            &results.small[..self.rules.manifest.examples.len().min(results.small.len())];
        let passes_examples = examples.iter().all(|(_, result)| result.right);
        let is_too_large = passes_examples && first_case.size() > LARGEST_TO_DEBUG;
        let visible_only = self.visible_first && !hidden && !is_too_large;
        let confirmed = self.smallest_failure(&results, &first, visible_only)?;
        let only_limits = results.only_hit_limits();
        // Code that cannot answer the examples is stuck, not slow.
        let is_merely_slow = only_limits && passes_examples;
        let mut too_slow = slow_mistake(&results.too_slow).filter(|_| is_merely_slow);
        if is_merely_slow && too_slow.is_none() {
            let mut measured = report.clone();
            self.measure_growth(&results.times, &[], &mut measured)?;
            too_slow = measured.mistake;
        }
        let run = confirmed.to_run();
        (report.verdict, report.message) = (run.verdict, run.message.clone());
        if only_limits && (too_slow.is_some() || first_case.origin == Origin::Large) {
            report.message = format!(
                "{}\n{}",
                report.message,
                self.target_sentence().trim_start()
            );
        }
        report.failure = Some(Failure {
            name: confirmed.case.name.clone(),
            hidden,
            ..run.as_failure()
        });
        on_progress(&report);
        report.remarks = self.remarks(&run)?;
        // A slip such as a shared row can imitate a mistake that the learner has not made.
        let must_fit_exactly = !report.remarks.is_empty();
        report.mistake = self.diagnose(&results, must_fit_exactly)?.or(too_slow);
        // Where state leaks, the inputs are not what the failures share.
        if report.mistake.is_none() && !report.message.contains(STATE_LEAKS) {
            self.run_small(small, Until::TheEnd, &mut results)?;
            let GradeReport { passed, total, .. } = counted(&results);
            (report.passed, report.total) = (passed, total);
            report.pattern = self.pattern(&results, (&confirmed.case, &confirmed.result))?;
        }
        Ok(report)
    }

    /// The report on this case alone.
    pub fn judge_one(&mut self, case: &Case) -> Result<GradeReport> {
        let run = self.run_case(case)?;
        let mut report = GradeReport::of_run(run.clone());
        if report.failure.is_some() {
            report.remarks = self.remarks(&run)?;
        }
        Ok(report)
    }

    /// Runs one case in a fresh process, with its prints.
    pub fn run_case(&mut self, case: &Case) -> Result<CaseRun> {
        let limit = self.scaled_limit(case)?;
        let explained = self.learner.explain(&case.question(limit))?;
        let confirmed = Confirmed {
            case: case.clone(),
            result: CaseResult::of(self.rules, case, explained.reply.clone())?,
            explained,
        };
        Ok(confirmed.to_run())
    }

    /// The smallest case that fails like `first` and still does so in a fresh process.
    fn smallest_failure(
        &mut self,
        results: &Results,
        first: &CaseResult,
        visible_only: bool,
    ) -> Result<Confirmed> {
        let mut alike: Vec<_> = results
            .failures()
            .filter(|(case, _)| !visible_only || case.origin == Origin::Visible)
            .filter(|(_, result)| result.fails_like(first))
            .collect();
        let (original_case, original) = alike[0];
        alike.sort_by_key(|(case, _)| case.size());
        let known = (alike[0].0.clone(), alike[0].1.clone());
        let shrunk = self.shrink(&alike)?;
        // At equal size, a case with a name says more.
        let (case, result) = shrunk
            .filter(|(case, _)| (case.size(), known.0.name.is_some()) <= (known.0.size(), false))
            .unwrap_or(known);

        // Confirming a hang takes the whole time limit, which is too long to wait for a large case.
        let affordable =
            !result.had_brief_limit || self.limits.limit(&case) == self.limits.small_limit;
        if case.args != original_case.args && affordable {
            // Filling the memory a second time would take too long, so the first result stands in.
            let filled_memory = original.fault() == Some(FaultKind::MemoryLimit);
            let result = if filled_memory {
                original.clone()
            } else {
                result
            };
            let confirmed = self.confirm(case, result)?;
            if !confirmed.result.right {
                return Ok(confirmed);
            }
        }
        let mut confirmed = self.confirm((*original_case).clone(), original.clone())?;
        if confirmed.result.right {
            confirmed.result = original.clone();
            match &mut confirmed.result.reply {
                // Code that draws at random need not fail twice on one case.
                _ if self.rules.manifest.random => {}
                Ok(_) => confirmed.result.objection = STATE_LEAKS.to_owned(),
                Err(fault) if fault.is_limit() => {}
                Err(fault) => fault.message = format!("{}\n{STATE_LEAKS}", fault.message),
            }
        }
        Ok(confirmed)
    }

    fn confirm(&mut self, case: Case, before: CaseResult) -> Result<Confirmed> {
        let proven_to_hang = before.hit_a_limit() && !before.had_brief_limit;
        let limit = match proven_to_hang {
            // This run only collects the prints and the line where it is stuck.
            true => self.limits.small_limit / 4,
            false => self.scaled_limit(&case)?,
        };
        let explained = match before.hit_a_limit() {
            true => self.learner.explain(&case.question(limit))?,
            false => self.learner.confirm(&case.question(limit))?,
        };
        let mut result = CaseResult::of(self.rules, &case, explained.reply.clone())?;
        if let (Err(now), Err(then)) = (&mut result.reply, &before.reply)
            && proven_to_hang
            && now.is_limit()
        {
            let place = now.message.find('\n').map_or("", |at| &now.message[at..]);
            (now.kind, now.message) = (then.kind, format!("{}{place}", then.message));
        } else if result.hit_a_limit() && !before.hit_a_limit() {
            // Only the prints or the extra checks of this run made it slow.
            result = before;
        }
        Ok(Confirmed {
            case,
            result,
            explained,
        })
    }
}

/// A pass, with the counts of these results.
fn counted(results: &Results) -> GradeReport {
    GradeReport {
        passed: results.all().filter(|(_, result)| result.right).count(),
        ..GradeReport::new(Verdict::Pass, results.all().count())
    }
}

impl Confirmed {
    fn to_run(&self) -> CaseRun {
        CaseRun {
            args: self.case.args.clone(),
            expected: self.case.expected.clone(),
            got: self.result.reply.clone().ok(),
            verdict: self.verdict(),
            output: self.explained.output.clone(),
            message: match &self.result.reply {
                Ok(_) => self.result.objection.clone(),
                Err(fault) => fault.message.clone(),
            },
            fault: self.result.fault(),
        }
    }

    fn verdict(&self) -> Verdict {
        let endless =
            self.explained.bytes_printed > ENDLESS_OUTPUT && self.case.origin != Origin::Large;
        match self.result.fault() {
            None if self.result.right => Verdict::Pass,
            None | Some(FaultKind::Invalid) => Verdict::WrongAnswer,
            Some(FaultKind::Rejected) => Verdict::CompileError,
            Some(FaultKind::Error | FaultKind::StackOverflow) => Verdict::RuntimeError,
            Some(FaultKind::TimeLimit) if endless => Verdict::OutputLimit,
            Some(FaultKind::TimeLimit) => Verdict::TimeLimit,
            Some(FaultKind::MemoryLimit) => Verdict::MemoryLimit,
        }
    }
}
