//! A list of problems, as a value that can be stored and sent to another machine.

use std::collections::HashSet;
use std::fmt;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::problem::{MAX_NAME_CHARS, slug_of};
use super::{BuiltInList, Names, Problem, built_in_lists, read};
use crate::catalogue::Catalogue;
use crate::drill::Difficulty;
use crate::text;

const MAX_FILE_MIB: u64 = 4;
/// More than LeetCode has.
const MAX_PROBLEMS: usize = 5000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct List {
    /// Only a built-in list has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    pub title: String,
    pub entries: Vec<Entry>,
}

/// One problem of a list. It has a slug, a number or both.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slug: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tier: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topic: Option<String>,
    /// How often it is asked, on the list's own scale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frequency: Option<f32>,
}

#[derive(Debug)]
pub struct LoadedList {
    pub list: List,
    pub unmatched: Vec<UnmatchedLine>,
}

/// A line of a list's file that names no problem.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct UnmatchedLine {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
}

impl List {
    /// The built-in list with this id, or else the list in the file at this path.
    pub fn load(id_or_path: &str, catalogue: &Catalogue) -> Result<LoadedList> {
        let names = Names::new(catalogue);
        let mut built_in = built_in_lists().iter();
        if let Some(list) = built_in.find(|list| list.id.eq_ignore_ascii_case(id_or_path)) {
            return Ok(LoadedList {
                list: Self::built_in(list, &names),
                unmatched: Vec::new(),
            });
        }
        let path = Path::new(id_or_path);
        let file = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let ids = Vec::from_iter(built_in_lists().iter().map(|list| list.id)).join(", ");
                bail!("there is no list {id_or_path:?}; give the path of a file, or one of {ids}")
            }
            file => file,
        };
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        let load = || Self::parse(&title, &read_text(file?)?, &names);
        load().with_context(|| format!("cannot use the list {id_or_path}"))
    }

    /// The learner's list first, and then the other built-in ones.
    pub fn choices(mine: Option<&Self>, catalogue: &Catalogue) -> Vec<Self> {
        let names = Names::new(catalogue);
        let built_in = built_in_lists().iter().map(|it| Self::built_in(it, &names));
        let others = built_in.filter(|list| mine.is_none_or(|mine| mine.id != list.id));
        mine.cloned().into_iter().chain(others).collect()
    }

    pub(super) fn parse(title: &str, text: &str, names: &Names) -> Result<LoadedList> {
        let (entries, unmatched) = read::entries(text, names)?;
        ensure!(
            !entries.is_empty(),
            "it names no problem; write a LeetCode number, title or link on each line{}",
            (unmatched.first()).map_or(String::new(), |first| format!(" ({first})"))
        );
        ensure!(
            entries.len() <= MAX_PROBLEMS,
            "it has over {MAX_PROBLEMS} problems; keep those that you mean to practise"
        );
        let list = Self {
            id: None,
            title: one_line(title),
            entries,
        };
        Ok(LoadedList { list, unmatched })
    }

    /// Each problem once, in the list's order, with the entry that names it.
    pub fn problems(&self, names: &Names) -> Vec<(Problem, &Entry)> {
        let mut seen = HashSet::new();
        let entries = self.entries.iter();
        let problems = entries.filter_map(|entry| Some((entry.problem(names)?, entry)));
        Vec::from_iter(problems.filter(|(problem, _)| seen.insert(problem.id.clone())))
    }

    fn built_in(list: &BuiltInList, names: &Names) -> Self {
        let problems = list.numbers.iter().flat_map(|&it| names.by_number(it));
        Self {
            id: Some(list.id.to_owned()),
            title: list.title.to_owned(),
            entries: problems.map(Entry::of).collect(),
        }
    }
}

impl Entry {
    pub(super) fn of(problem: &Problem) -> Self {
        Self {
            number: problem.number,
            slug: Some(problem.slug.as_ref().unwrap_or(&problem.id).clone()),
            title: Some(problem.title.clone()),
            tier: problem.tier,
            ..Self::default()
        }
    }

    /// The entry may come from another machine's record, so its text is made safe here.
    pub(super) fn problem(&self, names: &Names) -> Option<Problem> {
        let by_slug = self.slug.as_ref().and_then(|slug| names.by_slug(slug));
        if let Some(known) = by_slug.or_else(|| names.by_number(self.number?)) {
            return Some(known.clone());
        }
        let unknown = Problem::unknown(self.slug.as_deref(), self.number)?;
        Some(Problem {
            title: self.title.as_deref().map_or(unknown.title, one_line),
            topic: (self.topic.as_deref().and_then(slug_of)).unwrap_or(unknown.topic),
            tier: self.tier,
            ..unknown
        })
    }
}

impl fmt::Display for UnmatchedLine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}: {}", self.line, one_line(&self.text))
    }
}

fn read_text(file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.take((MAX_FILE_MIB << 20) + 1)
        .read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MAX_FILE_MIB << 20,
        "it is over {MAX_FILE_MIB} MiB; keep only the columns that name the problems"
    );
    ensure!(
        !bytes.starts_with(b"PK\x03\x04"),
        "it is a workbook or an archive; export the sheet as CSV"
    );
    text::decode(&bytes)
}

/// The start of the text, on one line.
pub(super) fn one_line(text: &str) -> String {
    let line = Vec::from_iter(text.split_whitespace()).join(" ");
    line.chars().take(MAX_NAME_CHARS).collect()
}
