//! The cases of a built-in drill, from its constraints and the functions of its `cases.rs`.

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{defaults, extremes, near_misses, small_space};
use crate::drill::constraints::{Constraints, Measure, Path, Quantity};
use crate::drill::{CaseSource, Json, Large, Manifest, Validity};
use crate::random::{Draw, Rng};

const WINDING_GRIDS: usize = 48;

/// A function that decodes the arguments, and passes them to a function of `cases.rs`.
type Decoding<T> = fn(&Args) -> serde_json::Result<T>;

/// The build script fills this in. `docs/drills.md` says what each function must do.
///
/// A drill with one argument gives it bare, and one with more gives a tuple.
pub struct CaseFunctions {
    pub count: usize,
    pub generate: Option<fn(&mut Draw) -> Json>,
    pub large: Option<fn(&mut Rng) -> Vec<Large>>,
    pub past_limits: Option<fn(&mut Rng) -> Vec<Large>>,
    pub small_space: Option<fn() -> Vec<Json>>,
    pub valid: Option<Decoding<Validity>>,
    pub published: Option<Decoding<bool>>,
    /// It gives `null` for a case that would take too long.
    pub brute: Decoding<Json>,
    /// It takes the expected answer and the learner's after the drill's arguments.
    pub check: Option<Decoding<Validity>>,
}

/// Arguments are decoded one by one, so that drills share the decoder of each type.
pub struct Args<'a>(Vec<&'a str>);

pub struct BuiltInCases {
    pub(super) functions: &'static CaseFunctions,
    pub(super) constraints: Constraints,
    pub(super) examples: Vec<Json>,
}

impl CaseFunctions {
    pub const fn new(brute: Decoding<Json>) -> Self {
        Self {
            count: 300,
            generate: None,
            large: None,
            past_limits: None,
            small_space: None,
            published: None,
            valid: None,
            brute,
            check: None,
        }
    }
}

impl<'a> Args<'a> {
    pub fn get<T: DeserializeOwned>(&self, index: usize) -> serde_json::Result<T> {
        serde_json::from_str(self.0.get(index).unwrap_or(&""))
    }

    fn split(args: &'a Json) -> Result<Self> {
        let args: Vec<&RawValue> = serde_json::from_str(args.as_str())?;
        Ok(Self(args.into_iter().map(RawValue::get).collect()))
    }
}

impl BuiltInCases {
    pub fn new(functions: &'static CaseFunctions, manifest: &Manifest) -> Result<Self> {
        Ok(Self {
            functions,
            constraints: Constraints::parse(&manifest.signature, &manifest.constraints)?,
            examples: Vec::from_iter(manifest.examples.iter().map(|it| it.args.clone())),
        })
    }

    fn is_legal(&self, args: &Json) -> bool {
        matches!(self.valid(args), Ok(Ok(())))
    }

    /// Puts a single argument into the list that every case is.
    fn as_list(&self, given: Json) -> Json {
        match self.constraints.params() {
            [_] if !self.constraints.is_class() => given.in_list(),
            _ => given,
        }
    }
}

impl CaseSource for BuiltInCases {
    fn generated(&self) -> usize {
        self.functions.count
    }

    fn generate(&self, draw: &mut Draw) -> Result<Json> {
        match self.functions.generate {
            Some(generate) => Ok(self.as_list(generate(draw))),
            None => defaults::generate(&self.constraints, draw),
        }
    }

    fn winding(&self) -> usize {
        let is_wide_grid = |path: &Path| {
            let columns = Quantity::new(&path.each(), Measure::Length);
            let most = self.constraints.bounds(&columns, &[]).map(|(_, most)| most);
            small_space::is_grid(&self.constraints, path) && most > Some(12)
        };
        let mut params = self.constraints.params().iter();
        WINDING_GRIDS * usize::from(params.any(|(path, _)| is_wide_grid(path)))
    }

    fn systematic(&self) -> Result<Vec<Json>> {
        let mut inputs = near_misses::inputs(&self.constraints, &self.examples);
        match self.functions.small_space {
            Some(own) => inputs.extend(own().into_iter().map(|args| self.as_list(args))),
            None => inputs.extend(small_space::inputs(&self.constraints).iter().map(Json::of)),
        }
        inputs.retain(|args| self.is_legal(args));
        Ok(inputs)
    }

    fn large(&self, rng: &mut Rng) -> Result<Vec<Large>> {
        let mut cases = match self.functions.large {
            Some(large) => large(rng),
            None => defaults::large(&self.constraints, rng)?,
        };
        cases.extend(
            self.functions
                .past_limits
                .into_iter()
                .flat_map(|make| make(rng)),
        );
        let with_lists = |case: Large| Large {
            args: self.as_list(case.args),
            twins: Vec::from_iter(case.twins.into_iter().map(|twin| self.as_list(twin))),
            ..case
        };
        let is_legal = |args: &Json| self.is_legal(args);
        let extremes = extremes::cases(&self.constraints, &self.examples, &is_legal, rng);
        Ok(cases.into_iter().map(with_lists).chain(extremes).collect())
    }

    fn valid(&self, args: &Json) -> Result<Validity> {
        // The drill's own function may count on the constraints, so they come first.
        match (self.constraints.check(&args.items()), self.functions.valid) {
            (Ok(()), Some(valid)) => Ok(valid(&Args::split(args)?).unwrap_or_else(|error| {
                Err(format!("an argument is out of shape or range ({error})"))
            })),
            (checked, _) => Ok(checked),
        }
    }

    fn is_published(&self, args: &Json) -> bool {
        let decide = |published: Decoding<bool>| published(&Args::split(args).ok()?).ok();
        self.functions.published.and_then(decide).unwrap_or(true)
    }

    fn brute(&self, args: &Json) -> Result<Option<Json>> {
        let answer = (self.functions.brute)(&Args::split(args)?)?;
        Ok((answer.as_str() != "null").then_some(answer))
    }

    fn check(&self, args: &Json, expected: &Json, got: &Json) -> Result<Option<Validity>> {
        let Some(check) = self.functions.check else {
            return Ok(None);
        };
        let mut args = Args::split(args)?;
        args.0.extend([expected.as_str(), got.as_str()]);
        // An answer of another type is left to the plain comparison, which rejects it.
        Ok(check(&args).ok())
    }
}
