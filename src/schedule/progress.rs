//! What each attempt does to the state of its drill and of that drill's blocks.

use serde::Serialize;

use super::day::Day;
use super::memory::{MAX_INTERVAL, Memory, interval_factor};
use super::skill::Skill;
use super::{Course, ReviewResult, Settings};
use crate::level::Level;
use crate::record::Rating;

/// A problem takes as long as several blocks, so its recall may fall this much further before a
/// review.
const PROBLEM_RETENTION_DROP: f64 = 0.1;
/// In fewer days than this, the learner would recall the text of the solution and not its idea.
const MIN_PROBLEM_INTERVAL: u32 = 3;
/// The least wait for a drill that the learner knew before etude asked: one that they claimed, or
/// one in a topic where they are strong. FSRS would take it for something learned that day.
const KNOWN_INTERVAL: u32 = 30;
/// A block is solid once its stability is this many days.
const SOLID_STABILITY: f32 = 7.0;
/// A claimed drill is checked once in this many days of practice, and daily while the checks fail.
const SPOT_CHECK_DAYS: u32 = 3;
const LAPSES_BEFORE_STEPS: u32 = 2;
const LAPSES_BEFORE_REST: u32 = 4;
const REST_DAYS: u32 = 5;
/// A drill counts as passed over once it has been due on this many days of practice without being
/// done.
const DAYS_TO_PASS_OVER: usize = 7;
/// A first try from memory takes this long, however short the drill is once it is known.
const LEAST_FIRST_PAR: u32 = 3;
/// For someone who is new to a topic, that try takes this many times par.
const FIRST_PACE_WHEN_NEW: u32 = 2;
const LESSON_MINUTES: u32 = 4;
/// Pace is a running mean over about this many attempts.
const PACE_WINDOW: f32 = 12.0;

/// An attempt, as the scheduler sees it.
#[derive(Debug, Clone)]
pub(super) struct AttemptFacts {
    pub drill: usize,
    pub day: Day,
    pub rating: Rating,
    pub result: ReviewResult,
    pub passed: bool,
    /// Whether a first attempt can stand for an interview's: no quiz or steps had shown the problem.
    pub is_unseen: bool,
    /// It took a hint, or was too slow.
    pub is_partial: bool,
    pub is_mock: bool,
    pub seconds: Option<u32>,
    /// The blocks that its named mistakes belong to.
    pub mistake_blocks: Vec<usize>,
}

/// The state of every drill, and the learner's pace, after some attempts.
#[derive(Debug, Clone)]
pub(super) struct LearnerProgress<'a> {
    pub course: &'a Course,
    pub states: Vec<DrillState>,
    /// The last day with an attempt at any problem.
    pub last_problem: Option<Day>,
    /// The par minutes of the blocks reviewed since then.
    pub block_minutes: u32,
    pub last_new_block: Option<Day>,
    pub last_new_problem: Option<Day>,
    pub last_mock: Option<Day>,
    pub last_spot_check: Option<Day>,
    /// The days of practice that must begin before the next spot check, counting its own.
    days_to_spot_check: u32,
    pub skill: Skill,
    /// The level that the learner gave.
    level: Level,
    /// The latest days of practice, oldest first.
    practised: [Option<Day>; DAYS_TO_PASS_OVER],
    /// This and the next each hold one value for problems and then one for blocks.
    paces: [Pace; 2],
    interval_factors: [f32; 2],
}

#[derive(Debug, Clone, Default)]
pub(super) struct DrillState {
    pub memory: Option<Memory>,
    /// The last day on which the drill itself was attempted.
    pub attempted: Option<Day>,
    /// Whether its last attempt passed.
    pub passed: bool,
    /// The result of its last review, or a failure if one followed later that day.
    pub result: Option<ReviewResult>,
    /// Its first attempt, if that was made without having seen it solved.
    pub first_sight: Option<FirstSight>,
    /// It stands until the drill is next attempted, and takes the place of a due date.
    pub claim: Option<Claim>,
    /// Whether its last review was its first, and showed that the learner knew it already.
    pub was_known: bool,
    /// How many of its reviews in a row have been rated `again`, or left unfinished.
    pub lapses: u32,
    pub blame: Option<Blame>,
    pub skipped_until: Option<Day>,
    pub suspended: bool,
    /// The memory before the latest credit, which a review on the same day replaces.
    memory_before_credit: Option<Memory>,
    /// The time of its last attempt, as a multiple of par.
    pace: Option<f32>,
}

