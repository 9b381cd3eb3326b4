//! Decides which problem a file solves. Names, headers and links come before any number, since
//! most exporters write LeetCode's internal id where the public number would be.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use super::clues::Clues;
use super::neetcode;
use super::report::{FileReport, Status};
use super::solution::{Candidate, Solution, between_markers};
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

enum Match<'m> {
    Problems(Vec<&'m Problem>),
    /// Only the names of its functions can tell.
    Open,
    /// It is named as a problem that etude does not know, or for the reason given.
    Nothing(&'static str),
}

const UNKNOWN: &str = "etude does not know this problem";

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
        let solution = |candidates, is_guess| {
            Some(Solution {
                path: path.to_owned(),
                language: language?,
                code: code.clone(),
                candidates,
                is_guess,
                date: None,
            })
        };
        let problems = match self.read_clues(&clues, outline.as_ref()) {
            Match::Problems(problems) => problems,
            Match::Nothing(why) => return Err(not_run(Status::Unmatched, why)),
            Match::Open => {
                let guesses = outline.iter().flat_map(|outline| self.guesses(outline));
                let guesses = guesses.filter(|_| !was_rejected(path));
                let found = Vec::from_iter(guesses.filter_map(|it| solution(it, true)));
                let nothing = || not_run(Status::Unmatched, "nothing in it names a known problem");
                return Some(found).filter(|it| !it.is_empty()).ok_or_else(nothing);
            }
        };
        let candidate = |problem| self.candidate(problem, outline.as_ref());
        let candidates = problems.iter().filter_map(|&problem| candidate(problem));
        let written = candidates.filter(|it| !it.is_stub && !was_rejected(path));
        let found = Vec::from_iter(written.filter_map(|it| solution(vec![it], false)));
        if !found.is_empty() {
            return Ok(found);
        }
        let mut report = match drill_of(self.catalogue, problems[0]) {
            None => not_run(Status::NoDrill, "etude has no drill for this problem"),
            Some(_) if was_rejected(path) => not_run(Status::Rejected, "it was not accepted"),
            Some(_) if language.is_none() => {
                let extension = path.extension().unwrap_or_default().display();
                not_run(
                    Status::NotGraded,
                    &format!("etude cannot run .{extension} files"),
                )
            }
            Some(_) if candidate(problems[0]).is_some() || code.trim().is_empty() => {
                not_run(Status::Stub, "nothing is written in it")
            }
            Some(drill) => {
                let functions = drill.manifest().signature.functions().iter();
                let names = Vec::from_iter(functions.map(|it| format!("`{}`", it.name)));
                not_run(
                    Status::NotGraded,
                    &format!("it does not define {}", names.join(", ")),
                )
            }
        };
        report.problem = Some(problems[0].id.clone());
        report.drill = report.problem.clone().filter(|_| problems[0].judged);
        Err(report)
    }

    fn read_clues(&self, clues: &Clues, outline: Option<&Outline>) -> Match<'_> {
        let names = &self.names;
        let known = |problem: Option<_>| {
            problem.map_or(Match::Nothing(UNKNOWN), |it| Match::Problems(vec![it]))
        };
        let is_defined = |problem: &&Problem| self.candidate(problem, outline).is_some();
        if clues.is_named_for_another_site {
            return Match::Nothing("it is from another site");
        }
        if let Some(slug) = &clues.neetcode_slug {
            // Course exercises lie beside the problems, with names such as `binarySearch`.
            let is_slug = !slug.contains(char::is_uppercase);
            return known(names.by_neetcode_slug(slug).filter(|_| is_slug));
        }
        let titled = |numbered: bool| {
            let chosen = clues
                .names
                .iter()
                .filter(move |it| it.number.is_some() == numbered);
            let titles = chosen.flat_map(|name| name.titles());
            titles.filter_map(|it| names.by_title(it).or_else(|| names.by_neetcode_slug(it)))
        };
        // The folder of a topic may have a number and a problem's name, as in `05 Binary Search`.
        let is_exported = |problem: &&Problem| {
            let mut exported = clues.names.iter().filter(|it| it.is_problem_number);
            exported.any(|name| name.titles().any(|it| names.by_title(it) == Some(problem)))
        };
        let first = clues.names.first();
        let is_first = |problem: &&Problem| {
            first.is_some_and(|name| name.titles().any(|it| names.by_title(it) == Some(problem)))
        };
        let is_overruled = first.is_some_and(|it| it.number.is_some() && !it.title.is_empty());
        let is_sure = |it: &&Problem| is_first(it) || (is_exported(it) && !is_overruled);
        if let Some(problem) = titled(true).find(is_sure) {
            return known(Some(problem));
        }
        if let Some(number) = clues.header_number {
            return known(names.by_number(number));
        }
        let linked = Vec::from_iter(clues.links.iter().map(|link| names.find(link)));
        // A title without a number may be that of a textbook's algorithm, or of a topic's folder.
        let loose = titled(false).find(|it| is_defined(it) || (is_first(it) && !it.judged));
        match (linked.first(), loose) {
            (_, Some(loose)) if linked.contains(&Some(loose)) => return known(Some(loose)),
            (Some(&Some(first)), _) if first.judged => {
                return Match::Problems(self.linked_problems(first, &linked, outline));
            }
            (Some(&first), _) => return known(first),
            (None, _) if clues.links_to_another_site => {
                return Match::Nothing("it is from another site");
            }
            (None, Some(loose)) if is_first(&loose) => return known(Some(loose)),
            (None, _) => {}
        }
        self.read_number(clues, outline, loose)
    }

    /// A number counts only where the file also has that problem's function.
    fn read_number<'m>(
        &'m self,
        clues: &Clues,
        outline: Option<&Outline>,
        folder_title: Option<&'m Problem>,
    ) -> Match<'m> {
        let own = clues.names.first().filter(|name| name.number.is_some());
        let is_year = |number| (2010..2040).contains(&number);
        let mut exported = clues.names.iter().filter(|name| {
            name.is_problem_number && !(name.title.is_empty() && name.number.is_some_and(is_year))
        });
        let Some(name) = own.or_else(|| exported.next()) else {
            return folder_title.map_or(Match::Open, |it| Match::Problems(vec![it]));
        };
        let problem = name.number.and_then(|number| self.names.by_number(number));
        let is_slug = name.title.contains('-') && !name.title.contains(char::is_uppercase);
        match problem {
            Some(it) if self.candidate(it, outline).is_some() && !is_slug => {
                Match::Problems(vec![it])
            }
            _ if !name.is_problem_number => Match::Open,
            Some(it) if self.candidate(it, outline).is_some() => Match::Open,
            _ if !name.title.is_empty() => Match::Nothing(UNKNOWN),
            Some(it) if it.judged => Match::Open,
            Some(it) => Match::Problems(vec![it]),
            None => Match::Nothing(UNKNOWN),
        }
    }

    /// The first, and those others that the file solves with a function of their own.
    fn linked_problems<'m>(
        &self,
        first: &'m Problem,
        linked: &[Option<&'m Problem>],
        outline: Option<&Outline>,
    ) -> Vec<&'m Problem> {
        let (mut problems, mut functions) = (vec![first], Vec::new());
        for &problem in linked.iter().flatten() {
            let Some(candidate) = self.candidate(problem, outline) else {
                continue;
            };
            let function = candidate.signature.functions()[0].name.clone();
            if problem != first && candidate.is_main && !functions.contains(&function) {
                problems.push(problem);
            }
            functions.push(function);
        }
        problems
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
            let signature = &candidate.signature;
            let name = [signature.class_name(), &signature.functions()[0].name].concat();
            guesses.entry(name).or_default().push(candidate);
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
