//! The time limit of a case.

use std::time::Duration;

use super::suite::{Case, Origin};
use crate::lang::TimeLimits;

pub(super) const LARGE_LIMIT: Duration = Duration::from_secs(3);
const LONGEST_LIMIT: Duration = Duration::from_secs(12);
/// Arguments longer than this, in bytes, get the limit of a large case.
const SMALL_SIZE: usize = 512;

impl TimeLimits {
    pub(super) fn limit(&self, case: &Case) -> Duration {
        let large = case.origin == Origin::Large || case.size() > SMALL_SIZE;
        if large { LARGE_LIMIT } else { self.small_limit }
    }

    /// The limit, raised for a case or a machine on which even the reference is slow.
    pub(super) fn scaled_limit(&self, case: &Case, reference_time: Duration) -> Duration {
        (reference_time * self.allowance).clamp(self.limit(case), LONGEST_LIMIT)
    }

    /// For code already known to hang, which may do so on many cases.
    pub(super) fn brief_limit(&self) -> Duration {
        self.small_limit / 20
    }
}
