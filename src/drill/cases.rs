//! Where a drill's cases come from, and which inputs and answers it accepts.

use anyhow::Result;
use serde::Serialize;

use super::Json;
use crate::random::{Draw, Rng};

/// `Err` says, for the learner, which limit or rule is broken.
pub type Validity = Result<(), String>;

/// How many inputs `Large::past_limits` builds.
const SIZES_PAST_LIMITS: i32 = 7;

#[derive(Debug, Clone)]
pub struct Large {
    pub name: String,
    pub args: Json,
    /// The same shape with far less work, smallest first. They show how a solution's time grows.
    pub twins: Vec<Json>,
    /// The `n` of each twin and of the case itself, or nothing where that is not known.
    pub sizes: Vec<usize>,
    /// Likewise the target algorithm's work, in any unit, where that is not in proportion to the input.
    pub work: Vec<f64>,
    /// The id of the right but slow mistake that this case exposes.
    pub exposes: Option<String>,
    pub purpose: Purpose,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Code has to answer it rightly and in time.
    Required,
    /// Code has to answer it rightly, unless it runs out of time, memory or stack.
    Optional,
    /// It may break the limits, so it is only measured, and no code fails on it.
    Measuring,
}

/// The cases of a drill, built in or the learner's own.
pub trait CaseSource {
    /// Zero where the drill has no generator.
    fn generated(&self) -> usize;
    fn generate(&self, draw: &mut Draw) -> Result<Json>;
    /// How many more inputs to generate at `Scale::Winding`.
    fn winding(&self) -> usize {
        0
    }
    /// Small legal inputs that follow from the limits, whatever the seed.
    fn systematic(&self) -> Result<Vec<Json>> {
        Ok(Vec::new())
    }
    fn large(&self, rng: &mut Rng) -> Result<Vec<Large>>;
    fn valid(&self, args: &Json) -> Result<Validity>;
    /// Whether legal arguments are also within LeetCode's limits. Code need not answer any others.
    fn is_published(&self, _args: &Json) -> bool {
        true
    }
    fn brute(&self, args: &Json) -> Result<Option<Json>>;
    fn check(&self, args: &Json, expected: &Json, got: &Json) -> Result<Option<Validity>>;
}

impl Large {
    pub fn new(name: &str, args: impl Serialize) -> Self {
        Self {
            name: name.to_owned(),
            args: Json::of(&args),
            twins: Vec::new(),
            sizes: Vec::new(),
            work: Vec::new(),
            exposes: None,
            purpose: Purpose::Required,
        }
    }

    /// The input built at the `full` size, with a twin built at the `small` one. From one to the
    /// other, the slow algorithm's work must grow at least 15 times as much as the target's.
    pub fn growing<A: Serialize>(
        name: &str,
        [small, full]: [usize; 2],
        mut build: impl FnMut(usize) -> A,
    ) -> Self {
        Self {
            twins: vec![Json::of(&build(small))],
            sizes: vec![small, full],
            ..Self::new(name, build(full))
        }
    }

    /// The input at several sizes from `small` to `full`, each a fixed factor above the last. Code
    /// is timed on them in turn, for as long as it is quick.
    pub fn past_limits<A: Serialize>(
        name: &str,
        sizes: [usize; 2],
        mut build: impl FnMut(usize) -> A,
    ) -> Self {
        Self::series(name, sizes, &mut |size| Json::of(&build(size)))
    }

    fn series(name: &str, [small, full]: [usize; 2], build: &mut dyn FnMut(usize) -> Json) -> Self {
        let (growth, steps) = (full as f64 / small as f64, SIZES_PAST_LIMITS - 1);
        let size = |step| small as f64 * growth.powf(f64::from(step) / f64::from(steps));
        let mut sizes = Vec::from_iter((0..=steps).map(|step| size(step).round() as usize));
        sizes.dedup();
        Self {
            twins: Vec::from_iter(sizes[..sizes.len() - 1].iter().map(|&size| build(size))),
            args: build(full),
            sizes,
            purpose: Purpose::Measuring,
            ..Self::new(name, ())
        }
    }

    /// How many times its first twin's size the input is.
    pub fn input_growth(&self) -> Option<f64> {
        let twin = self.twins.first()?;
        Some(self.args.as_str().len() as f64 / twin.as_str().len() as f64)
    }

    pub fn optional(mut self) -> Self {
        self.purpose = Purpose::Optional;
        self
    }

    /// How many times its only twin's work this is.
    pub fn work(mut self, times: u32) -> Self {
        self.work = vec![1.0, times.into()];
        self
    }

    /// The work as a function of the size that the input was built at.
    pub fn work_of(mut self, work: fn(f64) -> f64) -> Self {
        self.work = self.sizes.iter().map(|&size| work(size as f64)).collect();
        self
    }

    pub fn exposes(mut self, mistake: &str) -> Self {
        self.exposes = Some(mistake.to_owned());
        self
    }
}
