//! The figures of `stats` and `report`. `docs/progress.md` defines each.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{Datelike, Days, NaiveDate};
use serde::Serialize;

use super::{ForecastWeek, RatedAttempt, Readiness, Review, ReviewResult, Schedule, TierStats};
use crate::level::Level;
use crate::record::{Moment, Rating};

/// A rate or an average needs this many attempts, and a band of predictions this many reviews.
pub const ENOUGH_ATTEMPTS: usize = 5;
pub const ENOUGH_REVIEWS: usize = 10;
/// A mistake that is not among this many latest attempts is no longer listed as recurring.
pub const RECENT_ATTEMPTS: usize = 300;
pub const CALENDAR_WEEKS: u64 = 52;
const PAST_WEEKS: u64 = 12;
const COMING_WEEKS: usize = 8;
const BAND_EDGES: [f32; 5] = [0.0, 0.7, 0.8, 0.9, 1.0];
const MAX_LISTED: usize = 5;

/// A figure is `None` where it would rest on too few attempts.
#[derive(Debug, Serialize)]
pub struct Stats<'a> {
    pub today: NaiveDate,
    pub attempts: usize,
    pub days_practised: usize,
    pub streak: u32,
    pub minutes: u64,
    pub readiness: Option<Readiness<'a>>,
    pub tiers: Vec<TierStats>,
    pub calendar: Vec<PractisedDay>,
    pub topics: Vec<TopicStats<'a>>,
    pub weeks: Vec<PastWeek>,
    pub calibration: Vec<RecallBand>,
    pub load: Vec<ForecastWeek>,
    pub weakest_blocks: Vec<WeakBlock<'a>>,
    pub mistakes: Vec<RecurringMistake<'a>>,
}

#[derive(Debug, Serialize)]
pub struct PractisedDay {
    pub date: NaiveDate,
    pub attempts: usize,
}

#[derive(Debug, Default, Serialize)]
pub struct TopicStats<'a> {
    pub topic: &'a str,
    /// The level that the plan now assumes in this topic.
    pub level: Level,
    pub drills: usize,
    pub practised: usize,
    /// The drills that were failed last time.
    pub lapsed: usize,
    /// The drills whose last pass followed a lesson or a solution. They are left out of `recall`.
    pub learning: usize,
    pub attempts: usize,
    pub recall: Option<f32>,
}

#[derive(Debug, Serialize)]
pub struct PastWeek {
    /// The Monday on which the week starts.
    pub from: NaiveDate,
    /// The attempts that were made from memory.
    pub attempts: usize,
    /// The passes that followed a lesson or a solution, which count as neither passed nor failed.
    pub learning: usize,
    pub passed: usize,
    pub pass_rate: Option<f32>,
    /// The median time of the passes, as a multiple of par.
    pub time_against_par: Option<f32>,
}

/// The reviews whose predicted recall lay in one range.
#[derive(Debug, Serialize)]
pub struct RecallBand {
    pub from: f32,
    pub to: f32,
    pub reviews: usize,
    pub predicted: Option<f32>,
    pub actual: Option<f32>,
}

#[derive(Debug, Serialize)]
pub struct WeakBlock<'a> {
    pub drill: &'a str,
    pub attempts: u32,
    pub recall_in_a_week: f32,
}

#[derive(Debug, Serialize)]
pub struct RecurringMistake<'a> {
    pub mistake: &'a str,
    pub attempts: usize,
    /// Where and when it was last made.
    pub drill: &'a str,
    pub date: NaiveDate,
    /// The block to revisit.
    pub block: Option<&'a str>,
}

