//! Which new blocks and problems come next.

use crate::drill::Difficulty;
use crate::level::Level;
use crate::schedule::builder::PlanBuilder;

/// For each level, the shares of easy, medium and hard among new problems.
const TIER_MIX: [[f32; 3]; 3] = [[0.6, 0.35, 0.05], [0.3, 0.55, 0.15], [0.05, 0.65, 0.3]];
/// The usual par of each tier. Problems are compared with these, so that short tiers gain nothing.
const TYPICAL_MINUTES: [f32; 3] = [6.0, 14.0, 20.0];
/// For each level that a learner starts from, the medium problems to solve before a hard one.
const MEDIUMS_BEFORE_HARD: [usize; 3] = [12, 5, 0];
/// With the reviews that follow, a new block costs about this many times its minutes.
const BLOCK_COST: f32 = 3.0;
/// A problem that etude cannot judge teaches less, so it counts this much of one that it can.
const UNJUDGED_WORTH: f32 = 0.5;
/// Where the learner is strong, a tier with this many times its share of the problems is not used to
/// fill the rest of a day. Easy problems would otherwise come daily, only because they fit.
const MOST_OF_SHARE: f32 = 2.0;
/// Blocks that at least this many problems require count as equally needed.
const NEEDED_EVERYWHERE: u32 = 8;
/// Spare minutes go to the blocks of coming problems until this many of the best are unlocked.
const PROBLEMS_PREPARED: u32 = 3;
/// A new block that fewer problems than this require is taught only with one of them, since its
/// reviews would cost more than they give.
const WIDELY_NEEDED: u32 = 3;

/// How many of the wanted problems have been attempted or are in the plan.
pub(super) struct ProblemsMet {
    by_tier: [f32; 3],
    pub by_topic: Vec<f32>,
}

