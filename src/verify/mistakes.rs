//! Checks that every known mistake is caught and named, and that the snapshot of them is fresh.

use std::time::Duration;

use anyhow::Result;

use super::check::DrillCheck;
use crate::catalogue::WrongSolution;
use crate::grade;
use crate::judge::{
    self, Case, Likeness, MOST_ENDLESS, ShortReply, Snapshot, Verdict, has_endless, record,
};
use crate::process::Answerer;

/// A wrong solution must fail this many generated cases. It is then very unlikely to pass them all
/// under another seed.
const LEAST_FAILURES: usize = 6;
/// In doubt the judge marks nothing, so a busy machine can hide slowness from one try.
const TIMING_TRIES: usize = 3;
/// A wrong solution that takes this long on a small case is taken to hang.
const HANG_LIMIT: Duration = Duration::from_millis(100);

impl DrillCheck<'_> {
    pub(super) fn check_mistakes(&mut self) -> Result<()> {
        let (drill, rules) = (self.drill, self.rules);
        let solutions = drill.failing_solutions()?;
        let snapshot = match drill.is_built_in() {
            true => drill.snapshot()?,
            false => {
                let cases = self.suite.small.clone();
                grade::record_snapshot(drill, rules, cases, MOST_ENDLESS, self.tools)?
            }
        };
        if drill.is_built_in() && !self.check_snapshot_inputs(&snapshot, &solutions)? {
            return Ok(());
        }
        for (index, wrong) in solutions.iter().enumerate() {
            let is_first = index == 0 || solutions[index - 1].mistake.id != wrong.mistake.id;
            if is_first && drill.solution(wrong.language).is_none() {
                self.report(wrong, "its diff needs a model solution in its language");
            }
            if !drill.is_built_in() || self.runs(wrong.language) {
                let mut code = drill.build(wrong, self.tools)?;
                if drill.is_built_in() {
                    self.check_recording(wrong, &mut code, &snapshot)?;
                }
                self.check_failures(wrong, &mut code, is_first)?;
            }
            // A drill without a generator has too few cases to promise a name.
            if !self.generated_cases().is_empty() {
                let recording = snapshot.recording(&wrong.name);
                self.check_name(wrong, recording.map_or(&[], |it| &it.replies), &snapshot)?;
            }
        }
        for mistake in &rules.manifest.mistakes {
            if let Some(shown) = drill.in_python(mistake)? {
                let mut code = drill.build(&shown, self.tools)?;
                let replies = record(
                    &mut code,
                    rules,
                    &snapshot.cases,
                    &|_| HANG_LIMIT,
                    &has_endless(MOST_ENDLESS),
                )?;
                self.check_name(&shown, &replies, &snapshot)?;
            }
        }
        Ok(())
    }

    /// A slow solution has to answer the examples. If `is_timed`, the judge also has to name it.
    pub(super) fn check_slow_mistakes(&mut self, is_timed: bool) -> Result<()> {
        let (drill, manifest) = (self.drill, self.rules.manifest);
        let examples = &self.suite.small[..manifest.examples.len()];
        for mistake in manifest.mistakes.iter().filter(|it| it.is_slow()) {
            for slow in drill.wrong_solutions(mistake)? {
                if !self.runs(slow.language) {
                    continue;
                }
                let mut code = drill.build(&slow, self.tools)?;
                let about = slow.language.about();
                if self.count_failures(&mut code, examples, about.time_limits.small_limit)? > 0 {
                    self.report(
                        &slow,
                        "it fails an example, so it needs `args` that expose it",
                    );
                } else if is_timed {
                    let mut report = self.judge(slow.language, &slow.code, &mut code)?;
                    for _ in 1..TIMING_TRIES {
                        if report.mistake.is_none() {
                            report = self.judge(slow.language, &slow.code, &mut code)?;
                        }
                    }
                    let (verdict, name) = (report.verdict, report.mistake.as_deref());
                    if matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
                        self.report(
                            &slow,
                            &format!("it gets {verdict:?}, so it is not just slow"),
                        );
                    } else if let Some(other) = name.filter(|id| *id != mistake.id) {
                        self.report(&slow, &format!("it is taken for {other}"));
                    } else if name.is_none() {
                        self.report(&slow, "no large case shows it to be slow");
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether the snapshot has these solutions and no others, legal inputs and the right answers.
    fn check_snapshot_inputs(
        &mut self,
        snapshot: &Snapshot,
        solutions: &[WrongSolution],
    ) -> Result<bool> {
        let mut causes = Vec::new();
        for wrong in solutions {
            if snapshot.recording(&wrong.name).is_none() {
                causes.push(format!("it shows no failure of {}", wrong.name));
            }
        }
        for recording in &snapshot.recordings {
            if solutions.iter().all(|wrong| wrong.name != recording.name) {
                causes.push(format!("there is no {} any more", recording.name));
            }
        }
        let mut reference = self.drill.reference(self.tools)?;
        for Case { args, expected, .. } in &snapshot.cases {
            if let Err(broken) = self.rules.admits(args)? {
                causes.push(format!("{:.200} is illegal: {broken}", args.as_str()));
                continue;
            }
            let answer = judge::solve(&mut reference, args)?;
            if self.rules.accepts(args, &answer, expected)?.is_err() {
                causes.push(format!("its answer to {:.200} is wrong", args.as_str()));
            }
        }
        if let Some(cause) = causes.first() {
            self.report_stale(cause);
        }
        Ok(causes.is_empty())
    }

    fn check_recording(
        &mut self,
        wrong: &WrongSolution,
        code: &mut dyn Answerer,
        snapshot: &Snapshot,
    ) -> Result<()> {
        let recording = snapshot.recording(&wrong.name);
        let stored: &[ShortReply] = recording.map_or(&[], |it| &it.replies);
        let small_limit = wrong.language.about().time_limits.small_limit;
        // A stored answer gets ample time and a stored hang little, so that the speed of the machine
        // cannot make the snapshot stale.
        let limit = |at: usize| match stored[at] {
            ShortReply::Endless => small_limit / 20,
            _ => small_limit * 2,
        };
        let cases = &snapshot.cases[..stored.len()];
        let fresh = record(code, self.rules, cases, &limit, &has_endless(MOST_ENDLESS))?;
        for ((case, stored), fresh) in cases.iter().zip(stored).zip(&fresh) {
            if stored.likeness(fresh, case, self.rules)? != Likeness::Same {
                self.report_stale(&format!(
                    "on {:.200}, {} now gives `{:.200}`, and the snapshot has `{:.200}`",
                    case.args.as_str(),
                    wrong.name,
                    fresh.to_string(),
                    stored.to_string()
                ));
                break;
            }
        }
        Ok(())
    }

    fn check_failures(
        &mut self,
        wrong: &WrongSolution,
        code: &mut dyn Answerer,
        is_first: bool,
    ) -> Result<()> {
        let is_exposing = |case: &&Case| Some(&case.args) == wrong.mistake.args.as_ref();
        let exposing = self.suite.small.iter().find(is_exposing).cloned();
        if is_first && self.count_failures(code, exposing.as_slice(), HANG_LIMIT)? == 0 {
            self.report(wrong, "it needs `args` that expose it");
        }
        let generated = self.generated_cases();
        let failures = self.count_failures(code, generated, HANG_LIMIT)?;
        if failures < LEAST_FAILURES && !generated.is_empty() {
            let fault = format!("{failures} generated cases catch it, and {LEAST_FAILURES} must");
            self.report(wrong, &fault);
        }
        Ok(())
    }

    fn check_name(
        &mut self,
        wrong: &WrongSolution,
        replies: &[ShortReply],
        snapshot: &Snapshot,
    ) -> Result<()> {
        match snapshot.name_mistake(self.rules, replies)? {
            Some(id) if id == wrong.mistake.id => {}
            Some(id) => self.report(wrong, &format!("it is taken for {id}")),
            None => self.report(
                wrong,
                "it is not named; make it answer some cases rightly, and unlike any other mistake",
            ),
        }
        Ok(())
    }

    /// How many of these cases the code fails, counting no further than is needed.
    fn count_failures(
        &self,
        code: &mut dyn Answerer,
        cases: &[Case],
        limit: Duration,
    ) -> Result<usize> {
        let failures = |replies: &[ShortReply]| {
            let failed = replies.iter().filter(|reply| **reply != ShortReply::Right);
            failed.count()
        };
        let is_enough = |replies: &[ShortReply]| failures(replies) >= LEAST_FAILURES;
        let replies = record(code, self.rules, cases, &|_| limit, &is_enough)?;
        Ok(failures(&replies))
    }

    fn report(&mut self, wrong: &WrongSolution, fault: &str) {
        self.faults.push(format!("mistake {}: {fault}", wrong.name));
    }

    fn report_stale(&mut self, cause: &str) {
        let (topic, id) = (&self.drill.topic, &self.drill.id);
        self.faults.push(format!(
            "the snapshot of its mistakes is stale: {cause}; run `etude verify --update \
             drills/{topic}/{id}`"
        ));
    }
}