impl<'a> Schedule<'a> {
    /// `reviews` must come from `Schedule::reviews`. That is slow, so a caller who needs them too
    /// computes them once.
    pub fn stats(&self, reviews: &[Review], now: Moment) -> Stats<'a> {
        let (all, today) = (self.history.attempts(), self.today());
        let practice = self.history.practice();
        let past = &practice[..practice.partition_point(|it| it.day() <= today)];
        let seconds = all
            .iter()
            .filter_map(|rated_attempt| rated_attempt.attempt.seconds);
        let mut load = self.weekly_load();
        load.truncate(COMING_WEEKS);
        let mut mistakes = self.recent_mistakes();
        mistakes.retain(|it| it.attempts > 1);
        mistakes.truncate(MAX_LISTED);
        Stats {
            today,
            attempts: all.len(),
            days_practised: self.history.days_practised(),
            streak: self.history.streak(now),
            minutes: (seconds.map(u64::from).sum::<u64>() + 30) / 60,
            readiness: self.readiness(),
            tiers: self.tiers(),
            calendar: calendar(past, today),
            topics: self.topics(),
            weeks: self.weeks(past),
            calibration: calibration(reviews),
            load,
            weakest_blocks: self.weakest_blocks(),
            mistakes,
        }
    }

    fn topics(&self) -> Vec<TopicStats<'a>> {
        let mut topics: BTreeMap<&str, (TopicStats, f32)> = BTreeMap::new();
        for (drill, entry) in self.history.course.entries.iter().enumerate() {
            let (topic, recall) = topics.entry(&entry.topic).or_default();
            let state = &self.current.states[drill];
            topic.topic = &entry.topic;
            topic.level = self.current.skill.level_at(self.history.course, drill);
            topic.drills += 1;
            if let Some((result, shown)) = state.result.zip(state.shown_recall(self.today)) {
                topic.practised += 1;
                topic.lapsed += usize::from(result == ReviewResult::Failed);
                topic.learning += usize::from(!result.is_from_memory());
                topic.attempts += self.history.totals[drill].attempts as usize;
                *recall += shown;
            }
        }
        let finish = |(topic, sum): (TopicStats<'a>, f32)| {
            let tested = topic.practised - topic.learning;
            let recall =
                (topic.attempts >= ENOUGH_ATTEMPTS && tested > 0).then(|| sum / tested as f32);
            TopicStats { recall, ..topic }
        };
        topics.into_values().map(finish).collect()
    }

    /// The weeks up to the last one with practice, so that a long break does not empty the chart.
    fn weeks(&self, past: &[RatedAttempt]) -> Vec<PastWeek> {
        let (Some(first), Some(last)) = (past.first(), past.last()) else {
            return Vec::new();
        };
        let start = monday(last.day(), PAST_WEEKS - 1).max(monday(first.day(), 0));
        let mondays = start.iter_weeks().take_while(|&from| from <= last.day());
        mondays.map(|from| self.week(past, from)).collect()
    }

    fn week(&self, past: &[RatedAttempt], from: NaiveDate) -> PastWeek {
        let later = since(past, from);
        let all = &later[..later.partition_point(|it| it.day() < from + Days::new(7))];
        let attempts = Vec::from_iter(all.iter().filter(|it| it.rated.result.is_from_memory()));
        let passes = attempts.iter().copied();
        let passes = passes.filter(|it| it.rated.rating != Rating::Again);
        let passed = passes.clone().count();
        let against_par = |pass: &RatedAttempt| {
            let par = self
                .history
                .course
                .entry(&pass.attempt.drill)?
                .par_seconds();
            Some(pass.attempt.whole_seconds()? as f32 / par as f32)
        };
        let mut times: Vec<f32> = passes.filter_map(against_par).collect();
        times.sort_by(f32::total_cmp);
        PastWeek {
            from,
            attempts: attempts.len(),
            learning: all.len() - attempts.len(),
            passed,
            pass_rate: (attempts.len() >= ENOUGH_ATTEMPTS)
                .then(|| passed as f32 / attempts.len() as f32),
            time_against_par: (times.len() >= ENOUGH_ATTEMPTS)
                .then(|| times[(times.len() - 1) / 2].midpoint(times[times.len() / 2])),
        }
    }

    /// Ranks blocks by their recall a week from now, since today's is 1 for whatever was passed
    /// today, however narrowly.
    pub fn weakest_blocks(&self) -> Vec<WeakBlock<'a>> {
        let course = self.history.course;
        let weak = |drill: usize| {
            let state = &self.current.states[drill];
            let wanted =
                course.is_block(drill) && !state.suspended && state.result?.is_from_memory();
            state
                .shown_recall(self.today + 7)
                .filter(|_| wanted)
                .map(|recall_in_a_week| WeakBlock {
                    drill: &course.entries[drill].id,
                    attempts: self.history.totals[drill].attempts,
                    recall_in_a_week,
                })
        };
        let mut blocks: Vec<WeakBlock> = course.drills().filter_map(weak).collect();
        blocks.sort_by(|a, b| a.recall_in_a_week.total_cmp(&b.recall_in_a_week));
        blocks.truncate(MAX_LISTED);
        blocks
    }

    /// The mistakes of the latest attempts, the most frequent first and then the most recent.
    pub fn recent_mistakes(&self) -> Vec<RecurringMistake<'a>> {
        let (course, all) = (self.history.course, self.history.attempts());
        let mut found: BTreeMap<&str, RecurringMistake> = BTreeMap::new();
        for rated_attempt in all.iter().rev().take(RECENT_ATTEMPTS) {
            let drill = rated_attempt.attempt.drill.as_str();
            for mistake in BTreeSet::from_iter(&rated_attempt.attempt.mistakes) {
                let latest = || RecurringMistake {
                    mistake,
                    attempts: 0,
                    drill,
                    date: rated_attempt.day(),
                    block: (course.find(drill))
                        .and_then(|drill| course.block_of(drill, mistake))
                        .map(|block| course.entries[block].id.as_str()),
                };
                found.entry(mistake).or_insert_with(latest).attempts += 1;
            }
        }
        let mut mistakes = Vec::from_iter(found.into_values());
        mistakes.sort_by_key(|it| std::cmp::Reverse((it.attempts, it.date)));
        mistakes
    }
}

