//! Grades one old solution, and tells a wrong one from one that etude could not run as it was meant.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::mem::discriminant;

use anyhow::Result;

use super::report::{FileReport, Status};
use super::solution::{Candidate, Evidence, Solution, lacks_functions};
use crate::drill::Json;
use crate::grade::{self, Scope, Submission};
use crate::judge::{GradeReport, TestSuite, Verdict};
use crate::lang::{self, Source, Toolchains, adapt};

/// It is fixed, so that a dry run and a second import give the same verdicts.
const SEED: u64 = 1;

/// Keeps the cases and the verdicts of the files that it has graded.
pub struct Grader<'a> {
    tools: &'a Toolchains,
    /// By drill, and by whether they are only its examples.
    suites: HashMap<(String, bool), TestSuite>,
    /// The passes, by drill, language and code, since folders are full of copies. A failure is not
    /// kept, since its message names its file.
    known: HashMap<(String, &'static str, String), Outcome>,
}

#[derive(Clone)]
struct Outcome {
    status: Status,
    report: GradeReport,
}

impl<'a> Grader<'a> {
    pub fn new(tools: &'a Toolchains) -> Self {
        Self {
            tools,
            suites: HashMap::new(),
            known: HashMap::new(),
        }
    }

    pub fn grade(&mut self, solution: &Solution) -> FileReport {
        let file = |status, message: &str| FileReport::new(&solution.path, status, message);
        let first = &solution.candidates[0];
        match self.best_fit(solution) {
            Ok(Some((candidate, Outcome { status, report }))) => {
                let adapter = solution.language.adapter();
                let is_sure = status != Status::NotGraded
                    || (report.verdict == Verdict::CompileError
                        && adapter.is_syntax_error(&solution.code, &report.message));
                FileReport {
                    verdict: is_sure.then_some(report.verdict),
                    failure: report.failure.filter(|_| is_sure),
                    mistake: report.mistake.filter(|_| is_sure),
                    broken_rule: report.broken_rule,
                    ..file(status, &report.message).at(&candidate.drill.id)
                }
            }
            Ok(None) if solution.evidence == Evidence::Name => {
                file(Status::NotGraded, &lacks_functions(first.drill)).at(&first.drill.id)
            }
            Ok(None) => {
                let (name, id) = (&first.signature.functions()[0].name, &first.drill.id);
                let why = format!("its `{name}` does not pass {id}, and may solve another problem");
                file(Status::Unmatched, &why)
            }
            Err(error) if solution.evidence == Evidence::Function => {
                file(Status::NotGraded, &format!("{error:#}"))
            }
            Err(error) => file(Status::NotGraded, &format!("{error:#}")).at(&first.drill.id),
        }
    }

    /// The problem that it solves or, failing that, the only one that it can be meant for.
    fn best_fit<'s, 'd>(
        &mut self,
        solution: &'s Solution<'d>,
    ) -> Result<Option<(&'s Candidate<'d>, Outcome)>> {
        let mut failed = None;
        for candidate in &solution.candidates {
            if solution.evidence != Evidence::Both {
                let examples = self.try_versions(solution, candidate, Scope::Examples)?;
                let is_partly_right = examples.status == Status::Wrong
                    && examples.report.passed > 0
                    && solution.evidence == Evidence::Function
                    && !solution.may_be_for_another_problem();
                if examples.status != Status::Passed && !is_partly_right {
                    continue;
                }
            }
            let language = solution.language.about().name;
            let key = (candidate.drill.id.clone(), language, solution.code.clone());
            let outcome = match self.known.get(&key) {
                Some(known) => known.clone(),
                None => self.try_versions(solution, candidate, Scope::Everything)?,
            };
            if outcome.report.verdict == Verdict::Pass {
                self.known.insert(key, outcome.clone());
                return Ok(Some((candidate, outcome)));
            }
            failed = Some((candidate, outcome));
        }
        Ok(failed.filter(|_| !solution.may_be_for_another_problem()))
    }

