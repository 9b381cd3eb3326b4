//! Picks the problems of a mock interview.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{CourseEntry, Schedule};
use crate::drill::Difficulty;

/// After this many days without an attempt, a problem may be asked again.
const LONG_UNSEEN_DAYS: u32 = 30;

/// What kind of mock interview the learner wants.
#[derive(Debug, Clone, Copy)]
pub struct MockRequest<'a> {
    pub minutes: u32,
    pub topic: Option<&'a str>,
    pub difficulty: Option<Difficulty>,
    /// Breaks ties between problems that suit equally well.
    pub seed: u64,
}

impl<'a> Schedule<'a> {
    /// Picks problems whose pars fit the minutes, from different topics where possible, and returns
    /// them shortest first. Only one is easy, unless easy ones are asked for.
    ///
    /// Problems never attempted are preferred, and then unlocked ones. If none fits the minutes,
    /// the shortest is picked. If all have been attempted lately, the list is empty.
    pub fn mock(&self, mock: &MockRequest) -> Vec<&'a CourseEntry> {
        let (course, states) = (self.history.course, &self.current.states);
        let is_eligible = |&drill: &usize| {
            let (entry, state) = (&course.entries[drill], &states[drill]);
            !course.is_block(drill)
                && !state.suspended
                && state
                    .attempted
                    .is_none_or(|day| self.today.since(day) >= LONG_UNSEEN_DAYS)
                && mock.topic.is_none_or(|topic| topic == entry.topic)
                && (mock.difficulty.is_none() || mock.difficulty == entry.difficulty)
        };
        let mut drills: Vec<usize> = course.drills().filter(is_eligible).collect();
        drills.shuffle(&mut ChaCha8Rng::seed_from_u64(mock.seed));
        drills.sort_by_key(|&d| {
            (
                states[d].attempted,
                self.current.locked_behind(d).next().is_some(),
            )
        });
        let mut pool: Vec<&CourseEntry> = drills.iter().map(|&d| &course.entries[d]).collect();

        let (mut picked, mut minutes_free) = (Vec::<&CourseEntry>::new(), mock.minutes);
        for may_repeat_topic in [false, true] {
            pool.retain(|entry| {
                let repeats = picked.iter().any(|other| other.topic == entry.topic);
                let is_easy = |entry: &CourseEntry| entry.difficulty == Some(Difficulty::Easy);
                let has_warm_up = mock.difficulty.is_none() && picked.iter().any(|it| is_easy(it));
                let take = entry.par_minutes <= minutes_free
                    && (may_repeat_topic || !repeats)
                    && !(has_warm_up && is_easy(entry));
                if take {
                    minutes_free -= entry.par_minutes;
                    picked.push(entry);
                }
                !take
            });
        }
        if picked.is_empty() {
            picked.extend(pool.into_iter().min_by_key(|entry| entry.par_minutes));
        }
        picked.sort_by_key(|entry| entry.par_minutes);
        picked
    }
}
