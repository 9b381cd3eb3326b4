//! The judge against fakes: a drill that sums a list, and solutions that are closures.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::{
    Case, CodeFacts, GradeReport, Judge, MOST_ENDLESS, PastFailures, Recording, Rules, ShortReply,
    Snapshot, TestSuite, Verdict, has_endless, record,
};
use crate::drill::{CaseSource, Json, Manifest};
use crate::kit::prelude::*;
use crate::lang::TimeLimits;
use crate::process::{Answerer, Cost, Explained, Fault, FaultKind, Mode, Question, Reply};

const MANIFEST: &str = r#"
title = "Sum"
signature = "sum(nums: int[]) -> int"
par_minutes = 1
complexity = "O(n)"
statement = ""
examples = [{ args = "[1, 2, 0]", answer = "3" }]
"#;

struct Sum;

impl CaseSource for Sum {
    fn generated(&self) -> usize {
        300
    }

    fn generate(&self, draw: &mut Draw) -> Result<Json> {
        Ok(Json::of(&[draw.ints(1..=100, -99..=99)]))
    }

    fn large(&self, _: &mut Rng) -> Result<Vec<Large>> {
        let ones = Large::growing("ones", [100, 3200], |len| [vec![1; len]]);
        Ok(vec![ones.exposes("quadratic")])
    }

    fn valid(&self, args: &Json) -> Result<Validity> {
        let [nums]: [Vec<i32>; 1] = args.read()?;
        Ok(require(
            (1..=3200).contains(&nums.len()),
            "nums has 1 to 3200 values",
        ))
    }

    fn brute(&self, _: &Json) -> Result<Option<Json>> {
        Ok(None)
    }

    fn check(&self, _: &Json, _: &Json, _: &Json) -> Result<Option<Validity>> {
        Ok(None)
    }
}

/// Gets the list and the number of calls that this process has answered.
type Code = fn(&[i32], usize) -> i32;

struct Fake {
    code: Code,
    micros: fn(&[i32]) -> u64,
    calls: usize,
    spent: Duration,
}

impl Fake {
    fn new(code: Code) -> Self {
        Self::costing(code, |nums| nums.len() as u64)
    }

    fn costing(code: Code, micros: fn(&[i32]) -> u64) -> Self {
        let (calls, spent) = (0, Duration::ZERO);
        Self {
            code,
            micros,
            calls,
            spent,
        }
    }
}

