//! What `etude stats` and `etude log` print.

mod calendar;
mod curve;
mod log;
pub(super) mod phrases;
pub mod readiness;
mod stats;

pub use curve::drill_stats;
pub use log::{attempt_list, code_diff, draft_list, past_code};
pub use stats::stats;