impl Stats<'_> {
    pub fn attempts_on(&self, date: NaiveDate) -> usize {
        let found = self.calendar.binary_search_by_key(&date, |day| day.date);
        found.map_or(0, |index| self.calendar[index].attempts)
    }
}

/// The Monday of the date's week, or of an earlier one.
pub fn monday(date: NaiveDate, weeks_back: u64) -> NaiveDate {
    date - Days::new(u64::from(date.weekday().num_days_from_monday()) + 7 * weeks_back)
}

fn since<'s, 'a>(attempts: &'s [RatedAttempt<'a>], from: NaiveDate) -> &'s [RatedAttempt<'a>] {
    &attempts[attempts.partition_point(|rated_attempt| rated_attempt.day() < from)..]
}

fn calendar(past: &[RatedAttempt], today: NaiveDate) -> Vec<PractisedDay> {
    let days = since(past, monday(today, CALENDAR_WEEKS - 1)).chunk_by(|a, b| a.day() == b.day());
    let practised = |day: &[RatedAttempt]| PractisedDay {
        date: day[0].day(),
        attempts: day.len(),
    };
    days.map(practised).collect()
}

fn calibration(reviews: &[Review]) -> Vec<RecallBand> {
    let mut sums = [(0, 0.0, 0.0); BAND_EDGES.len() - 1];
    let inner_edges = &BAND_EDGES[1..sums.len()];
    let tests = reviews.iter().filter(|it| it.result.is_from_memory());
    for (rating, recall) in tests.filter_map(|it| it.rating.zip(it.predicted)) {
        let (count, predicted, passed) = &mut sums[inner_edges.partition_point(|&it| it <= recall)];
        *count += 1;
        *predicted += f64::from(recall);
        *passed += f64::from(rating != Rating::Again);
    }
    let band = |(index, (reviews, predicted, passed)): (usize, (usize, f64, f64))| {
        let mean = |sum: f64| (reviews >= ENOUGH_REVIEWS).then(|| (sum / reviews as f64) as f32);
        RecallBand {
            from: BAND_EDGES[index],
            to: BAND_EDGES[index + 1],
            reviews,
            predicted: mean(predicted),
            actual: mean(passed),
        }
    };
    sums.into_iter().enumerate().map(band).collect()
}
