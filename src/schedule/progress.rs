//! What each attempt does to the state of its drill and of that drill's blocks.

use super::day::Day;
use super::memory::{MAX_INTERVAL, Memory, interval_factor};
use super::{Course, ReviewResult};
use crate::record::Rating;

/// A problem takes as long as several blocks, so its recall may fall this much further before a
/// review.
const PROBLEM_RETENTION_DROP: f64 = 0.1;
/// In fewer days than this, the learner would recall the text of the solution and not its idea.
const MIN_PROBLEM_INTERVAL: u32 = 3;
const LAPSES_BEFORE_REST: u32 = 4;
const REST_DAYS: u32 = 5;
/// A drill counts as passed over once it has been due on this many days of practice without being
/// done.
const DAYS_TO_PASS_OVER: usize = 7;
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
    /// How many new blocks in a row were easy at first sight.
    pub easy_blocks_in_a_row: u32,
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
    /// Whether it was recalled at its first attempt.
    pub knew_at_first: Option<bool>,
    /// How many of its reviews in a row have been rated `again`.
    pub lapses: u32,
    /// The day of a mistake that belongs to this block, and the drill that it was made in.
    pub pending_mistake: Option<(Day, usize)>,
    pub skipped_until: Option<Day>,
    pub suspended: bool,
    /// The memory before the latest credit, which a review on the same day replaces.
    memory_before_credit: Option<Memory>,
    /// The time of its last attempt, as a multiple of par.
    pace: Option<f32>,
}

/// Time taken as a multiple of par.
#[derive(Debug, Clone, Copy)]
struct Pace {
    mean: f32,
    weight: f32,
}

impl<'a> LearnerProgress<'a> {
    pub fn new(course: &'a Course, retention: f64) -> Self {
        let par = Pace {
            mean: 1.0,
            weight: 1.0,
        };
        Self {
            course,
            states: vec![DrillState::default(); course.entries.len()],
            last_problem: None,
            block_minutes: 0,
            easy_blocks_in_a_row: 0,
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
        }
        // Only a drill's first attempt of a day moves its schedule.
        if self.states[facts.drill].attempted < Some(facts.day) {
            self.review(facts);
            self.update_pace(facts);
        } else if facts.result == ReviewResult::Failed {
            self.states[facts.drill].result = Some(facts.result);
        }
        // A mistake made in its own block is left out, since the block's rating already reflects
        // it.
        for &block in facts
            .mistake_blocks
            .iter()
            .filter(|&&block| block != facts.drill)
        {
            let pending_mistake = &mut self.states[block].pending_mistake;
            pending_mistake.get_or_insert((facts.day, facts.drill));
        }
    }

    pub fn skip(&mut self, drill: usize, until: Day) {
        let skipped = &mut self.states[drill].skipped_until;
        *skipped = Some(until).max(*skipped);
    }

    /// The day of the drill's next review, or `None` if it has never been practised.
    pub fn due(&self, drill: usize) -> Option<Day> {
        let state = &self.states[drill];
        let memory = state.memory?;
        let block = self.course.is_block(drill);
        let shortest = if block { 1 } else { MIN_PROBLEM_INTERVAL };
        let interval = memory.interval(self.interval_factors[usize::from(block)]);
        let mut due = memory.day + interval.clamp(shortest, MAX_INTERVAL);
        // Without this limit, credits could put a block's review off for ever.
        due = due.min(state.attempted? + MAX_INTERVAL);
        if state.result.is_some_and(|result| !result.is_from_memory()) {
            due = due.min(state.attempted? + shortest);
        }
        if let Some((day, _)) = state.pending_mistake {
            due = due.min(day + 1);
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
        requires.filter(move |&block| new && !self.states[block].unlocks_drills())
    }

    /// The minutes that the learner is likely to take.
    pub fn minutes(&self, drill: usize) -> u32 {
        let usual = self.paces[usize::from(self.course.is_block(drill))].mean;
        let own = self.states[drill].pace.unwrap_or(usual);
        let par = self.course.entries[drill].par_minutes as f32;
        ((par * usual.midpoint(own)).round() as u32).max(1)
    }

    fn review(&mut self, facts: &AttemptFacts) {
        let (course, recalled) = (self.course, facts.result == ReviewResult::Recalled);
        let state = &mut self.states[facts.drill];
        if course.is_block(facts.drill) && state.is_new() {
            let easy = facts.rating == Rating::Easy;
            self.easy_blocks_in_a_row = if easy {
                self.easy_blocks_in_a_row + 1
            } else {
                0
            };
        }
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
        state.knew_at_first.get_or_insert(recalled);
        state.attempted = Some(facts.day);
        state.lapses = match facts.result {
            ReviewResult::Failed => state.lapses + 1,
            _ => 0,
        };
        state.pending_mistake = None;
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
            }
        }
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
        self.attempted.is_none()
    }

    /// Whether this block unlocks the drills that require it. A suspended one does, since it would
    /// otherwise lock them for good.
    pub fn unlocks_drills(&self) -> bool {
        self.passed || self.suspended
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
