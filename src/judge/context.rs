//! What the judge is given to grade one solution. Each step of grading is a method in its own file.

use anyhow::Result;

use super::replies::ShortReply;
use super::rules::Rules;
use super::snapshot::Snapshot;
use super::suite::Case;
use crate::drill::Notation;
use crate::lang::TimeLimits;
use crate::process::Answerer;

/// Gives the snapshot of a drill's mistakes. It is called only after a failure, with the small cases
/// that the learner's code ran on and its replies to them.
pub type SnapshotSource<'a> = &'a dyn Fn(&[&Case], &[ShortReply]) -> Result<Snapshot>;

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
}
