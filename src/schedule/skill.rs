//! How able the learner is in each topic. It starts from the level that they gave, and each attempt
//! at a drill that they have never seen moves it, as a game moves an Elo rating.

use super::Course;
use crate::drill::Difficulty;
use crate::level::Level;

/// The skill that each level starts from, in log-odds.
const START: [f32; 3] = [-1.0, 0.0, 1.2];
const RUSTY_FROM: f32 = -0.5;
const STRONG_FROM: f32 = 0.6;
/// The log-odds of passing at first sight with a skill of 0, for a block and for each tier.
const BLOCK_ODDS: f32 = 0.3;
const TIER_ODDS: [f32; 3] = [0.3, -1.1, -2.3];
/// How far a wholly unexpected result moves the drill's own topic, and how far it moves all topics.
const TOPIC_STEP: f32 = 0.6;
const OVERALL_STEP: f32 = 0.15;
/// Knowing the blocks does not show that one can find them in a problem, so passing a block lifts
/// a topic no higher than this, unless the pass is rated easy.
const MOST_FROM_BLOCKS: f32 = 0.3;

#[derive(Debug, Clone)]
pub(super) struct Skill {
    overall: f32,
    /// What each topic adds to `overall`.
    by_topic: Vec<f32>,
}

impl Skill {
    pub fn new(course: &Course, level: Level) -> Self {
        Self {
            overall: START[level as usize],
            by_topic: vec![0.0; course.topics.len()],
        }
    }

    /// The learner's level in the drill's topic.
    pub fn level_at(&self, course: &Course, drill: usize) -> Level {
        match self.in_topic(course.topic_of(drill)) {
            ..RUSTY_FROM => Level::New,
            ..STRONG_FROM => Level::Rusty,
            _ => Level::Strong,
        }
    }

    /// Whether the drill's topic stands at least where a rusty learner starts.
    pub fn is_ready_for_hard(&self, course: &Course, drill: usize) -> bool {
        self.in_topic(course.topic_of(drill)) >= START[Level::Rusty as usize]
    }

    /// The chance of passing the drill at first sight.
    pub fn chance(&self, course: &Course, drill: usize) -> f32 {
        let odds = match course.is_block(drill) {
            true => BLOCK_ODDS,
            false => TIER_ODDS[course.tier(drill) as usize],
        };
        logistic(self.in_topic(course.topic_of(drill)) + odds)
    }

    /// The same for a problem of this tier, or for a block, whatever its topic.
    pub fn overall_chance(&self, tier: Option<Difficulty>) -> f32 {
        let topics = self.by_topic.iter().sum::<f32>() / self.by_topic.len().max(1) as f32;
        logistic(self.overall + topics + tier.map_or(BLOCK_ODDS, |tier| TIER_ODDS[tier as usize]))
    }

    /// Takes in an attempt at first sight. `score` runs from 0 for a failure to 1 for a pass.
    pub fn update(&mut self, course: &Course, drill: usize, score: f32, is_easy: bool) {
        let (topic, mut surprise) = (course.topic_of(drill), score - self.chance(course, drill));
        if course.is_block(drill) && surprise > 0.0 && !is_easy {
            let room = (MOST_FROM_BLOCKS - self.in_topic(topic)).max(0.0);
            surprise = surprise.min(room / (TOPIC_STEP + OVERALL_STEP));
        }
        self.by_topic[topic] += TOPIC_STEP * surprise;
        self.overall += OVERALL_STEP * surprise;
    }

    fn in_topic(&self, topic: usize) -> f32 {
        self.overall + self.by_topic[topic]
    }
}

fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
