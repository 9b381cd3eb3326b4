//! Finds drills, with the problems of lists that etude cannot judge among them.

use anyhow::Result;

use super::Practice;
use crate::catalogue::{self, Drill};
use crate::lists::{List, Names, Problem};
use crate::record::Moment;
use crate::schedule::{Course, Status};

impl<'a> Practice<'a> {
    /// The catalogue's drills, and then the unjudged problems of the learner's list.
    pub fn drills(&self) -> Vec<&'a Drill> {
        let listed = self.list().map(|list| self.drills_of(&list));
        let unjudged = listed.into_iter().flatten().filter(|it| !it.is_judged());
        self.catalogue.drills().iter().chain(unjudged).collect()
    }

    /// In the list's order.
    pub fn drills_of(&self, list: &List) -> Vec<&'a Drill> {
        let problems = list.problems(&Names::new(self.catalogue)).into_iter();
        Vec::from_iter(problems.map(|(problem, _)| self.drill_for(&problem)))
    }

    /// The drills of this list, or else all `drills`, each with how it stands.
    pub fn listing(&self, list: Option<&List>, now: Moment) -> Result<Vec<(&'a Drill, Status)>> {
        let (drills, course) = match list {
            Some(list) => (
                self.drills_of(list),
                Course::with_list(self.catalogue, Some(list)),
            ),
            None => (self.drills(), self.course()),
        };
        self.with_schedule_of(&course, now, |_, schedule| {
            let with_status = |drill: &'a Drill| Some((drill, schedule.status(&drill.id)?));
            drills.into_iter().filter_map(with_status).collect()
        })
    }

    /// The blocks that a drill needs, directly or not, each after those that it needs itself.
    pub fn blocks_of(&self, drill: &Drill, now: Moment) -> Result<Vec<(&'a Drill, Status)>> {
        self.with_schedule(now, |history, schedule| {
            let ids = history.course().blocks_behind(&drill.manifest().requires);
            let with_status = |id| Some((self.catalogue.get(id)?, schedule.status(id)?));
            ids.into_iter().filter_map(with_status).collect()
        })
    }

    /// The drill with exactly this id.
    pub fn drill(&self, id: &str) -> Option<&'a Drill> {
        let made = self.unjudged.borrow().get(id).copied();
        self.catalogue.get(id).or(made).or_else(|| {
            let names = self.names();
            let problem = names.problems().iter().find(|problem| problem.id == id);
            Some(self.drill_for(problem?))
        })
    }

    /// As `Catalogue::find`, but also by a link or a loose title, and among unjudged problems. A
    /// prefix that names a judged drill goes on naming it, whatever the list holds.
    pub fn find(&self, name: &str) -> Result<&'a Drill> {
        if let Some(drill) = self.catalogue.find_whole(name)? {
            return Ok(drill);
        }
        if let Some(problem) = self.names().find(name) {
            return Ok(self.drill_for(problem));
        }
        let under_way = self.store.open_attempt_at(name)?.filter(|it| it.unjudged);
        if let Some(drill) = under_way.and_then(|state| self.unjudged_drill(&state.drill)) {
            return Ok(drill);
        }
        (self.catalogue.find(name)).or_else(|_| catalogue::find_by_prefix(&self.drills(), name))
    }

    /// A list may bring topics that no drill of the catalogue has.
    pub fn check_topic(&self, topic: Option<&str>) -> Result<()> {
        (self.catalogue.check_topics(topic))
            .or_else(|_| catalogue::check_topics(self.drills(), topic))
    }

    /// The drill of an attempt that was opened unjudged. Its problem may have left the list since.
    pub(super) fn unjudged_drill(&self, id: &str) -> Option<&'a Drill> {
        let by_id_alone = || Problem::unknown(Some(id), id.parse().ok());
        (self.drill(id)).or_else(|| Some(self.drill_for(&by_id_alone()?)))
    }

    fn names(&self) -> Names {
        let mut names = Names::new(self.catalogue);
        if let Some(list) = self.list() {
            let problems = list.problems(&names).into_iter();
            names.extend(problems.map(|(problem, _)| problem));
        }
        names
    }

    fn drill_for(&self, problem: &Problem) -> &'a Drill {
        self.catalogue.get(&problem.id).unwrap_or_else(|| {
            let mut made = self.unjudged.borrow_mut();
            // It has to live as long as the catalogue's drills do, and each is made only once.
            let make = || &*Box::leak(Box::new(problem.unjudged_drill()));
            made.entry(problem.id.clone()).or_insert_with(make)
        })
    }
}