impl Answerer for Fake {
    fn ask(
        &mut self,
        questions: &[Question],
        receive: &mut dyn FnMut(Reply) -> ControlFlow<()>,
    ) -> Result<()> {
        for question in questions {
            let (reply, _) = self.time(question)?;
            if reply.is_err() | receive(reply).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn time(&mut self, question: &Question) -> Result<(Reply, Duration)> {
        let (nums,): (Vec<i32>,) = question.args.read()?;
        let took = Duration::from_micros((self.micros)(&nums)).min(question.limit);
        self.spent += took;
        self.calls += 1;
        let reply = match took < question.limit {
            true => Ok(Json::of(&(self.code)(&nums, self.calls - 1))),
            false => Err(Fault::new(FaultKind::TimeLimit, "")),
        };
        Ok((reply, took))
    }

    fn ask_in(&mut self, mode: Mode, _: &[Question]) -> Result<Vec<(Reply, Cost)>> {
        panic!("the drill has no rule, so it needs no {mode:?}")
    }

    fn explain(&mut self, question: &Question) -> Result<Explained> {
        let (reply, took) = Self::costing(self.code, self.micros).time(question)?;
        self.spent += took;
        Ok(Explained {
            reply,
            output: String::new(),
            bytes_printed: 0,
        })
    }

    fn spent(&self) -> Duration {
        self.spent
    }
}

const RIGHT: Code = |nums, _| nums.iter().sum();
const SKIPS_LAST: Code = |nums, _| nums.iter().rev().skip(1).sum();
const DROPS_SIGNS: Code = |nums, _| nums.iter().map(|n| n.abs()).sum();
const STUCK_ON_ODD: fn(&[i32]) -> u64 = |nums| {
    if nums[nums.len() - 1] % 2 == 0 {
        1
    } else {
        u64::MAX
    }
};

/// The known mistakes, on the cases of another seed than the judge's.
fn snapshot(rules: Rules) -> Result<Snapshot> {
    let suite = TestSuite::first_part(rules, &mut Fake::new(RIGHT), 2, PastFailures::default())?;
    let known = [
        ("skips-last", Fake::new(SKIPS_LAST)),
        ("drops-signs", Fake::new(DROPS_SIGNS)),
        ("stuck-on-odd", Fake::costing(RIGHT, STUCK_ON_ODD)),
    ];
    let (cases, limit) = (suite.small, |_| Duration::from_secs(1));
    let mut recordings = Vec::new();
    for (id, mut code) in known {
        recordings.push(Recording {
            name: format!("{id}.py"),
            mistake: id.to_owned(),
            replies: record(&mut code, rules, &cases, &limit, &has_endless(MOST_ENDLESS))?,
        });
    }
    Ok(Snapshot { cases, recordings })
}

fn judge_seeing(learner: &mut Fake, seen: Option<&[Json]>) -> GradeReport {
    judge_stating(learner, seen, None)
}

/// With the `work` that the drill states for its large case.
fn judge_stating(learner: &mut Fake, seen: Option<&[Json]>, work: Option<u32>) -> GradeReport {
    let manifest: Manifest = toml::from_str(MANIFEST).unwrap();
    let rules = Rules {
        manifest: &manifest,
        cases: &Sum,
    };
    let past_failures = PastFailures {
        seen: seen.unwrap_or_default(),
        ..PastFailures::default()
    };
    let first = TestSuite::first_part(rules, &mut Fake::new(RIGHT), 1, past_failures).unwrap();
    let mut suite =
        first.followed_by(TestSuite::second_part(rules, &mut Fake::new(RIGHT), 1).unwrap());
    suite.large[0].given.work = work.map_or(Vec::new(), |times| vec![1.0, times.into()]);
    let snapshot = |_: &[&Case], _: &[ShortReply]| snapshot(rules)?.to_string().parse();
    let mut judge = Judge {
        rules,
        learner,
        limits: TimeLimits::NATIVE,
        notation: crate::drill::Notation::JSON,
        reference: &mut Fake::new(RIGHT),
        snapshot: Some(&snapshot),
        visible_first: seen.is_some(),
        code: Some(CodeFacts::default()),
    };
    judge.judge(&suite).unwrap()
}

fn judge(mut learner: Fake) -> GradeReport {
    judge_seeing(&mut learner, None)
}

fn failing_args(report: &GradeReport) -> &str {
    report.failure.as_ref().unwrap().args.as_str()
}

#[test]
fn right_code_passes_every_case() {
    let report = judge(Fake::new(RIGHT));
    assert_eq!((report.verdict, report.slow), (Verdict::Pass, false));
    assert_eq!((report.passed, report.total), (303, 303));
}

#[test]
fn a_fault_that_needs_a_long_list_is_shrunk_to_the_shortest() {
    let report = judge(Fake::new(|nums, _| nums.iter().take(12).sum()));
    assert_eq!(failing_args(&report), "[[0,0,0,0,0,0,0,0,0,0,0,0,1]]");
    assert_eq!(report.mistake, None);
}

#[test]
fn a_known_mistake_is_named_and_a_constant_or_a_blend_is_not() {
    let name = |code| judge(Fake::new(code)).mistake;
    assert_eq!(name(SKIPS_LAST).as_deref(), Some("skips-last"));
    assert_eq!(name(DROPS_SIGNS).as_deref(), Some("drops-signs"));
    assert_eq!(name(|_, _| 0), None);
    assert_eq!(
        name(|nums, _| DROPS_SIGNS(&nums[..nums.len() - 1], 0)),
        None
    );
}

#[test]
fn state_that_leaks_between_calls_is_called_that() {
    let report = judge(Fake::new(|nums, calls| {
        RIGHT(nums, 0) + i32::from(calls > 0)
    }));
    assert_eq!((report.verdict, report.passed), (Verdict::WrongAnswer, 1));
    assert!(report.message.contains("state leaks"), "{report:?}");
}

#[test]
fn code_that_hangs_on_many_cases_uses_little_time() {
    let mut learner = Fake::costing(RIGHT, |nums| if nums[0] < 0 { u64::MAX } else { 1 });
    let report = judge_seeing(&mut learner, None);
    assert_eq!(
        (report.verdict, failing_args(&report)),
        (Verdict::TimeLimit, "[[-1]]")
    );
    assert!(
        learner.spent < Duration::from_secs(2),
        "{:?}",
        learner.spent
    );
}

#[test]
fn only_code_that_answers_the_examples_is_given_a_slow_mistake() {
    let slow = judge(Fake::costing(RIGHT, |nums| (nums.len() as u64).pow(2)));
    assert_eq!(
        (slow.verdict, slow.mistake.as_deref()),
        (Verdict::TimeLimit, Some("quadratic"))
    );
    let stuck = judge(Fake::costing(RIGHT, |nums| {
        if nums.len() == 100 { 1 } else { u64::MAX }
    }));
    assert_eq!((stuck.verdict, stuck.mistake), (Verdict::TimeLimit, None));
}

#[test]
fn growth_marks_code_slow_and_a_constant_factor_does_not() {
    let quadratic = judge(Fake::costing(RIGHT, |nums| nums.len().pow(2) as u64 / 100));
    assert_eq!((quadratic.verdict, quadratic.slow), (Verdict::Pass, true));
    assert_eq!(quadratic.mistake.as_deref(), Some("quadratic"));
    assert!(quadratic.message.contains("grew as n²; the target is n."));
    let clumsy = judge(Fake::costing(RIGHT, |nums| {
        20 * (nums.len() * (1 + nums.len().ilog2() as usize)) as u64
    }));
    assert_eq!((clumsy.verdict, clumsy.slow), (Verdict::Pass, false));
}

#[test]
fn a_hidden_case_is_shown_only_once_the_visible_ones_pass() {
    let fresh = judge_seeing(&mut Fake::new(DROPS_SIGNS), Some(&[]));
    assert_eq!(failing_args(&fresh), "[[-1]]");
    assert!(fresh.failure.unwrap().hidden);
    let seen = [Json::parse("[[5, -7]]").unwrap()];
    let again = judge_seeing(&mut Fake::new(DROPS_SIGNS), Some(&seen));
    assert_eq!(failing_args(&again), "[[5,-7]]");
    assert!(!again.failure.unwrap().hidden);
}

#[test]
fn a_large_visible_case_is_replaced_by_a_small_one_that_counts_as_visible() {
    let seen = [Json::of(&[[-7; 90].to_vec()])];
    let again = judge_seeing(&mut Fake::new(DROPS_SIGNS), Some(&seen));
    assert_eq!(failing_args(&again), "[[-1]]");
    assert!(!again.failure.unwrap().hidden);
}

#[test]
fn growth_that_the_drill_states_is_not_slow_whatever_the_reference_shows() {
    let is_slow = |work| {
        let mut quadratic = Fake::costing(RIGHT, |nums| nums.len().pow(2) as u64 / 100);
        judge_stating(&mut quadratic, None, work).slow
    };
    assert!(!is_slow(Some(32 * 32)));
    assert!(is_slow(Some(64)));
    assert!(is_slow(None));
}

#[test]
fn pauses_in_most_runs_neither_make_code_slow_nor_hide_that_it_is() {
    thread_local!(static RUNS: Cell<u64> = const { Cell::new(0) });
    fn pause(nums: &[i32], length: usize) -> u64 {
        let runs = RUNS.replace(RUNS.get() + u64::from(nums.len() == length));
        u64::from(nums.len() == length && runs % 5 != 4) * 30_000
    }
    assert!(!judge(Fake::costing(RIGHT, |nums| nums.len() as u64 + pause(nums, 3200))).slow);
    assert!(RUNS.take() >= 5);
    let quadratic = |nums: &[i32]| nums.len().pow(2) as u64 / 100 + pause(nums, 100) / 50;
    assert!(judge(Fake::costing(RIGHT, quadratic)).slow);
}

#[test]
fn code_that_fails_often_is_named_without_the_other_cases() {
    let report = judge(Fake::new(SKIPS_LAST));
    assert_eq!(
        (report.mistake.as_deref(), report.total),
        (Some("skips-last"), 64)
    );
}
