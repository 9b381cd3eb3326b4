//! The drills that the learner wants to reach first.

use anyhow::{Result, ensure};

use super::{Practice, drill_ids};
use crate::catalogue::Drill;
use crate::config::Change;
use crate::record::Moment;

impl Practice<'_> {
    /// The ids of the goals, which `config.toml` may name in other ways. One that is not in the
    /// course here is left out.
    pub fn goals(&self) -> Vec<String> {
        let goals = self.config().goals;
        let needs_list = goals.iter().any(|id| self.catalogue.get(id).is_none());
        let list = needs_list.then(|| self.list()).flatten();
        let find = |goal: &String| {
            drill_ids(&[goal], self.catalogue, list.as_ref()).map_err(|_| {
                self.add_notice(format!(
                    "the goal {goal:?} is left out, since it names no single drill and is not on \
                     your list; change it with `etude plan --goal DRILL` or `--no-goals`"
                ));
            })
        };
        goals.iter().flat_map(find).flatten().collect()
    }

    /// Adds the drill to the goals, or takes it out, and keeps the others.
    pub fn set_goal(&self, drill: &Drill, is_goal: bool, now: Moment) -> Result<()> {
        // The other goals may have changed elsewhere.
        self.sync_at(now);
        let list = self.list();
        let names_it = |name: &String| {
            let ids = drill_ids(&[name], self.catalogue, list.as_ref());
            ids.is_ok_and(|ids| ids.contains(&drill.id))
        };
        ensure!(
            names_it(&drill.id),
            "a problem that is not judged can be a goal only if it is on your list"
        );
        let mut goals = self.config().goals;
        goals.retain(|goal| !names_it(goal));
        goals.extend(is_goal.then(|| drill.id.clone()));
        self.change_settings(&[Change::goals(&goals)], None, now)
    }
}