/// What went wrong in another drill that points to a block.
#[derive(Debug, Clone, Copy)]
pub(super) struct Blame {
    pub day: Day,
    pub drill: usize,
    /// A named mistake belongs to the block. Otherwise the drill was failed while it lacked the block.
    pub is_mistake: bool,
}

/// A sign, short of an attempt, that the learner can do a drill.
#[derive(Debug, Clone, Copy)]
pub(super) struct Claim {
    pub kind: ClaimKind,
    pub day: Day,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ClaimKind {
    /// An old solution passed.
    Imported,
    /// The learner said so.
    Known,
}

#[derive(Debug, Clone)]
pub(super) struct FirstSight {
    pub day: Day,
    /// 1 for a pass, a half for one that took a hint or was slow, and 0 for a failure.
    pub score: f32,
    /// The recall at that time of each block that the drill requires, or 0 where it had none.
    pub block_recalls: Vec<f32>,
}

/// Time taken as a multiple of par.
#[derive(Debug, Clone, Copy)]
struct Pace {
    mean: f32,
    weight: f32,
}

impl<'a> LearnerProgress<'a> {
    pub fn new(course: &'a Course, settings: &Settings) -> Self {
        let retention = settings.retention;
        let par = Pace {
            mean: 1.0,
            weight: 1.0,
        };
        Self {
            course,
            states: vec![DrillState::default(); course.entries.len()],
            last_problem: None,
            block_minutes: 0,
            last_new_block: None,
            last_new_problem: None,
            last_mock: None,
            last_spot_check: None,
            days_to_spot_check: SPOT_CHECK_DAYS,
            skill: Skill::new(course, settings.level),
            level: settings.level,
            practised: [None; DAYS_TO_PASS_OVER],
            paces: [par; 2],
            interval_factors: [retention - PROBLEM_RETENTION_DROP, retention].map(interval_factor),
        }
    }

    pub fn apply(&mut self, facts: &AttemptFacts) {
        self.states[facts.drill].passed = facts.passed;
        if self.practised[DAYS_TO_PASS_OVER - 1] < Some(facts.day) {
            self.practised.rotate_left(1);
            self.practised[DAYS_TO_PASS_OVER - 1] = Some(facts.day);
            self.days_to_spot_check = self.days_to_spot_check.saturating_sub(1);
        }
        if facts.is_mock {
            self.last_mock = self.last_mock.max(Some(facts.day));
        }
        // Only a drill's first attempt of a day moves its schedule.
        if self.states[facts.drill].attempted < Some(facts.day) {
            self.review(facts);
            self.update_pace(facts);
        } else if facts.result == ReviewResult::Failed {
            let state = &mut self.states[facts.drill];
            (state.result, state.was_known) = (Some(facts.result), false);
        }
        self.states[facts.drill].claim = None;
        self.blame_blocks(facts);
    }

    /// An old solve says nothing new of a drill that has been attempted here.
    pub fn claim(&mut self, drill: usize, claim: Claim) {
        let state = &mut self.states[drill];
        if claim.kind == ClaimKind::Known || state.is_new() {
            (state.claim, state.blame, state.lapses) = (Some(claim), None, 0);
        }
    }

