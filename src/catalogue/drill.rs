//! One drill, whether it is built in, the learner's own, or a listed problem that is not judged.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Error, Result, bail, ensure};

use super::built_in::{BuiltInDrill, DRILLS, Tracer};
use super::files::{self, APPROACHES, Files, MANIFEST, SNAPSHOT};
use super::mistakes::{self, WrongSolution};
use super::{manifest, own};
use crate::drill::{Approach, CaseSource, Manifest, Mistake, Outline, Teaching};
use crate::judge::Snapshot;
use crate::kit::BuiltInCases;
use crate::lang::{self, LANGUAGES, Language, Python, Source, Toolchains};
use crate::process::Runner;

pub struct Drill {
    pub id: String,
    pub topic: String,
    files: Files,
    /// A built-in drill's manifest is parsed on first use, since most commands need only one.
    manifest: OnceLock<Manifest>,
    teaching: OnceLock<Teaching>,
    outline: OnceLock<Outline>,
    code: Code,
}

/// Where the reference and the cases are.
enum Code {
    BuiltIn(&'static BuiltInDrill),
    /// The folder of a learner's own drill, with `solution.py` and perhaps `cases.py`.
    Own(PathBuf),
    /// There are none. The problem is solved at this link, and the learner rates the attempt.
    Unjudged {
        link: String,
    },
}

impl Drill {
    pub(super) fn built_in(drill: &'static BuiltInDrill) -> Self {
        Self {
            id: drill.id.to_owned(),
            topic: drill.topic.to_owned(),
            files: Files::Embedded(drill.files),
            manifest: OnceLock::new(),
            teaching: OnceLock::new(),
            outline: OnceLock::new(),
            code: Code::BuiltIn(drill),
        }
    }

    pub(super) fn own(id: &str, dir: &Path) -> Result<Self> {
        own::check_id(id)?;
        let drill = Self::read(id, "own", dir, Code::Own(dir.to_owned()))?;
        ensure!(
            drill.solution(&Python).is_some(),
            "{} has no solution.py",
            dir.display()
        );
        Ok(drill)
    }

    /// No catalogue holds it, so whatever is found in a catalogue can be graded.
    pub fn unjudged(id: &str, topic: &str, manifest: Manifest, link: String) -> Self {
        Self {
            id: id.to_owned(),
            topic: topic.to_owned(),
            files: Files::Embedded(&[]),
            manifest: manifest.into(),
            teaching: OnceLock::new(),
            outline: OnceLock::new(),
            code: Code::Unjudged { link },
        }
    }

    pub fn is_source_folder(dir: &Path) -> bool {
        dir.join(MANIFEST).exists() && dir.join("cases.rs").exists()
    }

    /// A built-in drill with its text files as they now are in its folder of etude's source. Its
    /// reference and cases are still those that were compiled in.
    pub fn from_source_folder(dir: &Path) -> Result<Self> {
        let name = dir.display();
        ensure!(
            Self::is_source_folder(dir),
            "{name} is not the folder of a built-in drill; give one such as drills/search/grid-bfs. \
             A drill of your own has no snapshot to update"
        );
        let full_path = dir.canonicalize()?;
        let built_in = (DRILLS.iter().find(|drill| full_path.ends_with(drill.id)))
            .with_context(|| format!("{name} is newer than this etude; build etude again first"))?;
        Self::read(built_in.id, built_in.topic, dir, Code::BuiltIn(built_in))
    }

    fn read(id: &str, topic: &str, dir: &Path, code: Code) -> Result<Self> {
        let files = Files::read(dir)?;
        let manifest = manifest::parse_and_check(&files, dir)?;
        Ok(Self {
            id: id.to_owned(),
            topic: topic.to_owned(),
            teaching: manifest::parse_teaching(&files, &manifest, dir)?.into(),
            manifest: manifest.into(),
            outline: OnceLock::new(),
            files,
            code,
        })
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.code, Code::BuiltIn(_))
    }

    pub fn is_judged(&self) -> bool {
        self.unjudged_link().is_none()
    }

    /// Where to solve it, if etude cannot judge it.
    pub fn unjudged_link(&self) -> Option<&str> {
        match &self.code {
            Code::Unjudged { link } => Some(link),
            _ => None,
        }
    }

    pub fn manifest(&self) -> &Manifest {
        self.manifest.get_or_init(|| {
            manifest::parse(&self.files, Path::new(&self.id))
                .expect("the tests parse every built-in manifest")
        })
    }

    pub fn teaching(&self) -> &Teaching {
        self.teaching.get_or_init(|| {
            manifest::parse_teaching(&self.files, self.manifest(), Path::new(&self.id))
                .expect("the tests parse every built-in lesson")
        })
    }

    /// The usual name of what a block drills.
    pub fn technique(&self) -> &str {
        let outline = self.outline();
        outline.also_called.first().unwrap_or(&outline.title)
    }

