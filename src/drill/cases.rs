//! Where a drill's cases come from, and which inputs and answers it accepts.

use anyhow::Result;
use serde::Serialize;

use super::Json;
use crate::random::{Draw, Rng};

/// `Err` says, for the learner, which limit or rule is broken.
pub type Validity = Result<(), String>;

#[derive(Debug, Clone)]
pub struct Large {
    pub name: String,
    pub args: Json,
    /// The same shape with far less work. Comparing the two shows how a solution's time grows.
    pub twin: Option<Json>,
    /// How many times its twin's work this is for the target algorithm, where the sizes of the
    /// inputs do not show it.
    pub work: Option<u32>,
    /// The id of the right but slow mistake that this case exposes.
    pub exposes: Option<String>,
}

/// The cases of a drill, built in or the learner's own.
pub trait CaseSource {
    /// Zero where the drill has no generator.
    fn generated(&self) -> usize;
    fn generate(&self, draw: &mut Draw) -> Result<Json>;
    fn large(&self, rng: &mut Rng) -> Result<Vec<Large>>;
    fn valid(&self, args: &Json) -> Result<Validity>;
    fn brute(&self, args: &Json) -> Result<Option<Json>>;
    fn check(&self, args: &Json, expected: &Json, got: &Json) -> Result<Option<Validity>>;
}

impl Large {
    pub fn new(name: &str, args: impl Serialize) -> Self {
        Self {
            name: name.to_owned(),
            args: Json::of(&args),
            twin: None,
            work: None,
            exposes: None,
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
            twin: Some(Json::of(&build(small))),
            ..Self::new(name, build(full))
        }
    }

    pub fn work(mut self, times: u32) -> Self {
        self.work = Some(times);
        self
    }

    pub fn exposes(mut self, mistake: &str) -> Self {
        self.exposes = Some(mistake.to_owned());
        self
    }
}
