//! Grades the open attempt, in three steps so that the slow one can run on another thread.

use anyhow::{Context, Result};

use super::close::Ending;
use super::help::refuse_unjudged;
use super::{ActiveAttempt, ClosedAttempt, Practice, scratch};
use crate::drill::Json;
use crate::grade::{self, Scope, Submission};
use crate::judge::{Failure, GradeReport, OnProgress, PastFailures, Verdict};
use crate::lang::Toolchains;
use crate::record::{FailedCase, MistakeExample, Moment};
use crate::store::AttemptState;

/// How far back to look for cases that broke the code, and how many to try again.
const EARLIER_ATTEMPTS: u32 = 200;
const EARLIER_CASES: usize = 32;
const WITHHELD_CASES: usize = 4;
/// Longer code and cases are not kept as an example of a mistake, so that records stay small.
const MAX_EXAMPLE_CODE_BYTES: usize = 16 << 10;
const MAX_EXAMPLE_CASE_BYTES: usize = 1 << 10;

/// What failing a hidden case costs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CheckCost {
    /// Nothing, and the case is not shown. An editor may save half-written code by itself.
    Free,
    /// A failed check, and the case is shown. The learner asked for the check.
    Counts,
}

/// The code as it was at one moment, ready to grade.
pub struct Check<'a> {
    pub open: ActiveAttempt<'a>,
    pub seed: u64,
    cost: CheckCost,
    earlier: Vec<Json>,
}

/// A check that has been graded and recorded.
pub struct RecordedCheck<'a> {
    /// The attempt as it stands after this check.
    pub open: ActiveAttempt<'a>,
    pub seed: u64,
    pub report: GradeReport,
    /// Whether it counted as a failed check.
    pub counted: bool,
    /// Whether only a hidden case failed, and `report` leaves it out.
    pub withheld: bool,
    /// The closed attempt, if the check passed.
    pub closed: Option<ClosedAttempt<'a>>,
}

impl CheckCost {
    fn withholds(self, failure: &Failure) -> bool {
        failure.hidden && self == Self::Free
    }
}

impl Check<'_> {
    /// Runs every case. It holds no lock and records nothing. `on_progress` gets only what this check
    /// may show.
    pub fn grade(&self, tools: &Toolchains, on_progress: OnProgress) -> Result<GradeReport> {
        self.grade_on(Scope::Attempt(self.past_failures()), tools, &|report| {
            if !report
                .failure
                .as_ref()
                .is_some_and(|it| self.cost.withholds(it))
            {
                on_progress(report);
            }
        })
    }

    /// Runs the examples and the learner's own inputs. The report must not go to `finish_check`,
    /// which would take a pass as final.
    pub fn grade_examples(&self, tools: &Toolchains) -> Result<GradeReport> {
        let own_only = PastFailures {
            own: &self.open.state.own_inputs,
            ..PastFailures::default()
        };
        self.grade_on(Scope::Visible(own_only), tools, &|_| ())
    }

    /// Runs one input. Nor must this report go to `finish_check`.
    pub fn run(&self, args: &Json, tools: &Toolchains) -> Result<GradeReport> {
        self.grade_on(Scope::Input(args), tools, &|_| ())
    }

    pub(super) fn past_failures(&self) -> PastFailures<'_> {
        PastFailures {
            seen: &self.open.state.failed_cases,
            earlier: &self.earlier,
            own: &self.open.state.own_inputs,
        }
    }

    pub(super) fn grade_on(
        &self,
        scope: Scope,
        tools: &Toolchains,
        on_progress: OnProgress,
    ) -> Result<GradeReport> {
        let submission = Submission {
            drill: self.open.drill,
            source: self.open.source(),
            seed: self.seed,
            scope,
        };
        let mut report = grade::grade(submission, tools, on_progress)?;
        if self.open.state.interview {
            (report.pattern, report.remarks) = (None, Vec::new());
        }
        Ok(report)
    }
}