    fn blame_blocks(&mut self, facts: &AttemptFacts) {
        let blame = |is_mistake| Blame {
            day: facts.day,
            drill: facts.drill,
            is_mistake,
        };
        // A mistake made in its own block is left out, since the block's rating already reflects
        // it.
        for &block in facts
            .mistake_blocks
            .iter()
            .filter(|&&block| block != facts.drill)
        {
            let old = &mut self.states[block].blame;
            *old = old.filter(|it| it.is_mistake).or(Some(blame(true)));
        }
        if facts.result == ReviewResult::Failed && !self.course.is_block(facts.drill) {
            for &block in &self.course.dependencies[facts.drill].requires {
                let due = self.due(block);
                if due.is_none_or(|due| due <= facts.day) {
                    self.states[block].blame.get_or_insert(blame(false));
                }
            }
        }
    }

    pub fn skip(&mut self, drill: usize, until: Day) {
        let skipped = &mut self.states[drill].skipped_until;
        *skipped = Some(until).max(*skipped);
    }

    /// The day of the drill's next review, or `None` if it has never been practised or is claimed.
    pub fn due(&self, drill: usize) -> Option<Day> {
        let state = &self.states[drill];
        let memory = state.memory.filter(|_| state.claim.is_none())?;
        let block = self.course.is_block(drill);
        let shortest = if block { 1 } else { MIN_PROBLEM_INTERVAL };
        let interval = memory.interval(self.interval_factors[usize::from(block)]);
        let mut due = memory.day + interval.clamp(shortest, MAX_INTERVAL);
        if state.was_known {
            due = due.max(memory.day + KNOWN_INTERVAL);
        }
        // Without this limit, credits could put a block's review off for ever.
        due = due.min(state.attempted? + MAX_INTERVAL);
        if state.result.is_some_and(|result| !result.is_from_memory()) {
            due = due.min(state.attempted? + shortest);
        }
        if let Some(blame) = state.blame {
            due = due.min(blame.day + 1);
        }
        Some(due).max(state.rests_until()).max(state.skipped_until)
    }

    pub fn is_passed_over(&self, drill: usize) -> bool {
        self.due(drill)
            .is_some_and(|due| Some(due) <= self.practised[0])
    }

    /// The blocks that keep a drill out of the plan. One that has been started is never locked.
    pub fn locked_behind(&self, drill: usize) -> impl Iterator<Item = usize> {
        let new = self.states[drill].is_new();
        let requires = self.course.dependencies[drill].requires.iter().copied();
        requires.filter(move |&block| {
            new && self.must_learn(drill, block) && !self.states[block].unlocks_drills()
        })
    }

    pub fn is_locked(&self, drill: usize) -> bool {
        self.locked_behind(drill).next().is_some()
    }

    /// Whether a block is taught before a drill that requires it. Where the learner is strong it is
    /// not, until something points to it or they fail it.
    pub fn must_learn(&self, drill: usize, block: usize) -> bool {
        let is_strong = |drill| self.skill.level_at(self.course, drill) == Level::Strong;
        let state = &self.states[block];
        !(is_strong(drill) || is_strong(block)) || state.blame.is_some() || !state.is_new()
    }

    /// Whether a block on the way to a goal needs no more work before it.
    pub fn is_ready_for(&self, goal: usize, block: usize) -> bool {
        let state = &self.states[block];
        let is_shown =
            state.is_recalled() || state.claim.is_some() || !self.must_learn(goal, block);
        state.suspended || (is_shown && state.blame.is_none())
    }

    /// Whether it is a block that the learner has kept for long enough that typing it again would
    /// teach them little.
    pub fn is_solid(&self, drill: usize) -> bool {
        let state = &self.states[drill];
        let is_stable = state
            .memory
            .is_some_and(|it| it.stability >= SOLID_STABILITY);
        self.course.is_block(drill)
            && state.is_recalled()
            && state.blame.is_none()
            && (is_stable || state.was_known)
    }

    pub fn is_spot_check_due(&self, today: Day) -> bool {
        let has_day_begun = self.practised[DAYS_TO_PASS_OVER - 1] >= Some(today);
        self.days_to_spot_check <= u32::from(!has_day_begun)
    }

