//! Checks a list and the drills that the learner names, before they are saved.

use std::collections::HashSet;
use std::fmt;
use std::path::absolute;

use anyhow::Result;
use serde::Serialize;

use crate::catalogue::Catalogue;
use crate::config::{self, Change, Key};
use crate::lists::{List, LoadedList, Names, UnmatchedLine};
use crate::text::count;

/// A list that has just been read, and what the learner is told about it.
#[derive(Serialize)]
pub struct ChosenList {
    #[serde(skip)]
    pub list: List,
    /// It makes this the learner's list.
    #[serde(skip)]
    pub change: Change,
    title: String,
    problems: usize,
    judged: usize,
    pub unmatched: Vec<UnmatchedLine>,
}

impl ChosenList {
    /// `typed` is the id of a built-in list, or a path, which may start with `~`.
    pub fn load(typed: &str, catalogue: &Catalogue) -> Result<Self> {
        let path = config::expand_home(typed).unwrap_or_default();
        let LoadedList { list, unmatched } = List::load(&path.to_string_lossy(), catalogue)?;
        let saved = match &list.id {
            Some(id) => id.clone(),
            None if typed.starts_with("~/") => typed.to_owned(),
            None => absolute(typed)?.display().to_string(),
        };
        let problems = list.problems(&Names::new(catalogue));
        Ok(Self {
            change: Change::new(Key::List, &saved)?,
            title: list.title.clone(),
            problems: problems.len(),
            judged: problems.iter().filter(|(it, _)| it.judged).count(),
            unmatched,
            list,
        })
    }

    /// One sentence on the lines that match nothing, if there are any.
    pub fn warning(&self) -> Option<String> {
        unmatched_warning(&self.unmatched)
    }
}

impl fmt::Display for ChosenList {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.title, count(self.problems, "problem"))?;
        match self.problems - self.judged {
            0 => write!(out, ", all judged."),
            rest => write!(out, ", {} judged and {rest} for you to rate.", self.judged),
        }
    }
}

pub(super) fn unmatched_warning(lines: &[UnmatchedLine]) -> Option<String> {
    Some(match lines {
        [] => return None,
        [only] => format!("no problem matches {only}"),
        [first, ..] => format!("no problem matches {} lines, from {first}", lines.len()),
    })
}

/// The id of each drill that is named, once. A problem of `list` that has no drill counts too.
pub fn drill_ids(
    named: &[impl AsRef<str>],
    catalogue: &Catalogue,
    list: Option<&List>,
) -> Result<Vec<String>> {
    let listed = list.map(|list| {
        let names = Names::new(catalogue);
        (list.problems(&names), names)
    });
    let on_list = |name: &str| {
        let (problems, names) = listed.as_ref()?;
        let known = names.find(name).map(|problem| problem.id.as_str());
        let mut problems = problems.iter().map(|(problem, _)| problem);
        let found = problems.find(|problem| {
            problem.id == known.unwrap_or(name)
                || problem.title.eq_ignore_ascii_case(name)
                || name.parse().is_ok_and(|it| problem.number == Some(it))
        });
        found.filter(|it| !it.judged).map(|it| it.id.clone())
    };
    let (mut ids, mut seen) = (Vec::new(), HashSet::new());
    for name in named.iter().map(|name| name.as_ref().trim()) {
        // The whole name of a problem on the list comes before the start of a drill's.
        let id = match catalogue
            .get(name)
            .map(|it| it.id.clone())
            .or_else(|| on_list(name))
        {
            Some(id) => id,
            None => catalogue.find(name)?.id.clone(),
        };
        if seen.insert(id.clone()) {
            ids.push(id);
        }
    }
    Ok(ids)
}

/// The same for names in one text, with commas between them. Spaces do too, between ids and numbers.
pub fn drill_ids_in(text: &str, catalogue: &Catalogue, list: Option<&List>) -> Result<Vec<String>> {
    let find = |names: Vec<&str>| drill_ids(&names, catalogue, list);
    let between_commas = text.split(',').filter(|name| !name.trim().is_empty());
    // A title may have a comma or a space in it, so the longest reading comes first.
    find(vec![text])
        .or_else(|_| find(between_commas.collect()))
        .or_else(|error| {
            let is_exact =
                |word: &str| catalogue.get(word).is_some() || word.parse::<u32>().is_ok();
            match config::words(text).all(is_exact) {
                true => find(config::words(text).collect()),
                false => Err(error),
            }
        })
}
