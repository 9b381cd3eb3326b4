//! Finds the solutions in a file, or the reason that it is not to be run.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use super::clues::Clues;
use super::naming::{self, Named};
use super::neetcode;
use super::report::{FileReport, Status};
use super::solution::{Candidate, Evidence, Solution, between_markers, lacks_functions};
use super::submissions::was_rejected;
use crate::catalogue::{Catalogue, Drill};
use crate::grade::read_source;
use crate::lang;
use crate::lang::adapt::{Outline, plain_name};
use crate::lists::{Names, Problem};

pub struct Matcher<'a> {
    catalogue: &'a Catalogue,
    names: Names,
    /// The problems, by the plain name of their first function. No block is among them.
    by_function: HashMap<String, Vec<&'a Drill>>,
}

impl<'a> Matcher<'a> {
    pub fn new(catalogue: &'a Catalogue) -> Self {
        let (names, mut by_function) = (Names::new(catalogue), HashMap::<_, Vec<_>>::new());
        for drill in names
            .problems()
            .iter()
            .filter_map(|it| drill_of(catalogue, it))
        {
            let (manifest, signature) = (drill.manifest(), &drill.manifest().signature);
            let first = &signature.functions()[0].name;
            let prefixed = format!("{}{first}", signature.class_name());
            let other_name = manifest.leetcode.and_then(neetcode::name_of);
            for name in [first.as_str(), &prefixed].into_iter().chain(other_name) {
                by_function.entry(plain_name(name)).or_default().push(drill);
            }
        }
        Self {
            catalogue,
            names,
            by_function,
        }
    }

    /// The solutions to grade, or else the report of a file that is not to be run.
    pub fn solutions_in(
        &self,
        folder: &Path,
        path: &Path,
    ) -> Result<Vec<Solution<'a>>, Box<FileReport>> {
        let not_run = |status, message: &str| Box::new(FileReport::new(path, status, message));
        let text = read_source(&folder.join(path))
            .map_err(|error| not_run(Status::Unreadable, &format!("{error:#}")))?;
        let (code, language) = (between_markers(&text), lang::of_file(path).ok());
        let outline = language.map(|language| language.adapter().outline(&code));
        let folder = folder.canonicalize().unwrap_or_default();
        let folder_name = folder.file_name().unwrap_or_default().to_string_lossy();
        let clues = Clues::new(&folder_name, path, &text);
        let solution = |candidates, evidence| {
            Some(Solution {
                path: path.to_owned(),
                language: language.filter(|_| !was_rejected(path))?,
                code: code.clone(),
                candidates,
                evidence,
                date: None,
            })
        };
        let outline = outline.as_ref();
        let defines = |problem: &Problem| self.candidate(problem, outline).is_some();
        let guesses = || {
            let guesses = outline.into_iter().flat_map(|it| self.guesses(it));
            Vec::from_iter(guesses.filter_map(|it| solution(it, Evidence::Function)))
        };
        let problems = match naming::name(&clues, &self.names, &defines) {
            Named::Problems(problems) => problems,
            Named::Other(why) => return Err(not_run(Status::Unmatched, why)),
            Named::Unsure => {
                let why = "neither its name nor a function in it is a known problem's";
                let found = Some(guesses()).filter(|it| !it.is_empty());
                return found.ok_or_else(|| not_run(Status::Unmatched, why));
            }
        };
        let (problem, drill) = (problems[0], drill_of(self.catalogue, problems[0]));
        let written = self.written(&problems, outline).into_iter();
        let mut found = Vec::from_iter(written.filter_map(|it| solution(vec![it], Evidence::Both)));
        if found.is_empty() && drill.is_some() && !defines(problem) {
            let renamed = drill.zip(outline);
            let renamed = renamed.and_then(|(drill, outline)| Candidate::renamed(drill, outline));
            found = guesses();
            if found.is_empty() {
                found.extend(renamed.and_then(|it| solution(vec![it], Evidence::Name)));
            }
        }
        if !found.is_empty() {
            return Ok(found);
        }
        let mut report = match drill {
            None => not_run(Status::NoDrill, "etude has no drill for this problem"),
            Some(_) if was_rejected(path) => not_run(Status::Rejected, "it was not accepted"),
            Some(_) if language.is_none() => {
                let extension = path.extension().unwrap_or_default().display();
                let why = format!("etude cannot run .{extension} files");
                not_run(Status::NotGraded, &why)
            }
            Some(_) if defines(problem) || code.trim().is_empty() => {
                not_run(Status::Stub, "nothing is written in it")
            }
            Some(drill) => not_run(Status::NotGraded, &lacks_functions(drill)),
        };
        report.problem = Some(problem.id.clone());
        report.drill = drill.map(|drill| drill.id.clone());
        Err(report)
    }

    /// The first problem, and those others that the file solves with a function of their own.
    fn written(&self, problems: &[&Problem], outline: Option<&Outline>) -> Vec<Candidate<'a>> {
        let mut written: Vec<Candidate> = Vec::new();
        for (index, problem) in problems.iter().enumerate() {
            let is_own = |it: &Candidate| {
                let is_new = written.iter().all(|other| other.key() != it.key());
                index == 0 || (problems[0].judged && it.is_main && is_new)
            };
            let candidate = self.candidate(problem, outline);
            written.extend(candidate.filter(|it| !it.is_stub && is_own(it)));
        }
        written
    }

    /// For each function that some problems ask for, those problems.
    fn guesses(&self, outline: &Outline) -> Vec<Vec<Candidate<'a>>> {
        let names = outline.functions.iter().map(|it| plain_name(it.name));
        let drills = names
            .filter_map(|name| self.by_function.get(&name))
            .flatten();
        let drills = BTreeMap::from_iter(drills.map(|&drill| (&drill.id, drill)));
        let candidates = drills
            .into_values()
            .filter_map(|it| Candidate::new(it, outline));
        let mut guesses = BTreeMap::<_, Vec<_>>::new();
        for candidate in candidates.filter(|it| it.is_main && !it.is_stub) {
            guesses.entry(candidate.key()).or_default().push(candidate);
        }
        // A solution to the harder of two problems often solves the easier one too.
        for candidates in guesses.values_mut() {
            candidates.sort_by_key(|it| Reverse(it.drill.manifest().par_minutes));
        }
        guesses.into_values().collect()
    }

    fn candidate(&self, problem: &Problem, outline: Option<&Outline>) -> Option<Candidate<'a>> {
        Candidate::new(drill_of(self.catalogue, problem)?, outline?)
    }
}

fn drill_of<'a>(catalogue: &'a Catalogue, problem: &Problem) -> Option<&'a Drill> {
    catalogue.get(&problem.id).filter(|_| problem.judged)
}