    /// The best of the file's definitions. It is wrong only if all of them are.
    fn try_versions(
        &mut self,
        solution: &Solution,
        candidate: &Candidate,
        scope: Scope,
    ) -> Result<Outcome> {
        let mut outcomes = Vec::new();
        for version in adapt::versions(solution.language, &solution.code, &candidate.signature) {
            let outcome = self.try_readings(solution, candidate, &version, scope)?;
            if outcome.status == Status::Passed {
                return Ok(outcome);
            }
            outcomes.push(outcome);
        }
        outcomes.sort_by_key(|it| (it.status != Status::Slow, it.status != Status::NotGraded));
        Ok(outcomes.swap_remove(0))
    }

    /// Any reading may pass. A failure is certain only if the likeliest one fails beyond doubt, and
    /// so does the one that gets furthest.
    fn try_readings(
        &mut self,
        solution: &Solution,
        candidate: &Candidate,
        version: &str,
        scope: Scope,
    ) -> Result<Outcome> {
        let (mut outcomes, tools) = (Vec::new(), self.tools);
        for text in adapt::readings(solution.language, version, &candidate.signature) {
            let source = Source {
                language: solution.language,
                path: &solution.path,
                text: &text,
            };
            let run = |tools: &Toolchains| self.run(source, candidate, scope, tools);
            let report = grade::as_leetcode_would(source, tools, run)?;
            let outcome = Outcome::of(solution, candidate, report);
            if outcome.status == Status::Passed {
                return Ok(outcome);
            }
            outcomes.push(outcome);
        }
        if outcomes[0].status == Status::Wrong {
            outcomes.sort_by_key(|it| Reverse(it.report.passed));
        }
        outcomes.sort_by_key(|it| it.status != Status::Slow);
        Ok(outcomes.swap_remove(0))
    }

    fn run(
        &mut self,
        source: Source,
        Candidate {
            drill, signature, ..
        }: &Candidate,
        scope: Scope,
        tools: &Toolchains,
    ) -> Result<GradeReport> {
        let mut learner = match lang::build(source, signature, tools)? {
            Ok(learner) => learner,
            Err(message) => return Ok(GradeReport::compile_error(message, 0)),
        };
        learner.start()?;
        let key = (drill.id.clone(), matches!(scope, Scope::Examples));
        let suite = match self.suites.entry(key) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(grade::suite(drill, SEED, scope, tools)?),
        };
        let submission = Submission {
            drill,
            source,
            seed: SEED,
            scope,
        };
        let suite = grade::with_literals(suite.clone(), submission, tools)?;
        grade::with_judge(drill, source, &mut learner, scope, tools, |judge| {
            judge.judge(&suite)
        })
    }
}

impl Outcome {
    fn of(solution: &Solution, candidate: &Candidate, mut report: GradeReport) -> Self {
        let (language, code) = (solution.language, &solution.code);
        let answered_any = report.passed > 0;
        let gives_another_type = report.failure.as_ref().is_some_and(|failure| {
            let kind = |json: &Json| discriminant(&json.value());
            (failure.got.as_ref()).is_none_or(|got| kind(got) != kind(&failure.expected))
        });
        let status = match report.verdict {
            Verdict::Pass if report.slow => Status::Slow,
            Verdict::Pass => Status::Passed,
            _ if adapt::lacks_intervals(language, code, &candidate.signature) => {
                report.message =
                    "it takes `Interval` objects, and the drill gives pairs".to_owned();
                Status::NotGraded
            }
            Verdict::CompileError => Status::NotGraded,
            Verdict::RuntimeError
                if (language.adapter()).is_doubtful_crash(code, &report.message, answered_any) =>
            {
                Status::NotGraded
            }
            // It may print its answer, or be written to another signature.
            Verdict::WrongAnswer if !answered_any && gives_another_type => {
                report.message = "it never returns the type that the drill asks for".to_owned();
                Status::NotGraded
            }
            _ => Status::Wrong,
        };
        Self { status, report }
    }
}