    pub fn outline(&self) -> &Outline {
        self.outline
            .get_or_init(|| match (&self.code, &self.files) {
                (Code::BuiltIn(drill), Files::Embedded(_)) => serde_json::from_str(drill.outline)
                    .expect("the tests parse every built-in outline"),
                _ => Outline::of(self.manifest(), self.teaching()),
            })
    }

    /// What a guided attempt is given. The hints serve where no steps are written.
    pub fn steps(&self) -> &[String] {
        match &self.teaching().steps[..] {
            [] => &self.manifest().hints,
            steps => steps,
        }
    }

    pub fn approach_code(&self, approach: &Approach, language: &dyn Language) -> Option<&str> {
        let (id, extension) = (&approach.id, language.about().extensions[0]);
        match approach.model {
            true => self.solution(language),
            false => self.files.get(&format!("{APPROACHES}{id}.{extension}")),
        }
    }

    /// The model solution in this language.
    pub fn solution(&self, language: &dyn Language) -> Option<&str> {
        self.files.solution(language)
    }

    /// The languages that have a model solution. Every judged drill has one in Python.
    pub fn solution_languages(&self) -> impl Iterator<Item = &'static dyn Language> {
        LANGUAGES
            .iter()
            .copied()
            .filter(|language| self.solution(*language).is_some())
    }

    /// The ways to make this mistake. The first is the one that its `args` expose.
    pub fn wrong_solutions<'a>(&'a self, mistake: &'a Mistake) -> Result<Vec<WrongSolution<'a>>> {
        mistakes::wrong_solutions(&self.files, mistake)
    }

    /// The wrong solutions of every mistake that is not merely slow.
    pub fn failing_solutions(&self) -> Result<Vec<WrongSolution<'_>>> {
        let mut solutions = Vec::new();
        for mistake in self.manifest().mistakes.iter().filter(|it| !it.is_slow()) {
            solutions.extend(self.wrong_solutions(mistake)?);
        }
        Ok(solutions)
    }

    /// The solution that the mistake's `in_python` edits make, if it has any.
    pub fn in_python<'a>(&self, mistake: &'a Mistake) -> Result<Option<WrongSolution<'a>>> {
        let edits = mistake.in_python.as_ref();
        let edited = edits.map(|edits| mistakes::edited(&self.files, mistake, edits, "in Python"));
        edited.transpose()
    }

    /// The wrong solution to show for this mistake, and the model solution in the same language.
    pub fn example_of<'a>(&'a self, mistake: &'a Mistake) -> Option<(WrongSolution<'a>, &'a str)> {
        let first = || self.wrong_solutions(mistake).ok()?.into_iter().next();
        let wrong = self.in_python(mistake).ok()?.or_else(first)?;
        let right = self.solution(wrong.language)?;
        (wrong.code != right).then_some((wrong, right))
    }

    /// The stored snapshot of a built-in drill's mistakes. It is empty until it is first written.
    pub fn snapshot(&self) -> Result<Snapshot> {
        self.files.get(SNAPSHOT).unwrap_or_default().parse()
    }

    pub fn cases(&self, tools: &Toolchains) -> Result<Box<dyn CaseSource>> {
        match &self.code {
            Code::BuiltIn(drill) => Ok(Box::new(BuiltInCases::new(&drill.cases, self.manifest())?)),
            Code::Own(dir) => {
                let path = dir.join("cases.py");
                let text = files::read_if_present(&path)?;
                let script = own::Script::start(&path, text.as_deref(), self.manifest(), tools)?;
                Ok(Box::new(script))
            }
            Code::Unjudged { .. } => bail!("{} is not judged, and has no cases", self.id),
        }
    }

    pub fn tracer(&self) -> Option<Tracer> {
        match &self.code {
            Code::BuiltIn(drill) => drill.tracer,
            Code::Own(_) | Code::Unjudged { .. } => None,
        }
    }

    pub fn reference(&self, tools: &Toolchains) -> Result<Runner> {
        match &self.code {
            Code::BuiltIn(drill) => drill.runner(&tools.cancel),
            Code::Own(dir) => {
                let source = Source {
                    language: &Python,
                    path: &dir.join("solution.py"),
                    text: self.solution(&Python).unwrap_or_default(),
                };
                lang::build(source, &self.manifest().signature, tools)?.map_err(Error::msg)
            }
            Code::Unjudged { .. } => bail!("{} is not judged, and has no reference", self.id),
        }
    }

    pub fn build(&self, wrong: &WrongSolution, tools: &Toolchains) -> Result<Runner> {
        let source = Source {
            language: wrong.language,
            path: &wrong.language.about().file_name("mistake"),
            text: &wrong.code,
        };
        let built = lang::build(source, &self.manifest().signature, tools)?;
        (built.map_err(Error::msg))
            .with_context(|| format!("mistake {} does not compile", wrong.name))
    }
}
