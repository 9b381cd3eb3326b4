//! What an import found, as its JSON gives it.

use std::path::Path;

use serde::Serialize;

use crate::judge::{Failure, Verdict};
use crate::record::Moment;

#[derive(Debug, Serialize)]
pub struct FolderReport {
    /// The attempts that were recorded.
    pub added: usize,
    /// The problems that passed, and had been imported before.
    pub skipped: usize,
    pub dry_run: bool,
    pub problems: Vec<PassedProblem>,
    /// In the order of their paths. A file that solves several problems has an entry for each.
    pub files: Vec<FileReport>,
}

/// A problem that some file solves.
#[derive(Debug, Serialize)]
pub struct PassedProblem {
    pub drill: String,
    /// The file that stands for it.
    pub path: String,
    pub slow: bool,
    pub broken_rule: Option<String>,
    pub date: Option<Moment>,
    pub recorded: Recorded,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Recorded {
    /// It was added, or would be but for `--dry-run`.
    New,
    Before,
    /// It was imported before, and taken back.
    Undone,
}

#[derive(Debug, Clone, Serialize)]
pub struct FileReport {
    pub path: String,
    pub drill: Option<String>,
    /// `None` where it was not run, or its failure may be no fault of its own.
    pub verdict: Option<Verdict>,
    pub status: Status,
    /// The drill, or the slug of a known problem that has none.
    pub problem: Option<String>,
    pub message: String,
    pub failure: Option<Failure>,
    pub mistake: Option<String>,
    pub broken_rule: Option<String>,
    /// It may be a submission that the site rejected, since its name gives no verdict.
    #[serde(skip)]
    pub is_unmarked_submission: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Passed,
    Slow,
    Wrong,
    /// It has a drill, but etude could not run it as its author meant.
    NotGraded,
    /// A later submission passed.
    Superseded,
    /// Its name says that the site rejected it.
    Rejected,
    Stub,
    NoDrill,
    Unmatched,
    Unreadable,
}

impl FolderReport {
    pub(super) fn new(
        mut files: Vec<FileReport>,
        problems: Vec<PassedProblem>,
        dry_run: bool,
    ) -> Self {
        files.sort_by(|a, b| (&a.path, &a.drill).cmp(&(&b.path, &b.drill)));
        // A function that turned out to be no solution says nothing of a file that has another.
        files.dedup_by(|later, earlier| {
            let is_surplus = later.path == earlier.path && earlier.status == Status::Unmatched;
            if is_surplus {
                std::mem::swap(later, earlier);
            }
            is_surplus
        });
        let new = problems.iter().filter(|it| it.recorded == Recorded::New);
        let new = new.count();
        Self {
            added: if dry_run { 0 } else { new },
            skipped: problems.len() - new,
            dry_run,
            problems,
            files,
        }
    }
}

impl FileReport {
    pub(super) fn new(path: &Path, status: Status, message: &str) -> Self {
        Self {
            path: path.to_string_lossy().into_owned(),
            drill: None,
            verdict: None,
            status,
            problem: None,
            message: message.to_owned(),
            failure: None,
            mistake: None,
            broken_rule: None,
            is_unmarked_submission: super::submissions::is_neetcode_submission(path),
        }
    }

    pub(super) fn at(self, drill: &str) -> Self {
        Self {
            drill: Some(drill.to_owned()),
            problem: Some(drill.to_owned()),
            ..self
        }
    }
}
