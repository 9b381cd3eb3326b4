//! Decides a verdict: runs the cases, then shrinks, confirms and names what failed.

mod context;
mod diagnose;
mod growth;
mod limits;
mod method;
mod pattern;
mod remarks;
mod replies;
mod report;
mod rules;
mod run;
mod shrink;
mod snapshot;
mod suite;
#[cfg(test)]
mod tests;
mod verdict;

pub use context::{CodeFacts, Judge, OnProgress};
pub use replies::{Likeness, MOST_ENDLESS, ShortReply, has_endless, record};
pub use report::{CaseRun, Failure, GradeReport, Verdict};
pub use rules::{Rules, matches};
pub use snapshot::{Recording, Snapshot};
pub use suite::{Case, Origin, PastFailures, TestSuite, solve};
