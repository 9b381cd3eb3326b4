//! What the checks of one drill share.

use anyhow::Result;

use crate::catalogue::Drill;
use crate::grade::{Scope, with_judge};
use crate::judge::{Case, GradeReport, Origin, Rules, TestSuite};
use crate::lang::{Language, Source, Toolchains};
use crate::process::Runner;

pub struct DrillCheck<'a> {
    pub drill: &'a Drill,
    pub rules: Rules<'a>,
    pub suite: &'a TestSuite,
    /// Only code in these languages is run.
    pub languages: &'a [&'static dyn Language],
    pub tools: &'a Toolchains,
    pub faults: Vec<String>,
}

impl<'a> DrillCheck<'a> {
    pub fn expect(&mut self, holds: bool, fault: impl FnOnce() -> String) {
        if !holds {
            self.faults.push(fault());
        }
    }

    pub fn runs(&self, language: &dyn Language) -> bool {
        let name = language.about().name;
        self.languages.iter().any(|it| it.about().name == name)
    }

    /// `code` is `text`, built.
    pub fn judge(
        &self,
        language: &'static dyn Language,
        text: &str,
        code: &mut Runner,
    ) -> Result<GradeReport> {
        let path = &language.about().file_name("solution");
        let source = Source {
            language,
            path,
            text,
        };
        with_judge(
            self.drill,
            source,
            code,
            Scope::Everything,
            self.tools,
            |judge| judge.judge(self.suite),
        )
    }

    pub fn generated_cases(&self) -> &'a [Case] {
        let is_generated = |case: &Case| matches!(case.origin, Origin::Generated(_));
        let mut runs = self
            .suite
            .small
            .chunk_by(|a, b| is_generated(a) == is_generated(b));
        runs.find(|run| is_generated(&run[0])).unwrap_or_default()
    }
}