impl<'a> Practice<'a> {
    /// Reads the scratch file and saves its code.
    pub fn begin_check(&self, cost: CheckCost, now: Moment) -> Result<Check<'a>> {
        let open = self.update_current(now, |open| {
            refuse_unjudged(open.drill, "nothing to check it against")?;
            let code = scratch::read(&open.path)?.with_context(|| {
                format!(
                    "the scratch file {} is gone or empty; `etude next`, or `e` on the practice \
                     screen, writes it again with your code as last seen",
                    open.path.display()
                )
            })?;
            self.accept_code(open, code, now)
        })?;
        let mut earlier = Vec::new();
        let attempts = self
            .store
            .latest_attempts(&open.drill.id, EARLIER_ATTEMPTS)?;
        let failed = attempts.into_iter().flat_map(|it| it.failed_cases);
        for case in open.state.withheld_cases.iter().cloned().chain(failed) {
            if earlier.len() < EARLIER_CASES && !open.state.failed_cases.contains(&case) {
                add_once(&mut earlier, case);
            }
        }
        Ok(Check {
            // Guided work is not rated, so there is no reason to keep a case from it.
            cost: if open.state.guided {
                CheckCost::Counts
            } else {
                cost
            },
            open,
            seed: grade::fresh_seed(),
            earlier,
        })
    }

    /// Records what grading found. A pass closes the attempt.
    pub fn finish_check(
        &self,
        check: Check<'a>,
        report: GradeReport,
        now: Moment,
    ) -> Result<RecordedCheck<'a>> {
        let mut checked = RecordedCheck {
            open: check.open,
            seed: check.seed,
            report,
            counted: false,
            withheld: false,
            closed: None,
        };
        self.store.write(|| {
            let graded = checked.open.state.clone();
            let latest = self.store.open_attempt_at(&graded.drill)?;
            let Some(state) = latest.filter(|state| state.token == graded.token) else {
                self.add_notice(
                    "the attempt was closed meanwhile, so this check was not recorded".into(),
                );
                return Ok(());
            };
            if checked.report.verdict != Verdict::Pass {
                checked.open.state = state;
                checked.record_failure(&graded.code, check.cost);
                checked.keep_mistake_example(&graded);
                return self.store.update_open_attempt(&checked.open.state);
            }
            // What passed is what was read, even if the learner has typed on since.
            checked.open.state = AttemptState {
                code: graded.code,
                language: graded.language,
                milliseconds: graded.milliseconds,
                ..state
            };
            let ending = Ending::Passed(&checked.report);
            checked.closed = Some(self.close(&mut checked.open, ending, now)?);
            Ok(())
        })?;
        if checked.closed.is_some() {
            self.sync_and_back_up(now);
        }
        Ok(checked)
    }
}

impl RecordedCheck<'_> {
    fn record_failure(&mut self, code: &str, cost: CheckCost) {
        let (state, report) = (&mut self.open.state, &mut self.report);
        if let Some(failure) = report.failure.take_if(|it| cost.withholds(it)) {
            // It is tried again, so that a check of the same code cannot pass on a luckier seed.
            state.withheld_cases.retain(|case| *case != failure.args);
            state.withheld_cases.insert(0, failure.args);
            state.withheld_cases.truncate(WITHHELD_CASES);
            // A pattern such as "only when the list is empty" would give the case away.
            (report.message, report.pattern) = (String::new(), None);
            self.withheld = true;
        }
        if let Some(failure) = &report.failure {
            state.last_failure = Some(failure.args.clone());
            if failure.hidden {
                // Code that fails by chance, or by state left over, may fail a new case each time.
                self.counted = !state.guided && state.failed_code.as_deref() != Some(code);
                state.failed_checks += u32::from(self.counted);
                state.failed_code = Some(code.to_owned());
                add_once(&mut state.failed_cases, failure.args.clone());
            }
        }
        match report.mistake.clone() {
            // In a mock interview this is a submission, which counts whatever case it fails.
            Some(mistake) if self.counted || state.interview => {
                add_once(&mut state.mistakes, mistake)
            }
            Some(mistake) => state.unrecorded_mistake = Some((mistake, code.to_owned())),
            None => {}
        }
    }

    /// Keeps the latest code that has the named mistake, and the smallest case shown for it.
    fn keep_mistake_example(&mut self, graded: &AttemptState) {
        let Some(mistake) = self.report.mistake.clone() else {
            return;
        };
        let signature = &self.open.drill.manifest().signature;
        let code = scratch::learner_code(&graded.code, signature, self.open.language);
        let size = |it: &FailedCase| {
            let values = [&it.args, &it.expected].into_iter().chain(&it.got);
            values.map(|value| value.as_str().len()).sum::<usize>()
        };
        let shown = self.report.failure.as_ref().map(|failure| FailedCase {
            args: failure.args.clone(),
            expected: failure.expected.clone(),
            got: failure.got.clone(),
        });
        let examples = &mut self.open.state.mistake_examples;
        let earlier = examples.extract_if(.., |it| it.mistake == mistake).next();
        let cases = shown.into_iter().chain(earlier.and_then(|it| it.case));
        let case = cases
            .filter(|it| size(it) <= MAX_EXAMPLE_CASE_BYTES)
            .min_by_key(size);
        if code.len() <= MAX_EXAMPLE_CODE_BYTES {
            examples.push(MistakeExample {
                mistake,
                language: graded.language.clone(),
                code,
                case,
            });
        }
    }
}

fn add_once<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}
