//! The path to each of the learner's goals, which comes before all else.

use crate::drill::Difficulty;
use crate::level::Level;
use crate::schedule::Reason;
use crate::schedule::builder::PlanBuilder;

impl PlanBuilder<'_> {
    pub(super) fn add_goals(&mut self) {
        for goal in self.open_goals() {
            let reason = Reason::TowardsGoal {
                goal: self.course.entries[goal].id.clone(),
            };
            let first = self.picks.len();
            for &block in &self.course.dependencies[goal].all_requires {
                let is_next = self.state(block).is_new() || self.is_due(block);
                if is_next && !self.progress.is_ready_for(goal, block) {
                    self.add_with_blocks(block);
                }
            }
            let step = self.next_problem_towards(goal);
            if let Some(step) = step {
                self.add_with_blocks(step);
            }
            for pick in &mut self.picks[first..] {
                if self.progress.states[pick.drill].is_new() {
                    pick.reason = match pick.drill == goal {
                        true => Reason::Goal,
                        false => reason.clone(),
                    };
                }
            }
        }
    }

    /// The next problem towards a goal, if it is longer than the whole day.
    pub(super) fn overlong_goal(&self) -> Option<usize> {
        let goals = self.open_goals().into_iter();
        let mut steps = goals.filter_map(|goal| self.next_problem_towards(goal));
        steps.find(|&it| {
            self.progress.minutes(it) > self.scope.minutes && !self.progress.is_locked(it)
        })
    }

    fn open_goals(&self) -> Vec<usize> {
        let goals = self.scope.goals.iter().copied();
        goals
            .filter(|&goal| !self.state(goal).is_recalled() && !self.state(goal).suspended)
            .collect()
    }

    /// The goal itself once its blocks are ready, or a medium problem to try before it.
    fn next_problem_towards(&self, goal: usize) -> Option<usize> {
        let mut blocks = self.course.dependencies[goal].all_requires.iter();
        if !blocks.all(|&block| self.progress.is_ready_for(goal, block)) {
            return None;
        }
        if self.state(goal).attempted.is_some() && self.state(goal).claim.is_none() {
            return Some(goal).filter(|&goal| self.is_due(goal) && self.is_available(goal));
        }
        let step = self.medium_before(goal).unwrap_or(goal);
        Some(step).filter(|&step| self.is_available(step))
    }

    /// A beginner's first problem in a topic should not be a hard one. This gives the medium one that
    /// takes the least time with its blocks, and keeps giving it on the day that it is attempted, so
    /// that the goal waits a day.
    fn medium_before(&self, goal: usize) -> Option<usize> {
        let course = self.course;
        if course.tier(goal) != Difficulty::Hard || self.scope.level != Level::New {
            return None;
        }
        let mediums = course.drills().filter(|&drill| {
            course.is_problem_of(drill, Difficulty::Medium)
                && course.topic_of(drill) == course.topic_of(goal)
                && course.entries[drill].judged
                && !self.state(drill).suspended
        });
        let mediums = Vec::from_iter(mediums);
        let is_done = |&drill: &usize| !self.state(drill).is_new() || self.is_picked(drill);
        if let Some(&done) = mediums.iter().find(|it| is_done(it)) {
            let is_today =
                self.is_picked(done) || self.state(done).attempted == Some(self.scope.today);
            return is_today.then_some(done);
        }
        mediums.into_iter().min_by_key(|&drill| {
            let blocks = course.dependencies[drill].all_requires.iter().copied();
            let new = blocks.filter(|&block| self.state(block).is_new());
            new.chain([drill])
                .map(|it| self.progress.minutes(it))
                .fold(0, u32::saturating_add)
        })
    }
}
