//! Which attempt `rate`, `undo` and `redo` act on.

use std::collections::HashSet;

use super::{History, RatedAttempt};
use crate::record::{Attempt, Moment, RecordOrigin};

impl<'a> History<'a> {
    /// The last attempt that this machine made. One that names no machine counts as its own.
    pub fn last_own_attempt(&self, machine: &str, now: Moment) -> Option<&'a Attempt> {
        let attempts = self.attempts().iter();
        let attempts = attempts.map(|it| (it.attempt, &it.attempt.additions.origin, it.at));
        last_own(attempts, machine, now)
    }

    /// The last attempt of any machine.
    pub fn last_attempt(&self, now: Moment) -> Option<&'a Attempt> {
        let attempts = self.attempts().iter();
        let last = attempts.max_by_key(|it| (it.at <= now, it.at));
        last.map(|it| it.attempt)
    }

    /// The attempt that this machine undid last. The undo that replaces a slow pass does not count.
    pub fn last_own_undo(&self, machine: &str, now: Moment) -> Option<&'a Attempt> {
        let replaced = self.replaced();
        let undos = self.undone.iter();
        let undos = undos.filter(|(it, _)| !replaced.contains(&it.attempt.id));
        let undos = undos.map(|(it, undo)| (it.attempt, &undo.origin, undo.at));
        last_own(undos, machine, now)
    }

    /// The ids of the slow passes that better ones have replaced.
    pub(super) fn replaced(&self) -> HashSet<&'a String> {
        let undone = self.undone.iter().map(|(attempt, _)| attempt);
        let replaces = |it: &RatedAttempt<'a>| it.attempt.additions.replaces.as_ref();
        let all = self.attempts().iter().chain(undone);
        all.filter_map(replaces).collect()
    }
}

/// The last of this machine's records. Those that name it are compared by their order on it,
/// whatever its clock did. Those that name no machine have only their dates, and one that is dated
/// after `now` cannot be the one just made.
fn last_own<'r, T>(
    records: impl Iterator<Item = (T, &'r Option<RecordOrigin>, Moment)> + Clone,
    machine: &str,
    now: Moment,
) -> Option<T> {
    let named = records.clone().filter_map(|(item, origin, at)| {
        let origin = origin.as_ref().filter(|it| it.machine == machine)?;
        Some((item, origin.order, at))
    });
    let unnamed = records.filter(|(_, origin, _)| origin.is_none());
    match (
        named.max_by_key(|&(_, order, _)| order),
        unnamed.max_by_key(|&(.., at)| (at <= now, at)),
    ) {
        (Some((.., own)), Some((item, _, at))) if own < at && at <= now => Some(item),
        (Some((item, ..)), _) | (None, Some((item, ..))) => Some(item),
        (None, None) => None,
    }
}