impl PlanBuilder<'_> {
    pub(super) fn add_new_drills(&mut self) {
        // The whole catalogue decides what is common, since an interview is not confined to a list.
        let course = self.course;
        let common =
            self.new_blocks(|block| course.dependencies[block].dependent_problems >= WIDELY_NEEDED);
        if !self.has_new_block() {
            common.iter().any(|&block| self.add_with_blocks(block));
        }
        if !self.has_problem() {
            self.add_next_problem();
        }
        for &block in &common {
            if self.progress.skill.level_at(course, block) == Level::New {
                self.add_with_blocks(block);
            }
        }
        while self.add_next_problem() {}
        for block in common {
            self.add_with_blocks(block);
        }
        self.add_blocks_for_next_problems();
    }

    pub(super) fn add_next_problem(&mut self) -> bool {
        self.add_best_problem(|_, _| true)
    }

    /// Adds the best of the `wanted` new problems that fits with its blocks.
    pub(super) fn add_best_problem(&mut self, wanted: fn(&Self, usize) -> bool) -> bool {
        let shortest = self
            .course
            .drills()
            .filter(|&drill| self.is_new_problem(drill));
        if shortest
            .map(|it| self.progress.minutes(it))
            .all(|minutes| minutes > self.minutes_free)
        {
            return false;
        }
        let (mut problems, met) = (self.new_problems(), self.problems_met());
        let is_worth_it = |&problem: &usize| {
            self.progress.skill.level_at(self.course, problem) != Level::Strong
                || self.tier_lag(problem, &met) * MOST_OF_SHARE >= 1.0
        };
        if self.has_problem() && problems.iter().any(is_worth_it) {
            problems.retain(is_worth_it);
        }
        problems
            .into_iter()
            .any(|problem| wanted(self, problem) && self.add_with_blocks(problem))
    }

    pub(super) fn problems_met(&self) -> ProblemsMet {
        let mut met = ProblemsMet {
            by_tier: [0.0; 3],
            by_topic: vec![0.0; self.course.topics.len()],
        };
        let attempted =
            (self.course.drills()).filter(|&drill| self.state(drill).attempted.is_some());
        let picked = self.picks.iter().map(|pick| pick.drill);
        for drill in attempted.chain(picked.filter(|&drill| self.state(drill).attempted.is_none()))
        {
            if !self.course.is_block(drill) && self.is_wanted(drill) {
                met.by_tier[self.course.tier(drill) as usize] += 1.0;
                met.by_topic[self.course.topic_of(drill)] += 1.0;
            }
        }
        met
    }

    /// The new problems that the learner is ready for, best first.
    pub(super) fn new_problems(&self) -> Vec<usize> {
        let (course, met) = (self.course, self.problems_met());
        let is_new = |drill| self.is_new_problem(drill);
        let is_hard = |drill| course.tier(drill) == Difficulty::Hard;
        let solved = course.drills().filter(|&drill| {
            let state = self.state(drill);
            course.is_problem_of(drill, Difficulty::Medium)
                && (state.is_recalled() || state.claim.is_some())
        });
        let has_solved_enough = solved.count() >= MEDIUMS_BEFORE_HARD[self.scope.level as usize];
        let is_only_hard_left = !course.drills().any(|drill| {
            is_new(drill)
                && !is_hard(drill)
                && self.scope.drills[drill].in_chosen_topic
                && !self.state(drill).suspended
        });
        let knows_blocks = |drill: usize| {
            let mut blocks = course.dependencies[drill].all_requires.iter();
            blocks.all(|&block| self.progress.is_ready_for(drill, block))
        };
        let is_ready = |drill| {
            !is_hard(drill)
                || (is_only_hard_left && (self.scope.level != Level::New || knows_blocks(drill)))
                || (has_solved_enough && self.progress.skill.is_ready_for_hard(course, drill))
        };
        let is_goal = |drill| self.scope.goals.contains(&drill);
        self.ranked(
            |drill| is_new(drill) && is_ready(drill) && !is_goal(drill),
            |drill| self.score(drill, &met),
        )
    }

    /// A problem scores more if it is asked often, if its tier is behind its share, if its topic was met
    /// less, and if it is short with its share of the blocks that it lacks. The first two are squared, so
    /// that they outweigh the others.
    fn score(&self, problem: usize, met: &ProblemsMet) -> f32 {
        let (course, tier) = (self.course, self.course.tier(problem) as usize);
        let minutes = |drill| self.progress.minutes(drill) as f32;
        let share = |&block: &usize| minutes(block) / self.scope.drills[block].needed_by as f32;
        let blocks = course.dependencies[problem].all_requires.iter();
        let lacking = blocks.filter(|&&block| {
            self.state(block).is_new()
                && !self.is_picked(block)
                && self.progress.must_learn(problem, block)
        });
        let cost = (minutes(problem) + BLOCK_COST * lacking.map(share).sum::<f32>())
            / TYPICAL_MINUTES[tier];

        let tier_factor = self.tier_lag(problem, met).powi(2);
        let topic_factor = 1.0 / (1.0 + met.by_topic[course.topic_of(problem)]).sqrt();
        let worth = if course.entries[problem].judged {
            1.0
        } else {
            UNJUDGED_WORTH
        };
        self.scope.drills[problem].frequency.powi(2) * worth * tier_factor * topic_factor / cost
    }

    /// How many problems of this one's tier should have been met by now, over how many have been.
    fn tier_lag(&self, problem: usize, met: &ProblemsMet) -> f32 {
        let level = self.progress.skill.level_at(self.course, problem);
        let (tier, all_met) = (
            self.course.tier(problem) as usize,
            met.by_tier.iter().sum::<f32>(),
        );
        TIER_MIX[level as usize][tier] * (all_met + 1.0) / (met.by_tier[tier] + 0.5)
    }

    fn is_new_problem(&self, drill: usize) -> bool {
        !self.course.is_block(drill) && self.is_wanted(drill) && self.state(drill).is_new()
    }

    /// Gives spare minutes to the blocks of the next problems, or to any new block once no problem is
    /// left to prepare for.
    fn add_blocks_for_next_problems(&mut self) {
        let mut problems = self.new_problems();
        problems.retain(|&problem| {
            self.progress.is_locked(problem) || self.progress.minutes(problem) <= self.scope.minutes
        });
        let mut unlocked = 0;
        for problem in problems {
            if !self.progress.is_locked(problem) {
                unlocked += 1;
                if unlocked == PROBLEMS_PREPARED {
                    return;
                }
                continue;
            }
            let mut all_fit = true;
            for &block in &self.course.dependencies[problem].all_requires {
                if self.state(block).is_new()
                    && self.is_available(block)
                    && self.progress.must_learn(problem, block)
                {
                    all_fit &= self.add_with_blocks(block);
                }
            }
            if !all_fit {
                return;
            }
        }
        if unlocked > 0 {
            return;
        }
        for block in self.new_blocks(|_| true) {
            self.add_with_blocks(block);
        }
    }

    /// The `wanted` new blocks: first those that most problems require, then those that build on a known
    /// one, then the shortest. Where the learner is strong, they get only those that no problem could
    /// point to, once no problem is left.
    pub(super) fn new_blocks(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let is_new = |drill| {
            self.course.is_block(drill)
                && self.is_wanted(drill)
                && self.state(drill).is_new()
                && (self.progress.skill.level_at(self.course, drill) != Level::Strong
                    || (self.scope.drills[drill].needed_by == 0 && self.new_problems().is_empty()))
                && wanted(drill)
        };
        self.ranked(is_new, |block| {
            let dependencies = &self.course.dependencies[block];
            // A block such as a grid's neighbours is of little use until the next one builds on it.
            let mut requires = dependencies.requires.iter();
            let follows_on = requires.any(|&it| self.state(it).is_recalled());
            dependencies.dependent_problems.min(NEEDED_EVERYWHERE) as f32
                + if follows_on { 0.5 } else { 0.0 }
                + 1.0 / (2.0 + self.course.entries[block].par_minutes as f32)
        })
    }

    pub(super) fn has_new_block(&self) -> bool {
        let is_new_block = |drill| self.course.is_block(drill) && self.state(drill).is_new();
        self.progress.last_new_block >= Some(self.scope.today)
            || self.picks.iter().any(|pick| is_new_block(pick.drill))
    }

    pub(super) fn has_problem(&self) -> bool {
        self.progress.last_problem >= Some(self.scope.today)
            || self
                .picks
                .iter()
                .any(|pick| !self.course.is_block(pick.drill))
    }
}
