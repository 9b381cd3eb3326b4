//! What each attempt does to the state of its drill and of that drill's blocks.

use super::day::Day;
use super::memory::{LONGEST_INTERVAL, Memory, stretch};
use super::{Course, ReviewResult};
use crate::record::Rating;

/// A problem costs several blocks' time, so it may fade this much further before a review.
const PROBLEM_RETENTION_DROP: f64 = 0.1;
/// Any sooner, and the learner would recall the text and not the idea.
const SHORTEST_PROBLEM_INTERVAL: u32 = 3;
const LAPSES_BEFORE_REST: u32 = 4;
const REST_DAYS: u32 = 5;
/// A drill is passed over once it has been due on this many days of practice.
const DAYS_TO_PASS_OVER: usize = 7;
/// Pace is a running mean over about this many attempts.
const PACE_WINDOW: f32 = 12.0;

/// An attempt, as the scheduler sees it.
#[derive(Debug, Clone)]
pub(super) struct Step {
    pub drill: usize,
    pub day: Day,
    pub rating: Rating,
    pub result: ReviewResult,
    pub passed: bool,
    pub seconds: Option<u32>,
    /// The blocks of its named mistakes.
    pub blamed: Vec<usize>,
}

#[derive(Debug, Clone)]
pub(super) struct Progress<'a> {
    pub course: &'a Course,
    pub states: Vec<State>,
    /// The last day with an attempt at any problem.
    pub last_problem: Option<Day>,
    /// The par minutes of the blocks reviewed since then.
    pub block_minutes: u32,
    /// How many new blocks in a row were easy at first sight.
    pub easy_run: u32,
    /// The latest days of practice, oldest first.
    practised: [Option<Day>; DAYS_TO_PASS_OVER],
    /// For problems, then for blocks.
    paces: [Pace; 2],
    stretches: [f32; 2],
}

#[derive(Debug, Clone, Default)]
pub(super) struct State {
    pub memory: Option<Memory>,
    /// The last day on which the drill itself was attempted.
    pub attempted: Option<Day>,
    /// Whether its last attempt passed.
    pub passed: bool,
    /// Of its last review, or of a failure later that day.
    pub result: Option<ReviewResult>,
    /// Whether it was recalled at its first attempt.
    pub knew_at_first: Option<bool>,
    /// Reviews in a row rated again.
    pub lapses: u32,
    /// The day of a mistake that belongs to this block, and the drill that it was made in.
    pub blame: Option<(Day, usize)>,
    pub skipped_until: Option<Day>,
    pub suspended: bool,
    /// The memory before the latest credit, which a review on the same day replaces.
    uncredited: Option<Memory>,
    /// Its last time, as a multiple of par.
    pace: Option<f32>,
}

/// Time taken as a multiple of par.
#[derive(Debug, Clone, Copy)]
struct Pace {
    mean: f32,
    weight: f32,
}

impl<'a> Progress<'a> {
    pub fn new(course: &'a Course, retention: f64) -> Self {
        let par = Pace {
            mean: 1.0,
            weight: 1.0,
        };
        Self {
            course,
            states: vec![State::default(); course.entries.len()],
            last_problem: None,
            block_minutes: 0,
            easy_run: 0,
            practised: [None; DAYS_TO_PASS_OVER],
            paces: [par; 2],
            stretches: [retention - PROBLEM_RETENTION_DROP, retention].map(stretch),
        }
    }

    pub fn apply(&mut self, step: &Step) {
        self.states[step.drill].passed = step.passed;
        if self.practised[DAYS_TO_PASS_OVER - 1] < Some(step.day) {
            self.practised.rotate_left(1);
            self.practised[DAYS_TO_PASS_OVER - 1] = Some(step.day);
        }
        // Only a drill's first attempt of a day moves its schedule.
        if self.states[step.drill].attempted < Some(step.day) {
            self.review(step);
            self.time(step);
        } else if step.result == ReviewResult::Failed {
            self.states[step.drill].result = Some(step.result);
        }
        // A block's rating already speaks for the mistakes made in it.
        for &block in step.blamed.iter().filter(|&&block| block != step.drill) {
            let blame = &mut self.states[block].blame;
            blame.get_or_insert((step.day, step.drill));
        }
    }

    pub fn skip(&mut self, drill: usize, until: Day) {
        let skipped = &mut self.states[drill].skipped_until;
        *skipped = Some(until).max(*skipped);
    }