    /// The recall of each block that the drill requires, or 0 where it has none.
    pub fn block_recalls(&self, drill: usize, day: Day) -> Vec<f32> {
        let blocks = self.course.dependencies[drill].requires.iter();
        let memory = |&block: &usize| self.states[block].memory;
        blocks
            .map(|block| memory(block).map_or(0.0, |it| it.recall(day)))
            .collect()
    }

    /// The minutes that the learner is likely to take.
    pub fn minutes(&self, drill: usize) -> u32 {
        match self.is_first_meeting(drill) {
            true => LESSON_MINUTES + self.course.entries[drill].par_minutes * FIRST_PACE_WHEN_NEW,
            false => self.minutes_at_own_pace(drill),
        }
    }

    fn minutes_at_own_pace(&self, drill: usize) -> u32 {
        let usual = self.paces[usize::from(self.course.is_block(drill))].mean;
        let own = self.states[drill].pace.unwrap_or(usual);
        let par = self.course.entries[drill].par_minutes as f32;
        ((par * usual.midpoint(own)).round() as u32).max(1)
    }

    /// The minutes against which an attempt is rated. It is never under the drill's par.
    pub fn own_par(&self, drill: usize) -> u32 {
        let par = self.course.entries[drill].par_minutes;
        let least = match self.states[drill].pace {
            Some(_) => par,
            None if self.is_beginner_at(drill) => par * FIRST_PACE_WHEN_NEW,
            None => par.max(LEAST_FIRST_PAR),
        };
        self.minutes_at_own_pace(drill).max(least)
    }

    /// Whether the learner said that they are new, and has not yet shown otherwise in this topic.
    pub fn is_beginner_at(&self, drill: usize) -> bool {
        self.level == Level::New && self.skill.level_at(self.course, drill) == Level::New
    }

    /// Whether the plan opens the drill with the solution's steps in the file.
    pub fn needs_steps(&self, drill: usize) -> bool {
        let state = &self.states[drill];
        let is_unfinished = state.result == Some(ReviewResult::Learned) && !state.passed;
        let has_failed = is_unfinished || state.lapses >= LAPSES_BEFORE_STEPS;
        self.is_first_meeting(drill) || (has_failed && self.course.entries[drill].has_steps)
    }

    /// Whether it is a block that a beginner has yet to be taught.
    fn is_first_meeting(&self, drill: usize) -> bool {
        self.states[drill].is_new()
            && self.course.is_block(drill)
            && self.course.entries[drill].has_steps
            && self.is_beginner_at(drill)
    }

    fn review(&mut self, facts: &AttemptFacts) {
        let (course, recalled) = (self.course, facts.result == ReviewResult::Recalled);
        let state = &self.states[facts.drill];
        let was_known = facts.rating >= Rating::Good
            && (state.claim.is_some()
                || (state.is_new() && self.skill.level_at(course, facts.drill) == Level::Strong));
        if state.claim.is_some() {
            self.last_spot_check = self.last_spot_check.max(Some(facts.day));
            self.days_to_spot_check = if recalled { SPOT_CHECK_DAYS } else { 1 };
        } else if state.is_new() {
            self.note_first_attempt(facts);
        }
        let state = &mut self.states[facts.drill];
        let before = state.memory_before(facts.day);
        state.memory = Some(match before {
            // Seeing the code refreshes a memory but shows nothing of how long it lasts, so its
            // stability stays the same.
            Some(memory) if !facts.result.is_from_memory() => Memory {
                day: facts.day,
                ..memory
            },
            _ => Memory::after(before, facts.rating, facts.day),
        });
        state.result = Some(facts.result);
        state.memory_before_credit = None;
        state.was_known = was_known;
        state.attempted = Some(facts.day);
        let is_lapse = facts.result == ReviewResult::Failed || !facts.passed;
        state.lapses = if is_lapse { state.lapses + 1 } else { 0 };
        state.blame = None;
        if course.is_block(facts.drill) {
            let par = course.entries[facts.drill].par_minutes;
            self.block_minutes = self.block_minutes.saturating_add(par);
            return;
        }
        self.block_minutes = 0;
        self.last_problem = self.last_problem.max(Some(facts.day));
        for &block in &course.dependencies[facts.drill].requires {
            if recalled && !facts.mistake_blocks.contains(&block) {
                self.states[block].credit(facts.day);
                // Solving a problem with the block shows that it is no longer lacking.
                self.states[block].blame.take_if(|blame| !blame.is_mistake);
            }
        }
    }

