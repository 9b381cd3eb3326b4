//! The policy of etude 0.1, as a baseline: due drills by value, then the cheapest new problem, then
//! widely needed blocks, and only blocks in the last four days. It keeps to the list.

use crate::level::Level;
use crate::schedule::Reason;
use crate::schedule::builder::{Pick, PlanBuilder, total_minutes};
use crate::schedule::progress::{AttemptFacts, LearnerProgress};
use crate::schedule::scope::PlanScope;
use crate::schedule::skill::Skill;

/// Applies an attempt without what that release lacked: a level, and blocks brought by a failure.
pub fn apply(progress: &mut LearnerProgress, facts: &AttemptFacts) {
    progress.apply(facts);
    progress.skill = Skill::new(progress.course, Level::Rusty);
    for &block in &progress.course.dependencies[facts.drill].requires {
        progress.states[block].blame = None;
    }
}

pub fn whole_day(progress: &LearnerProgress, scope: &PlanScope) -> Vec<Pick> {
    let mut plan = PlanBuilder::new(progress, scope, Vec::new(), scope.minutes);
    if scope.final_days_from().is_none()
        && let Some(problem) = waiting_problem(&plan)
    {
        plan.add_with_blocks(problem);
    }
    choose(&mut plan);
    plan.finish(0)
}

/// Drops what is done, is locked or runs well over the minutes `left`, and fills them again.
pub fn adjust(
    progress: &LearnerProgress,
    scope: &PlanScope,
    mut picks: Vec<Pick>,
    left: u32,
) -> Vec<Pick> {
    let drop_unavailable = |picks: &mut Vec<Pick>| {
        let mut kept = Vec::new();
        picks.retain(|pick| {
            let keep = progress
                .locked_behind(pick.drill)
                .all(|block| kept.contains(&block))
                && scope.may_offer(&progress.states[pick.drill]);
            kept.extend(keep.then_some(pick.drill));
            keep
        });
    };
    drop_unavailable(&mut picks);
    if left == 0 || total_minutes(&picks) > left + scope.minutes / 10 {
        while total_minutes(&picks) > left {
            let last_chosen = picks.iter().map(|pick| pick.rank).max();
            picks.retain(|pick| Some(pick.rank) != last_chosen);
            drop_unavailable(&mut picks);
        }
    }
    let kept = picks.len();
    let mut plan = PlanBuilder::new(progress, scope, picks, left);
    choose(&mut plan);
    plan.finish(kept)
}

pub fn more(progress: &LearnerProgress, scope: &PlanScope) -> Vec<Pick> {
    let mut plan = PlanBuilder::new(progress, scope, Vec::new(), scope.minutes);
    choose(&mut plan);
    if plan.picks.is_empty() {
        for drill in by_value(&plan, |drill| !plan.state(drill).is_new()) {
            plan.add_with_blocks(drill);
        }
    }
    plan.finish(0)
}

fn choose(plan: &mut PlanBuilder) {
    let (course, scope) = (plan.course, plan.scope);
    let needed_by = |block: usize| scope.drills[block].needed_by;
    if scope.final_days_from().is_some() {
        for block in by_value(plan, |drill| needed_by(drill) > 0) {
            plan.add_with_blocks(block);
        }
    }
    for drill in by_value(plan, |drill| plan.is_due(drill)) {
        plan.add(drill, Reason::Rested);
    }
    let problems = new_problems(plan);
    for &problem in &problems {
        let has_problem = plan.progress.last_problem >= Some(scope.today)
            || plan.picks.iter().any(|pick| !course.is_block(pick.drill));
        if !has_problem {
            plan.add_with_blocks(problem);
        }
    }
    let is_common = |block| plan.state(block).is_new() && needed_by(block) >= 3;
    for drill in plan
        .ranked(is_common, |block| needed_by(block) as f32)
        .into_iter()
        .chain(problems)
    {
        plan.add_with_blocks(drill);
    }
    for problem in new_problems(plan) {
        let mut all_fit = plan.progress.is_locked(problem);
        if all_fit {
            for &block in &course.dependencies[problem].all_requires {
                if plan.state(block).is_new() && plan.is_available(block) {
                    all_fit &= plan.add_with_blocks(block);
                }
            }
        }
        if !all_fit {
            return;
        }
    }
}

fn waiting_problem(plan: &PlanBuilder) -> Option<usize> {
    let (progress, is_problem) = (plan.progress, |drill| !plan.course.is_block(drill));
    let passed_over = |drill| is_problem(drill) && progress.is_passed_over(drill);
    let oldest = plan.ranked(passed_over, |drill| 1.0 - plan.recall(drill));
    let next = || {
        let due = by_value(plan, |drill| is_problem(drill) && plan.is_due(drill));
        let next = due
            .into_iter()
            .chain(new_problems(plan))
            .find(|&it| !progress.is_locked(it));
        next.filter(|&it| {
            progress.block_minutes / 2 >= progress.minutes(it).max(plan.scope.minutes)
        })
    };
    oldest.first().copied().or_else(next)
}

fn new_problems(plan: &PlanBuilder) -> Vec<usize> {
    let minutes = |drill| plan.progress.minutes(drill) as f32;
    let cost = |problem: usize| {
        let blocks = plan.course.dependencies[problem].all_requires.iter();
        let share = |&block: &usize| minutes(block) / plan.scope.drills[block].needed_by as f32;
        minutes(problem)
            + blocks
                .filter(|&&it| plan.state(it).is_new())
                .map(share)
                .sum::<f32>()
    };
    let is_new = |it| !plan.course.is_block(it) && plan.is_wanted(it) && plan.state(it).is_new();
    plan.ranked(is_new, |problem| -cost(problem))
}

fn by_value(plan: &PlanBuilder, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
    plan.ranked(wanted, |drill| {
        let recall = plan
            .state(drill)
            .memory
            .map_or(0.5, |it| it.recall(plan.scope.today));
        let users = plan.course.dependencies[drill].used_by.iter();
        let uses = users.filter(|&&it| plan.is_wanted(it)).count().max(1);
        uses as f32 * (1.0 - recall) / plan.progress.minutes(drill) as f32
    })
}
