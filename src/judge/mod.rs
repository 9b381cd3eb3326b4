//! Decides a verdict.

mod report;

pub use report::{Failure, Report, Verdict};
