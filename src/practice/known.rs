//! Records the drills that the learner says they can already do.

use anyhow::Result;

use super::Practice;
use crate::record::{DecisionKind, Moment};

impl Practice<'_> {
    /// Marks the drills as known, or takes that back, and returns the ids of those that this changed.
    pub fn set_known(&self, ids: &[String], known: bool, now: Moment) -> Result<Vec<String>> {
        let changed = self.store.write(|| {
            let before = self.store.known_drills()?;
            let mut changed = ids.to_vec();
            changed.retain(|id| before.contains(id) != known);
            let drills = changed.iter().cloned();
            let decisions = drills.map(|drill| DecisionKind::Known { drill, known });
            self.store.add_decisions(decisions, now)?;
            let open = self.store.current_attempt()?;
            if known && open.is_some_and(|open| changed.contains(&open.drill)) {
                self.drop_untouched_attempt(now)?;
            }
            Ok(changed)
        })?;
        if !changed.is_empty() {
            self.sync_and_back_up(now);
        }
        Ok(changed)
    }
}
