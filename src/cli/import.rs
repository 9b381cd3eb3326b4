//! `etude import FOLDER`.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Context, Exit};
use crate::import::{self, FolderImport};
use crate::lang::Toolchains;
use crate::practice::Practice;
use crate::view;

/// Imports a folder of old solutions, with a progress bar, and prints the report.
pub fn import_folder(context: &Context, folder: &Path, dry_run: bool) -> Result<Exit> {
    let run = |practice: &Practice| {
        let style = ProgressStyle::with_template("Grading {bar:30} {pos} of {len}  {elapsed}")?;
        let bar = ProgressBar::new(0)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        let tools = Toolchains {
            // A spinner for a cache would draw over the bar.
            progress: None,
            ..context.toolchains()?.with_compiler_pool()
        };
        let progress = move |done: usize, total: usize| {
            if done == 0 {
                bar.set_length(total as u64);
                bar.enable_steady_tick(Duration::from_millis(250));
            }
            bar.set_position(done as u64);
        };
        let request = FolderImport {
            folder,
            dry_run,
            now: context.now,
            tools: &tools,
            progress: &progress,
        };
        let report = import::import_folder(practice, &request);
        drop(progress);
        let report = report?;
        context.present(&report, |width| {
            view::import_report(&report, practice.catalogue, width)
        })
    };
    match dry_run {
        true => context.browse(run),
        false => context.practise(run),
    }
}
