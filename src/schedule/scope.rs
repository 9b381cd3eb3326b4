//! What a day's plan may draw from, and how much each drill matters to the learner's aim.

use super::day::Day;
use super::progress::DrillState;
use super::{Course, Settings};
use crate::level::Level;

/// How much one easy, medium and hard problem counts. A quarter of interview questions are taken to
/// be hard, and only an eighth of the problems on a list are.
const TIER_WEIGHTS: [f32; 3] = [1.0, 1.0, 2.0];
/// The days before the interview that go to failed and weak problems.
const FINAL_DAYS: i32 = 4;

/// The settings that a day's plan is made under.
pub(super) struct PlanScope {
    pub minutes: u32,
    pub today: Day,
    /// The day of the interview, or `None` if there is none or it has passed.
    pub interview: Option<Day>,
    /// The level that the learner gave, which their attempts may since have contradicted.
    pub level: Level,
    pub goals: Vec<usize>,
    pub drills: Vec<DrillScope>,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct DrillScope {
    pub in_chosen_topic: bool,
    /// It is on the learner's list or is a goal, or one of those requires it.
    pub is_wanted: bool,
    /// How often a wanted problem is asked, where 1 is the average of the list.
    pub frequency: f32,
    /// What recalling it is worth. A block has the sum of the problems that require it directly.
    pub weight: f32,
    /// How many wanted problems require it, directly or not.
    pub needed_by: u32,
}

impl PlanScope {
    pub fn new(course: &Course, settings: &Settings, topic: Option<&str>, today: Day) -> Self {
        let in_chosen_topic = match topic {
            Some(_) => course.in_topics(topic),
            None => course.in_topics(settings.focus.iter().map(String::as_str)),
        };
        let goals = settings.goals.iter().filter_map(|id| course.find(id));
        let goals = Vec::from_iter(goals.filter(|&goal| topic.is_none() || in_chosen_topic[goal]));
        let mut drills = Vec::from_iter(course.drills().map(|drill| DrillScope {
            in_chosen_topic: in_chosen_topic[drill],
            ..DrillScope::default()
        }));
        let is_narrowed = topic.is_some() || !settings.focus.is_empty();
        mark_wanted(course, &goals, is_narrowed, &mut drills);
        Self {
            minutes: settings.minutes,
            today,
            interview: (settings.interview.map(Day::from)).filter(|&day| day >= today),
            level: settings.level,
            goals,
            drills,
        }
    }

    /// Whether a drill may be offered today at all.
    pub fn may_offer(&self, state: &DrillState) -> bool {
        let today = Some(self.today);
        !state.suspended
            && state.attempted < today
            && state.claim.is_none_or(|claim| claim.day < self.today)
            && state.skipped_until <= today
            && state.rests_until() <= today
    }

    /// The first of the last days before the interview, once it has come.
    pub fn final_days_from(&self) -> Option<Day> {
        let interview = self.interview?;
        (interview - self.today <= FINAL_DAYS).then(|| interview.before(FINAL_DAYS))
    }
}

/// Fills in all that follows from the list. A topic that the learner asks for by name is taken whole
/// if the list has nothing of it, since its plan would otherwise be empty.
fn mark_wanted(course: &Course, goals: &[usize], is_narrowed: bool, drills: &mut [DrillScope]) {
    let (mut is_topic_listed, mut total, mut count) = (vec![false; course.topics.len()], 0.0, 0.0);
    for drill in course.drills() {
        if let Some(place) = course.entries[drill].listed {
            is_topic_listed[course.topic_of(drill)] = true;
            (total, count) = (total + place.frequency, count + 1.0);
        }
    }
    for drill in course.drills() {
        let listed = course.entries[drill].listed;
        let is_asked_for = is_narrowed
            && drills[drill].in_chosen_topic
            && !is_topic_listed[course.topic_of(drill)];
        if !(count == 0.0 || listed.is_some() || is_asked_for || goals.contains(&drill)) {
            continue;
        }
        let (dependencies, is_problem) = (&course.dependencies[drill], !course.is_block(drill));
        drills[drill].is_wanted = true;
        for &block in &dependencies.all_requires {
            drills[block].is_wanted = true;
            drills[block].needed_by += u32::from(is_problem);
        }
        if is_problem {
            let frequency = listed.map_or(1.0, |place| place.frequency * count / total);
            let weight = frequency * TIER_WEIGHTS[course.tier(drill) as usize];
            (drills[drill].frequency, drills[drill].weight) = (frequency, weight);
            for &block in &dependencies.requires {
                drills[block].weight += weight;
            }
        }
    }
}
