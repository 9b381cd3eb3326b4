//! Picks the problems of a mock interview.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{CourseEntry, Schedule};
use crate::drill::Difficulty;

/// After this many days without an attempt or a quiz, a problem may be asked again.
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
    /// Only judged problems are asked. They come from the learner's list, and from the others only
    /// if that fills no more than half of the minutes.
    ///
    /// Problems never seen are preferred, and then unlocked ones. If none fits the minutes,
    /// the shortest is picked. If all have been attempted lately, the list is empty.
    pub fn mock(&self, mock: &MockRequest) -> Vec<&'a CourseEntry> {
        let (course, states) = (self.history.course, &self.current.states);
        let in_topic = course.in_topics(mock.topic);
        let seen = |drill: usize| {
            states[drill]
                .attempted
                .max(self.history.study.last_quiz(drill))
        };
        let is_eligible = |&drill: &usize| {
            let (entry, state) = (&course.entries[drill], &states[drill]);
            !course.is_block(drill)
                && entry.judged
                && !state.suspended
                && seen(drill).is_none_or(|day| self.today.since(day) >= LONG_UNSEEN_DAYS)
                && in_topic[drill]
                && (mock.difficulty.is_none() || mock.difficulty == entry.difficulty)
        };
        let mut drills: Vec<usize> = course.drills().filter(is_eligible).collect();
        drills.shuffle(&mut ChaCha8Rng::seed_from_u64(mock.seed));
        drills.sort_by_key(|&d| (seen(d), self.current.locked_behind(d).next().is_some()));
        let mut pool: Vec<&CourseEntry> = drills.iter().map(|&d| &course.entries[d]).collect();

        let (mut picked, mut minutes_free) = (Vec::<&CourseEntry>::new(), mock.minutes);
        let rounds = [(true, false), (true, true), (false, false), (false, true)];
        for (only_listed, may_repeat_topic) in rounds {
            if !only_listed && !may_repeat_topic && 2 * minutes_free < mock.minutes {
                break;
            }
            pool.retain(|entry| {
                let repeats = picked.iter().any(|other| other.topic == entry.topic);
                let is_easy = |entry: &CourseEntry| entry.difficulty == Some(Difficulty::Easy);
                let has_warm_up = mock.difficulty.is_none() && picked.iter().any(|it| is_easy(it));
                let take = entry.par_minutes <= minutes_free
                    && (!only_listed || entry.listed.is_some())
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

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::MockRequest;
    use crate::catalogue::Catalogue;
    use crate::lists::{Entry, List};
    use crate::record::Moment;
    use crate::schedule::{Course, CourseEntry, History, Schedule, Settings};

    fn asked(numbers: &[u32], seed: u64) -> Vec<CourseEntry> {
        let entry = |&number| Entry {
            number: Some(number),
            ..Entry::default()
        };
        let list = List {
            id: None,
            title: String::new(),
            entries: numbers.iter().map(entry).collect(),
        };
        let course = Course::with_list(&Catalogue::load(Path::new("/no/own/drills")), Some(&list));
        let history = History::new(&course, &[]);
        let schedule = Schedule::new(&history, &Settings::default(), Moment::default());
        let request = MockRequest {
            minutes: 45,
            topic: None,
            difficulty: None,
            seed,
        };
        schedule.mock(&request).into_iter().cloned().collect()
    }

    #[test]
    fn a_mock_is_judged_and_leaves_the_list_only_when_that_is_too_short() {
        for seed in 0..3 {
            let enough = asked(&[200, 994, 752, 909, 2998, 2999], seed);
            assert!(enough.len() > 1 && enough.iter().all(|it| it.judged && it.listed.is_some()));
            let too_few = asked(&[1, 2998, 2999], seed);
            assert!(too_few.len() > 1 && too_few.iter().all(|it| it.judged));
            assert!(too_few.iter().any(|it| it.id == "two-sum"));
        }
    }
}
