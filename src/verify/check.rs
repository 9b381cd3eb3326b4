//! What the checks of one drill share.

use crate::catalogue::Drill;
use crate::judge::{Case, Origin, Rules, TestSuite};
use crate::lang::{Language, Toolchains};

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

    /// They are the last of the small cases.
    pub fn generated_cases(&self) -> &'a [Case] {
        let is_written = |case: &Case| !matches!(case.origin, Origin::Generated(_));
        &self.suite.small[self.suite.small.partition_point(is_written)..]
    }
}
