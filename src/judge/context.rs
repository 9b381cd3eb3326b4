//! What the judge is given to grade one solution. Each step of grading is a method in its own file.

use anyhow::Result;

use super::replies::ShortReply;
use super::report::GradeReport;
use super::rules::Rules;
use super::snapshot::Snapshot;
use super::suite::Case;
use crate::drill::{Notation, Rule};
use crate::lang::TimeLimits;
use crate::process::Answerer;

/// Gives the snapshot of a drill's mistakes. It is called only after a failure, with the small cases
/// that the learner's code ran on and its replies to them.
pub type SnapshotSource<'a> = &'a dyn Fn(&[&Case], &[ShortReply]) -> Result<Snapshot>;

/// Gets the report as it stands before a slow step: a failure that is yet to be named, or a pass
/// whose growth is yet to be measured.
pub type OnProgress<'a> = &'a dyn Fn(&GradeReport);

pub struct Judge<'a> {
    pub rules: Rules<'a>,
    pub learner: &'a mut dyn Answerer,
    /// The time that the learner's language is allowed.
    pub limits: TimeLimits,
    pub notation: Notation,
    pub reference: &'a mut dyn Answerer,
    /// If it is `None`, only slow mistakes are named.
    pub snapshot: Option<SnapshotSource<'a>>,
    /// Whether hidden cases stay hidden while a case that the learner can see still fails.
    pub visible_first: bool,
    /// `None` if only the answers are to be judged.
    pub code: Option<CodeFacts>,
}

/// What the drill's rules need to know of the code and its language.
#[derive(Clone, Default)]
pub struct CodeFacts {
    /// The rules that its text breaks, each with the call or operator that does so.
    pub shortcuts: Vec<(Rule, String)>,
    /// Whether a list's nodes move like any value, so that no caller could tell a copy.
    pub moves_nodes: bool,
}
