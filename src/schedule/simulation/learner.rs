//! A simulated learner, whose memory works differently from the scheduler's model. Every constant
//! is an assumption, and none is fitted to real people. They must not be tuned, or the comparison
//! of policies would mean nothing.

use std::f64::consts::TAU;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::level::Level;
use crate::schedule::Course;
use crate::schedule::readiness::{INTERVIEW_MIX, TIERS};

/// The chance that an attempt at a problem exercises each of its blocks.
const EXERCISED: f64 = 0.6;
/// For each level, the mean chance of cold success at a block, and at the idea of an easy, a medium
/// and a hard problem.
const COLD: [(f64, [f64; 3]); 3] = [
    (0.25, [0.35, 0.15, 0.05]),
    (0.55, [0.55, 0.30, 0.12]),
    (0.85, [0.90, 0.55, 0.25]),
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum MemoryModel {
    PerturbedFsrs,
    HalfLife,
    ActR,
}

pub struct Learner<'a> {
    course: &'a Course,
    model: MemoryModel,
    /// FSRS weights, the last being the decay.
    weights: [f64; 21],
    /// For each drill, the memory of a block, or of the idea that is a problem's own.
    items: Vec<Item>,
    random: ChaCha8Rng,
}

#[derive(Default)]
struct Item {
    /// The chance of success with no memory of it.
    cold: f64,
    strength: f64,
    /// The day of each exposure, with its ACT-R decay.
    exposures: Vec<(f64, f64)>,
    half_life: f64,
    stability: f64,
    difficulty: f64,
}

impl MemoryModel {
    pub const ALL: [Self; 3] = [Self::PerturbedFsrs, Self::HalfLife, Self::ActR];
}

impl<'a> Learner<'a> {
    pub fn new(course: &'a Course, level: Level, model: MemoryModel, seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut weights = fsrs::DEFAULT_PARAMETERS.map(f64::from);
        for index in [0, 2] {
            weights[index] *= lognormal(&mut random, 0.3);
        }
        for index in [8, 9, 10, 11, 13, 14] {
            weights[index] *= lognormal(&mut random, 0.15);
        }
        weights[20] = random.random_range(0.25..0.6);
        let item = |drill| {
            let (block, ideas) = COLD[level as usize];
            let mean = match course.is_block(drill) {
                true => block,
                false => ideas[course.tier(drill) as usize],
            };
            Item {
                cold: beta(&mut random, 6.0 * mean, 6.0 * (1.0 - mean)),
                strength: lognormal(&mut random, 0.5),
                ..Item::default()
            }
        };
        Self {
            items: course.drills().map(item).collect(),
            course,
            model,
            weights,
            random,
        }
    }

    /// Whether it passed, and the minutes that it took.
    pub fn attempt(&mut self, drill: usize, day: u32) -> (bool, f64) {
        let (day, chance) = (f64::from(day), self.chance(drill, day));
        let mut passed = true;
        for part in parts(self.course, drill) {
            let recalled = self.random.random::<f64>() < self.recall(part, day);
            if part == drill || self.random.random_bool(EXERCISED) {
                self.exercise(part, day, recalled);
            }
            passed &= recalled;
        }
        let par = f64::from(self.course.entries[drill].par_minutes);
        let pass_cost = (1.3 - 0.5 * chance) * lognormal(&mut self.random, 0.25);
        (passed, par * if passed { pass_cost } else { 1.3 })
    }

    /// The chance of solving one interview question from the list.
    pub fn score(&self, day: u32) -> f64 {
        self.mean_over_questions(|problem| self.chance(problem, day))
    }

    /// The same for a question that is like those of the list, but has never been seen.
    pub fn chance_at_unseen(&self, day: u32) -> f64 {
        self.mean_over_questions(|problem| {
            let idea_now = self.recall(problem, day.into());
            self.chance(problem, day) / idea_now * self.items[problem].cold
        })
    }

    fn mean_over_questions(&self, chance: impl Fn(usize) -> f64) -> f64 {
        let course = self.course;
        let of_tier = |(tier, share)| {
            let listed = course
                .drills()
                .filter(|&it| course.entries[it].listed.is_some());
            let problems = Vec::from_iter(listed.filter(|&it| course.is_problem_of(it, tier)));
            f64::from(share) * problems.iter().map(|&it| chance(it)).sum::<f64>()
                / problems.len() as f64
        };
        TIERS.into_iter().zip(INTERVIEW_MIX).map(of_tier).sum()
    }

    fn chance(&self, drill: usize, day: u32) -> f64 {
        let parts = parts(self.course, drill);
        parts.map(|part| self.recall(part, day.into())).product()
    }

