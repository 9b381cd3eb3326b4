//! Checks what a drill teaches: its worked example, its approaches and its quiz.

use std::collections::HashSet;

use anyhow::Result;

use super::check::DrillCheck;
use crate::catalogue::{Catalogue, Drill, Primer};
use crate::drill::{Kind, Quiz};
use crate::grade::solve;
use crate::judge::Verdict;
use crate::lang::Language;

const SECTIONS: [&str; 6] = [
    "The idea",
    "An example",
    "Why it is right",
    "How to spot it",
    "The cost",
    "The usual slip",
];
/// Each is answered with one digit.
const MOST_OPTIONS: usize = 9;

pub fn faults(drill: &Drill, catalogue: &Catalogue) -> Vec<String> {
    let (mut faults, primers) = (Vec::new(), &drill.manifest().primers);
    for (index, id) in primers.iter().enumerate() {
        let Some(primer) = Primer::get(id).filter(|it| it.id == id) else {
            faults.push(format!(
                "it names the primer {id}, and there is no such primer"
            ));
            continue;
        };
        let late = primer
            .manifest
            .primers
            .iter()
            .filter(|it| !primers[..index].contains(it));
        faults.extend(late.map(|it| format!("its primer {id} needs {it} before it")));
    }
    faults.extend(
        drill
            .teaching()
            .quiz
            .iter()
            .filter_map(|it| quiz_fault(it, catalogue)),
    );
    faults
}

/// What every built-in drill has, and whether this one does.
pub fn parts(drill: &Drill) -> Vec<(&'static str, bool)> {
    let (teaching, manifest) = (drill.teaching(), drill.manifest());
    let mut parts = vec![
        ("a lesson", !teaching.lesson.is_empty()),
        ("steps", teaching.steps.len() >= 2),
    ];
    let headings = teaching
        .lesson
        .lines()
        .filter_map(|it| it.strip_prefix("## "));
    let models = teaching.approaches.iter().filter(|it| it.model);
    parts.extend(match manifest.kind {
        Kind::Block => [
            ("a usual name", !manifest.also_called.is_empty()),
            ("a worked example", teaching.worked.is_some()),
            ("the sections of a lesson", headings.eq(SECTIONS)),
        ],
        Kind::Problem => [
            ("two approaches", teaching.approaches.len() >= 2),
            ("one approach that is the model's", models.count() == 1),
            ("a follow-up question", teaching.follow_up.is_some()),
        ],
    });
    parts
}

fn quiz_fault(quiz: &Quiz, catalogue: &Catalogue) -> Option<String> {
    let mut techniques = Vec::new();
    for id in quiz.blocks.iter().chain(&quiz.not_blocks) {
        match catalogue
            .get(id)
            .filter(|it| it.manifest().kind == Kind::Block)
        {
            Some(block) => techniques.push(block.technique()),
            None => return Some(format!("its quiz names the block {id}, and there is none")),
        }
    }
    let times = Vec::from_iter(quiz.times.iter().chain(&quiz.not_times).map(String::as_str));
    let is_sound = |options: &[&str], right: usize| {
        let different = HashSet::<_>::from_iter(options).len();
        different == options.len() && (1..different).contains(&right) && different <= MOST_OPTIONS
    };
    let fault =
        "each question of its quiz needs a right and a wrong option, at most 9, all different";
    (!is_sound(&techniques, quiz.blocks.len()) || !is_sound(&times, quiz.times.len()))
        .then(|| fault.to_owned())
}

impl DrillCheck<'_> {
    pub(super) fn check_worked_example(&mut self) -> Result<()> {
        let Some(worked) = &self.drill.teaching().worked else {
            return Ok(());
        };
        if let Err(broken) = self.rules.admits(&worked.args)? {
            self.faults
                .push(format!("the lesson's example is illegal: {broken}"));
            return Ok(());
        }
        let expected = solve(self.drill, &worked.args, self.tools)?;
        let is_right = self
            .rules
            .accepts(&worked.args, &expected, &worked.answer)?
            .is_ok();
        self.expect(is_right, || {
            format!(
                "the lesson says {}, and the reference {expected}",
                worked.answer
            )
        });
        Ok(())
    }

    /// An approach may be slower than the model's only if it says so.
    pub(super) fn check_approaches(&mut self, language: &'static dyn Language) -> Result<()> {
        let approaches = &self.drill.teaching().approaches;
        let model = approaches.iter().find(|it| it.model);
        for approach in approaches.iter().filter(|it| !it.model) {
            let Some(text) = self.drill.approach_code(approach, language) else {
                continue;
            };
            let Some(mut code) = self.build(language, &approach.id, text)? else {
                continue;
            };
            let report = self.judge(language, text, &mut code)?;
            let may_be_slow = model.is_none_or(|it| it.time != approach.time);
            self.expect(
                report.verdict == Verdict::Pass && (may_be_slow || !report.slow),
                || {
                    let (id, verdict) = (&approach.id, report.verdict);
                    format!("the approach {id} gets {verdict:?}: {}", report.findings())
                },
            );
        }
        Ok(())
    }
}