    fn note_first_attempt(&mut self, facts: &AttemptFacts) {
        let last = match self.course.is_block(facts.drill) {
            true => &mut self.last_new_block,
            false => &mut self.last_new_problem,
        };
        *last = Some(facts.day).max(*last);
        let score = match facts.result {
            _ if !facts.is_unseen => return,
            ReviewResult::SawCode => return,
            // Whoever takes the lesson first did not know the block.
            ReviewResult::Failed | ReviewResult::Learned => 0.0,
            ReviewResult::Recalled if facts.is_partial => 0.5,
            ReviewResult::Recalled => 1.0,
        };
        self.skill.update(
            self.course,
            facts.drill,
            score,
            facts.rating == Rating::Easy,
        );
        self.states[facts.drill].first_sight = Some(FirstSight {
            day: facts.day,
            score,
            block_recalls: self.block_recalls(facts.drill, facts.day),
        });
    }

    fn update_pace(&mut self, facts: &AttemptFacts) {
        let Some(seconds) = facts.seconds.filter(|_| facts.result.is_from_memory()) else {
            return;
        };
        let par = self.course.entries[facts.drill].par_seconds();
        // Giving up quickly says nothing of how long the drill takes, so a failure counts as at
        // least par.
        let min_ratio = if facts.passed { 0.2 } else { 1.0 };
        let ratio = (seconds as f32 / par as f32).clamp(min_ratio, 4.0);
        self.states[facts.drill].pace = Some(ratio);
        let pace = &mut self.paces[usize::from(self.course.is_block(facts.drill))];
        pace.weight = (pace.weight + 1.0).min(PACE_WINDOW);
        pace.mean += (ratio - pace.mean) / pace.weight;
    }
}

impl DrillState {
    pub fn is_new(&self) -> bool {
        self.attempted.is_none() && self.claim.is_none()
    }

    /// Whether its last review was a pass from memory.
    pub fn is_recalled(&self) -> bool {
        self.result == Some(ReviewResult::Recalled)
    }

    /// Whether this block unlocks the drills that require it. A suspended one does, since it would
    /// otherwise lock them for good.
    pub fn unlocks_drills(&self) -> bool {
        self.passed || self.suspended || self.claim.is_some()
    }

    /// The recall to show for a day. FSRS puts it at 1 after any review, even a failed one, so here
    /// it is 0 until the drill has been recalled. `None` for a drill never practised.
    pub fn shown_recall(&self, day: Day) -> Option<f32> {
        self.memory.map(|memory| match self.result {
            Some(ReviewResult::Recalled) => memory.recall(day),
            _ => 0.0,
        })
    }

    /// The day on which it returns, if it has failed so often in a row that it is left out for a
    /// while.
    pub fn rests_until(&self) -> Option<Day> {
        let last = self.attempted.filter(|_| self.lapses >= LAPSES_BEFORE_REST);
        last.map(|day| day + REST_DAYS)
    }

    /// The memory that a review on this day starts from.
    pub fn memory_before(&self, day: Day) -> Option<Memory> {
        let credited_today = self.memory.is_some_and(|memory| memory.day >= day);
        self.memory_before_credit
            .filter(|_| credited_today)
            .or(self.memory)
    }

    fn credit(&mut self, day: Day) {
        if let Some(memory) = self.memory.filter(|memory| memory.day < day) {
            self.memory_before_credit = Some(memory);
            self.memory = Some(memory.credited(day));
        }
    }
}