    fn recall(&self, part: usize, day: f64) -> f64 {
        let item = &self.items[part];
        item.cold + (1.0 - item.cold) * self.memory(item, day)
    }

    fn memory(&self, item: &Item, day: f64) -> f64 {
        let Some(&(last, _)) = item.exposures.last() else {
            return 0.0;
        };
        match self.model {
            MemoryModel::PerturbedFsrs => {
                let decay = self.weights[20];
                let factor = 0.9_f64.powf(-1.0 / decay) - 1.0;
                (1.0 + factor * (day - last) / (item.strength * item.stability)).powf(-decay)
            }
            MemoryModel::HalfLife => 0.5_f64.powf((day - last) / item.half_life),
            MemoryModel::ActR => 1.0 / (1.0 + ((-0.55 - item.activation(day).ln()) / 0.3).exp()),
        }
    }

    fn exercise(&mut self, part: usize, day: f64, recalled: bool) {
        let memory = self.memory(&self.items[part], day);
        let item = &mut self.items[part];
        let last = item.exposures.last().map(|&(last, _)| last);
        item.half_life = match (last, recalled) {
            (None, true) => 12.0 * item.strength,
            (None, false) => 4.0 * item.strength,
            (Some(_), true) => item.half_life * (1.0 + 3.0 * (1.0 - memory).sqrt()),
            (Some(_), false) => (0.7 * item.half_life).max(4.0 * item.strength),
        };
        item.review(&self.weights, last.map(|last| day - last), memory, recalled);
        let decay = (0.3 + 0.15 * item.activation(day)).min(0.9);
        item.exposures.push((day, decay));
    }
}

impl Item {
    fn activation(&self, day: f64) -> f64 {
        let trace = |&(at, decay): &(f64, f64)| ((day - at + 0.05) / self.strength).powf(-decay);
        self.exposures.iter().map(trace).sum()
    }

    /// FSRS-6's update for a rating of good or again. It is written out because the crate takes
    /// whole days only, and this learner's days are scaled.
    fn review(&mut self, w: &[f64; 21], elapsed: Option<f64>, recall: f64, recalled: bool) {
        let grade = if recalled { 3.0 } else { 1.0 };
        let first_difficulty = |grade: f64| w[4] - (w[5] * (grade - 1.0)).exp() + 1.0;
        let Some(elapsed) = elapsed else {
            self.stability = if recalled { w[2] } else { w[0] };
            self.difficulty = first_difficulty(grade);
            return;
        };
        let (s, d) = (self.stability, self.difficulty);
        let stability = if elapsed == 0.0 {
            let growth = (w[17] * (grade - 3.0 + w[18])).exp() * s.powf(-w[19]);
            s * if recalled { growth.max(1.0) } else { growth }
        } else if recalled {
            let spacing = ((1.0 - recall) * w[10]).exp_m1();
            s * (1.0 + w[8].exp() * (11.0 - d) * s.powf(-w[9]) * spacing)
        } else {
            let kept = w[11] * d.powf(-w[12]) * ((s + 1.0).powf(w[13]) - 1.0);
            (kept * ((1.0 - recall) * w[14]).exp()).min(s / (w[17] * w[18]).exp())
        };
        self.stability = stability.max(0.001);
        let moved = d - w[6] * (grade - 3.0) * (10.0 - d) / 9.0;
        self.difficulty = (moved + w[7] * (first_difficulty(4.0) - moved)).clamp(1.0, 10.0);
    }
}

/// What must be recalled to pass: a block alone, or a problem's idea and each of its blocks.
fn parts(course: &Course, drill: usize) -> impl Iterator<Item = usize> {
    let blocks = course.dependencies[drill].requires.iter().copied();
    blocks
        .filter(move |_| !course.is_block(drill))
        .chain([drill])
}

/// Draws from a log-normal distribution, by the Box-Muller transform.
fn lognormal(random: &mut ChaCha8Rng, sigma: f64) -> f64 {
    let radius = (-2.0 * (1.0 - random.random::<f64>()).ln()).sqrt();
    (sigma * radius * (TAU * random.random::<f64>()).cos()).exp()
}

/// Draws from a beta distribution, by Jöhnk's method.
fn beta(random: &mut ChaCha8Rng, a: f64, b: f64) -> f64 {
    loop {
        let [x, y] = [a, b].map(|shape| random.random::<f64>().powf(1.0 / shape));
        if x + y <= 1.0 && x + y > 0.0 {
            return x / (x + y);
        }
    }
}
