//! One drill, wherever it comes from.

use std::sync::OnceLock;

use anyhow::{Error, Result};

use super::built_in::{BuiltInDrill, Tracer};
use super::own::OwnDrill;
use crate::drill::{CaseSource, Manifest, Mistake};
use crate::kit::BuiltInCases;
use crate::lang::{LANGUAGES, Language, Python, Toolchains, rust::Rust};
use crate::process::Runner;

pub struct Drill {
    pub id: String,
    pub topic: String,
    location: Location,
}

enum Location {
    /// Its manifest is parsed when first needed, since most commands need just one.
    BuiltIn(&'static BuiltInDrill, OnceLock<Manifest>),
    Own(OwnDrill),
}

impl Drill {
    pub(super) fn built_in(drill: &'static BuiltInDrill) -> Self {
        Self {
            id: drill.id.to_owned(),
            topic: drill.topic.to_owned(),
            location: Location::BuiltIn(drill, OnceLock::new()),
        }
    }

    pub(super) fn own(id: String, topic: String, own: OwnDrill) -> Self {
        let location = Location::Own(own);
        Self {
            id,
            topic,
            location,
        }
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.location, Location::BuiltIn(..))
    }

    pub fn manifest(&self) -> &Manifest {
        match &self.location {
            Location::BuiltIn(drill, parsed) => parsed.get_or_init(|| {
                toml::from_str(drill.manifest).expect("the build script has parsed this manifest")
            }),
            Location::Own(own) => &own.manifest,
        }
    }

    /// The model solution in this language.
    pub fn solution(&self, language: &dyn Language) -> Option<&str> {
        let wanted = language.about().extensions[0];
        match &self.location {
            Location::BuiltIn(drill, _) => {
                let found = drill
                    .solutions
                    .iter()
                    .find(|(extension, _)| *extension == wanted);
                found.map(|(_, source)| *source)
            }
            Location::Own(own) => own.solutions.get(wanted).map(String::as_str),
        }
    }

    /// The languages that have a model solution. Python always has.
    pub fn solution_languages(&self) -> impl Iterator<Item = &'static dyn Language> {
        LANGUAGES
            .iter()
            .copied()
            .filter(|language| self.solution(*language).is_some())
    }

    /// The language and source of the reference, which the mistakes edit.
    pub fn reference_source(&self) -> (&'static dyn Language, &str) {
        let language: &dyn Language = if self.is_built_in() { &Rust } else { &Python };
        (language, self.solution(language).unwrap_or_default())
    }

    pub fn cases(&self, tools: &Toolchains) -> Result<Box<dyn CaseSource>> {
        match &self.location {
            Location::BuiltIn(drill, _) => {
                Ok(Box::new(BuiltInCases::new(&drill.cases, self.manifest())?))
            }
            Location::Own(own) => own.cases(tools),
        }
    }

    pub fn tracer(&self) -> Option<Tracer> {
        match &self.location {
            Location::BuiltIn(drill, _) => drill.tracer,
            Location::Own(_) => None,
        }
    }

    pub fn reference(&self, tools: &Toolchains) -> Result<Runner> {
        match &self.location {
            Location::BuiltIn(drill, _) => drill.runner(0, &tools.cancel),
            Location::Own(own) => own.runner(self.reference_source().1, tools),
        }
    }

    /// The reference with one variant of a mistake made in it.
    pub fn mistaken(
        &self,
        mistake: &Mistake,
        variant: usize,
        tools: &Toolchains,
    ) -> Result<Runner> {
        match &self.location {
            Location::BuiltIn(drill, _) => {
                let earlier = self
                    .manifest()
                    .mistakes
                    .iter()
                    .take_while(|other| other.id != mistake.id);
                let skipped: usize = earlier.map(|other| other.variants.len()).sum();
                drill.runner(1 + skipped + variant, &tools.cancel)
            }
            Location::Own(own) => {
                let edited = mistake.apply(variant, self.reference_source().1);
                own.runner(&edited.map_err(Error::msg)?, tools)
            }
        }
    }
}
