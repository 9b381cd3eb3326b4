//! Decides a verdict: runs the cases, then shrinks, confirms and names what failed.

mod compare;
mod diagnose;
mod report;
mod run;
mod shrink;
mod slowness;
mod suite;
#[cfg(test)]
mod tests;
mod verdict;

use anyhow::Result;

pub use compare::matches;
pub use report::{Failure, GradeReport, Verdict};
pub use suite::{Case, Origin, PastFailures, TestSuite, solve};

use crate::drill::{CaseSource, Manifest, Mistake};
use crate::lang::TimeLimits;
use crate::process::Answerer;

/// What a drill asks for and accepts.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub manifest: &'a Manifest,
    pub cases: &'a dyn CaseSource,
}

/// Makes an answerer of one variant, by index, of a known mistake.
pub type Mistaken<'a> = &'a dyn Fn(&Mistake, usize) -> Result<Box<dyn Answerer>>;

pub struct Judge<'a> {
    pub rules: Rules<'a>,
    pub learner: &'a mut dyn Answerer,
    /// What the learner's language is allowed.
    pub limits: TimeLimits,
    pub reference: &'a mut dyn Answerer,
    /// Without it, no mistake is named.
    pub mistaken: Option<Mistaken<'a>>,
    /// Show no hidden case while one that the learner can see still fails.
    pub visible_first: bool,
}
