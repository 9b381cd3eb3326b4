//! Picks the problems of a mock interview.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{Entry, Schedule};
use crate::drill::Difficulty;

/// After this many days a problem is fresh enough to be asked again.
const LONG_UNSEEN_DAYS: u32 = 30;

#[derive(Debug, Clone, Copy)]
pub struct Mock<'a> {
    pub minutes: u32,
    pub topic: Option<&'a str>,
    pub difficulty: Option<Difficulty>,
    /// Chooses among problems that are equally fit.
    pub seed: u64,
}

impl<'a> Schedule<'a> {
    /// Problems whose pars fit the minutes, shortest first, from different topics where possible.
    /// Only one is easy, unless easy ones are asked for.
    /// Unseen ones are preferred to long unseen ones, and unlocked ones to locked ones. If none
    /// fits, the shortest; if none is unseen or long unseen, nothing.
    pub fn mock(&self, mock: &Mock) -> Vec<&'a Entry> {
        let (course, states) = (self.history.course, &self.current.states);
        let fit = |&drill: &usize| {
            let (entry, state) = (&course.entries[drill], &states[drill]);
            !course.is_block(drill)
                && !state.suspended
                && state
                    .attempted
                    .is_none_or(|day| self.today.since(day) >= LONG_UNSEEN_DAYS)
                && mock.topic.is_none_or(|topic| topic == entry.topic)
                && (mock.difficulty.is_none() || mock.difficulty == entry.difficulty)
        };
        let mut drills: Vec<usize> = course.drills().filter(fit).collect();
        drills.shuffle(&mut ChaCha8Rng::seed_from_u64(mock.seed));
        drills.sort_by_key(|&d| (states[d].attempted, self.current.locks(d).next().is_some()));
        let mut pool: Vec<&Entry> = drills.iter().map(|&d| &course.entries[d]).collect();

        let (mut picked, mut room) = (Vec::<&Entry>::new(), mock.minutes);
        for may_repeat_topic in [false, true] {
            pool.retain(|entry| {
                let repeats = picked.iter().any(|other| other.topic == entry.topic);
                let is_easy = |entry: &Entry| entry.difficulty == Some(Difficulty::Easy);
                let has_warm_up = mock.difficulty.is_none() && picked.iter().any(|it| is_easy(it));
                let take = entry.par_minutes <= room
                    && (may_repeat_topic || !repeats)
                    && !(has_warm_up && is_easy(entry));
                if take {
                    room -= entry.par_minutes;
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
