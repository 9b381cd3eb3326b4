//! Where a drill's cases come from, and which inputs and answers it accepts.

use std::marker::PhantomData;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Dice, Draw, Json, Validity};

/// What a built-in drill's `cases.rs` implements, for a unit struct named `Cases`.
pub trait Spec {
    /// A tuple with one item per argument.
    type Args: Serialize + DeserializeOwned;
    type Answer: Serialize + DeserializeOwned;

    /// How many cases one check generates. At least 200.
    const GENERATED: usize = 300;

    /// One small input, valid by construction, whatever is drawn.
    fn generate(draw: &mut Draw) -> Self::Args;

    /// The largest legal inputs. Keep them few: they are most of a check's time.
    fn large(dice: &mut Dice) -> Vec<Large>;

    fn valid(args: Self::Args) -> Validity;

    /// The answer by another method, or `None` where that would take too long.
    fn brute(args: Self::Args) -> Option<Self::Answer>;

    /// Where several answers are right: judges one that differs from the reference's.
    fn check(_args: Self::Args, _expected: Self::Answer, _got: Self::Answer) -> Option<Validity> {
        None
    }
}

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

/// `Spec` without its types, so that a learner's own drill can stand in the same place.
pub trait CaseSource {
    /// Zero where the drill has no generator.
    fn generated(&self) -> usize;
    fn generate(&self, draw: &mut Draw) -> Result<Json>;
    fn large(&self, dice: &mut Dice) -> Result<Vec<Large>>;
    fn valid(&self, args: &Json) -> Result<Validity>;
    fn brute(&self, args: &Json) -> Result<Option<Json>>;
    fn check(&self, args: &Json, expected: &Json, got: &Json) -> Result<Option<Validity>>;
}

pub struct Typed<S>(pub PhantomData<S>);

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

impl<S: Spec> CaseSource for Typed<S> {
    fn generated(&self) -> usize {
        S::GENERATED
    }

    fn generate(&self, draw: &mut Draw) -> Result<Json> {
        Ok(Json::of(&S::generate(draw)))
    }

    fn large(&self, dice: &mut Dice) -> Result<Vec<Large>> {
        Ok(S::large(dice))
    }

    fn valid(&self, args: &Json) -> Result<Validity> {
        let unfit = |error| format!("an argument is out of shape or range ({error})");
        Ok(args.read().map_err(unfit).and_then(S::valid))
    }

    fn brute(&self, args: &Json) -> Result<Option<Json>> {
        Ok(S::brute(args.read()?).map(|answer| Json::of(&answer)))
    }

    fn check(&self, args: &Json, expected: &Json, got: &Json) -> Result<Option<Validity>> {
        match got.read() {
            Ok(got) => Ok(S::check(args.read()?, expected.read()?, got)),
            Err(_) => Ok(None),
        }
    }
}
