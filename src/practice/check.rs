//! Grades the open attempt, in three steps so that the slow one can run on another thread.

use anyhow::{Result, ensure};

use super::{ActiveAttempt, Closed, Practice};
use crate::drill::Json;
use crate::grade::{self, Scope, Submission};
use crate::judge::{GradeReport, PastFailures, Verdict};
use crate::lang::{Source, Toolchains};
use crate::record::{Moment, Outcome};
use crate::store::AttemptState;

/// How far back to look for cases that broke the code, and how many to try again.
const EARLIER_ATTEMPTS: u32 = 200;
const EARLIER_CASES: usize = 32;

/// The code as it was at one moment, ready to grade.
pub struct Check<'a> {
    pub open: ActiveAttempt<'a>,
    pub seed: u64,
    earlier: Vec<Json>,
}

pub struct Checked<'a> {
    /// With this check counted.
    pub open: ActiveAttempt<'a>,
    pub seed: u64,
    pub report: GradeReport,
    /// Whether it counted as a failed check.
    pub counted: bool,
    /// Set by a pass.
    pub closed: Option<Closed<'a>>,
}

impl Check<'_> {
    /// Runs every case. It holds no lock and records nothing.
    pub fn grade(&self, tools: &Toolchains) -> Result<GradeReport> {
        let past_failures = PastFailures {
            seen: &self.open.state.failed_cases,
            earlier: &self.earlier,
        };
        self.grade_on(Scope::Attempt(past_failures), tools)
    }

    /// Its report is not for `finish_check`.
    pub fn grade_examples(&self, tools: &Toolchains) -> Result<GradeReport> {
        self.grade_on(Scope::Examples, tools)
    }

    fn grade_on(&self, scope: Scope, tools: &Toolchains) -> Result<GradeReport> {
        let ActiveAttempt {
            drill,
            language,
            path,
            state,
        } = &self.open;
        let source = Source {
            language: *language,
            path,
            text: &state.code,
        };
        grade::grade(
            Submission {
                drill,
                source,
                seed: self.seed,
                scope,
            },
            tools,
        )
    }
}

impl<'a> Practice<'a> {
    /// Reads the scratch file and saves its code.
    pub fn begin_check(&self, now: Moment) -> Result<Check<'a>> {
        let open = self.change(now, |open| {
            ensure!(
                open.path.exists(),
                "the scratch file {} is gone; `etude next` writes it again, with your code as \
                 last seen",
                open.path.display()
            );
            open.take_code(grade::read_source(&open.path)?, now);
            Ok(())
        })?;
        let mut earlier = Vec::new();
        let attempts = self
            .store
            .latest_attempts(&open.drill.id, EARLIER_ATTEMPTS)?;
        for case in attempts
            .into_iter()
            .flat_map(|attempt| attempt.failed_cases)
        {
            if earlier.len() < EARLIER_CASES && !open.state.failed_cases.contains(&case) {
                add_once(&mut earlier, case);
            }
        }
        Ok(Check {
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
    ) -> Result<Checked<'a>> {
        let Check { open, seed, .. } = check;
        let mut checked = Checked {
            open,
            seed,
            report,
            counted: false,
            closed: None,
        };
        self.store.write(|| {
            let Checked {
                open,
                report,
                counted,
                closed,
                ..
            } = &mut checked;
            let latest = self.store.open_attempt_at(&open.drill.id)?;
            let Some(mut state) = latest.filter(|state| state.token == open.state.token) else {
                self.notice(
                    "the attempt was closed meanwhile, so this check was not recorded".into(),
                );
                return Ok(());
            };
            if let Some(mistake) = &report.mistake {
                add_once(&mut state.mistakes, mistake.clone());
            }
            if report.verdict == Verdict::Pass {
                // What passed is what was read, even if the learner has typed on since.
                open.state = AttemptState {
                    code: open.state.code.clone(),
                    language: open.state.language.clone(),
                    milliseconds: open.state.milliseconds,
                    ..state
                };
                *closed = Some(self.close(open, Outcome::Passed, report.slow, now)?);
                return Ok(());
            }
            if let Some(failure) = report.failure.as_ref().filter(|failure| failure.hidden) {
                // Code that fails by chance, or by state left over, may fail a new case each time.
                *counted = state.failed_code.as_ref() != Some(&open.state.code);
                state.failed_checks += u32::from(*counted);
                state.failed_code = Some(open.state.code.clone());
                add_once(&mut state.failed_cases, failure.args.clone());
            }
            if let Some(failure) = &report.failure {
                state.last_failure = Some(failure.args.clone());
            }
            self.store.update(&state)?;
            open.state = state;
            Ok(())
        })?;
        if checked.closed.is_some() {
            self.sync_and_back_up(now);
        }
        Ok(checked)
    }
}

fn add_once<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}