    /// `None` for a drill never practised.
    pub fn due(&self, drill: usize) -> Option<Day> {
        let state = &self.states[drill];
        let memory = state.memory?;
        let block = self.course.is_block(drill);
        let shortest = if block { 1 } else { SHORTEST_PROBLEM_INTERVAL };
        let interval = memory.interval(self.stretches[usize::from(block)]);
        let mut due = memory.day + interval.clamp(shortest, LONGEST_INTERVAL);
        // Credit could otherwise put a block off for ever.
        due = due.min(state.attempted? + LONGEST_INTERVAL);
        if state.result.is_some_and(|result| !result.is_from_memory()) {
            due = due.min(state.attempted? + shortest);
        }
        if let Some((day, _)) = state.blame {
            due = due.min(day + 1);
        }
        Some(due).max(state.rests_until()).max(state.skipped_until)
    }

    pub fn is_passed_over(&self, drill: usize) -> bool {
        self.due(drill)
            .is_some_and(|due| Some(due) <= self.practised[0])
    }

    /// The blocks that keep a drill out of the plan. One that has been started is never locked.
    pub fn locks(&self, drill: usize) -> impl Iterator<Item = usize> {
        let new = self.states[drill].is_new();
        let requires = self.course.links[drill].requires.iter().copied();
        requires.filter(move |&block| new && !self.states[block].is_met())
    }

    /// The minutes that the learner is likely to take.
    pub fn minutes(&self, drill: usize) -> u32 {
        let usual = self.paces[usize::from(self.course.is_block(drill))].mean;
        let own = self.states[drill].pace.unwrap_or(usual);
        let par = self.course.entries[drill].par_minutes as f32;
        ((par * usual.midpoint(own)).round() as u32).max(1)
    }

    fn review(&mut self, step: &Step) {
        let (course, recalled) = (self.course, step.result == ReviewResult::Recalled);
        let state = &mut self.states[step.drill];
        if course.is_block(step.drill) && state.is_new() {
            let easy = step.rating == Rating::Easy;
            self.easy_run = if easy { self.easy_run + 1 } else { 0 };
        }
        let before = state.memory_before(step.day);
        state.memory = Some(match before {
            // Seeing the code refreshes a memory, and shows nothing of how long it lasts.
            Some(memory) if !step.result.is_from_memory() => Memory {
                day: step.day,
                ..memory
            },
            _ => Memory::after(before, step.rating, step.day),
        });
        state.result = Some(step.result);
        state.uncredited = None;
        state.knew_at_first.get_or_insert(recalled);
        state.attempted = Some(step.day);
        state.lapses = match step.result {
            ReviewResult::Failed => state.lapses + 1,
            _ => 0,
        };
        state.blame = None;
        if course.is_block(step.drill) {
            let par = course.entries[step.drill].par_minutes;
            self.block_minutes = self.block_minutes.saturating_add(par);
            return;
        }
        self.block_minutes = 0;
        self.last_problem = self.last_problem.max(Some(step.day));
        for &block in &course.links[step.drill].requires {
            if recalled && !step.blamed.contains(&block) {
                self.states[block].credit(step.day);
            }
        }
    }

    fn time(&mut self, step: &Step) {
        let Some(seconds) = step.seconds.filter(|_| step.result.is_from_memory()) else {
            return;
        };
        let par = self.course.entries[step.drill].par_seconds();
        // Giving up at once says nothing of how long the drill takes.
        let least = if step.passed { 0.2 } else { 1.0 };
        let ratio = (seconds as f32 / par as f32).clamp(least, 4.0);
        self.states[step.drill].pace = Some(ratio);
        let pace = &mut self.paces[usize::from(self.course.is_block(step.drill))];
        pace.weight = (pace.weight + 1.0).min(PACE_WINDOW);
        pace.mean += (ratio - pace.mean) / pace.weight;
    }
}

impl State {
    pub fn is_new(&self) -> bool {
        self.attempted.is_none()
    }

    /// Whether it lets in the drills that require it. A suspended block would lock them for good.
    pub fn is_met(&self) -> bool {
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

    /// The end of its rest, if it has been failed again and again.
    pub fn rests_until(&self) -> Option<Day> {
        let last = self.attempted.filter(|_| self.lapses >= LAPSES_BEFORE_REST);
        last.map(|day| day + REST_DAYS)
    }

    /// The memory that a review on this day starts from.
    pub fn memory_before(&self, day: Day) -> Option<Memory> {
        let credited_today = self.memory.is_some_and(|memory| memory.day >= day);
        self.uncredited.filter(|_| credited_today).or(self.memory)
    }

    fn credit(&mut self, day: Day) {
        if let Some(memory) = self.memory.filter(|memory| memory.day < day) {
            self.uncredited = Some(memory);
            self.memory = Some(memory.credited(day));
        }
    }
}
