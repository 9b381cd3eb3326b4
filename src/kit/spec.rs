//! The typed cases of a built-in drill.

use std::marker::PhantomData;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::drill::{CaseSource, Json, Large, Validity};
use crate::random::{Draw, Rng};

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
    fn large(rng: &mut Rng) -> Vec<Large>;

    fn valid(args: Self::Args) -> Validity;

    /// The answer by another method, or `None` where that would take too long.
    fn brute(args: Self::Args) -> Option<Self::Answer>;

    /// Where several answers are right: judges one that differs from the reference's.
    fn check(_args: Self::Args, _expected: Self::Answer, _got: Self::Answer) -> Option<Validity> {
        None
    }
}

pub struct Typed<S>(pub PhantomData<S>);

impl<S: Spec> CaseSource for Typed<S> {
    fn generated(&self) -> usize {
        S::GENERATED
    }

    fn generate(&self, draw: &mut Draw) -> Result<Json> {
        Ok(Json::of(&S::generate(draw)))
    }

    fn large(&self, rng: &mut Rng) -> Result<Vec<Large>> {
        Ok(S::large(rng))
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
