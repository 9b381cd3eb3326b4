//! Imports a folder of old solutions: matches each file to a problem, grades it, and records the
//! problems that pass.

mod clues;
mod dates;
mod grader;
mod grading;
mod matching;
mod naming;
mod neetcode;
mod record;
mod report;
mod solution;
mod submissions;
mod walk;

use std::path::Path;

use anyhow::{Result, bail};

pub use report::{FileReport, FolderReport, Recorded, Status};

use crate::lang::Toolchains;
use crate::practice::Practice;
use crate::record::Moment;
use crate::text::count;

pub struct FolderImport<'a> {
    pub folder: &'a Path,
    /// Grades everything, and records nothing.
    pub dry_run: bool,
    pub now: Moment,
    pub tools: &'a Toolchains,
    /// Is told how many solutions are done, and how many there are.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

/// If it is cancelled, the problems that were finished are recorded before it returns the error.
pub fn import_folder(practice: &Practice, import: &FolderImport) -> Result<FolderReport> {
    let FolderImport { folder, tools, .. } = *import;
    let matcher = matching::Matcher::new(practice.catalogue);
    let (mut files, mut solutions) = (Vec::new(), Vec::new());
    for path in walk::code_files(folder, &tools.cancel)? {
        tools.cancel.check()?;
        match matcher.solutions_in(folder, &path) {
            Ok(found) => solutions.extend(found),
            Err(not_run) => files.push(*not_run),
        }
    }
    dates::add_dates(folder, &mut solutions, import.now);
    tools.cancel.check()?;

    let graded = grading::grade_all(solutions, tools, import.progress)?;
    let passed = record::record_passes(practice, &graded.finished, import)?;
    files.extend(graded.finished.into_iter().map(|(_, file)| file));
    let report = FolderReport::new(files, passed, import.dry_run);
    if graded.unfinished > 0 {
        bail!(
            "interrupted with {} to grade; {} recorded, and the same command adds the rest",
            count(graded.unfinished, "file"),
            count(report.added, "problem"),
        );
    }
    Ok(report)
}
