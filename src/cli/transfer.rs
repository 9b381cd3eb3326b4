//! `etude export`, `import` and `sync`.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::import::import_folder;
use super::output::stream;
use super::{Context, Exit, warn};
use crate::practice::log_with_drill_ids;
use crate::record::{Attempt, Record};
use crate::schedule::{Course, History};
use crate::store::{CsvWriter, Store, SyncRange, is_damage};
use crate::text::{count, printable_json};

/// Print the whole history
#[derive(clap::Args)]
#[command(after_help = "Examples:
  etude export > history.jsonl
  etude export --format csv > attempts.csv")]
pub struct Export {
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Jsonl)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// Every record, one a line, as `import` reads them
    Jsonl,
    /// The attempts that count, with their ratings, for a spreadsheet
    Csv,
}

/// Grade and record a folder of old solutions, or add the records of an export
#[derive(clap::Args)]
#[command(after_help = "Examples:
  etude import ~/leetcode
  etude import history.jsonl")]
pub struct Import {
    /// A folder of solutions, or a file with one JSON record a line; - for standard input
    #[arg(value_name = "FOLDER|FILE")]
    file: PathBuf,
    /// Grade the folder, and record nothing
    #[arg(long)]
    dry_run: bool,
}

/// Merge histories with other machines through a shared folder
#[derive(clap::Args)]
#[command(after_help = "Examples:
  etude sync ~/Dropbox/etude
  etude config sync_folder ~/Dropbox/etude    practice then syncs by itself")]
pub struct Sync {
    /// A folder that git, Syncthing or Dropbox carries [default: the setting sync_folder]
    folder: Option<PathBuf>,
}

impl Export {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let csv = self.format == Format::Csv;
        ensure!(
            !(csv && context.json),
            "CSV is not JSON; leave out --json or --format csv"
        );
        // Settings that were only ever written by hand need a database to be recorded in.
        if context.config.has_synced_settings() {
            context.store().ok();
        }
        context.merge_settings();
        let sound = context.store_to_read();
        let (store, damage) = match sound.and_then(|store| store.verify().map(|()| store)) {
            Err(error) if is_damage(&error) => {
                let (store, unreadable) = Store::readable_part(&context.folders.db)?;
                let lacks = match unreadable {
                    0 => "may lack records".to_owned(),
                    _ => format!("lacks {}", count(unreadable, "record")),
                };
                (store, Some(error.context(format!("this export {lacks}"))))
            }
            sound => (sound?, None),
        };
        stream(|out| match (csv, context.json) {
            (true, _) => write_csv(&store, &Course::of(&context.catalogue()), out),
            (false, true) => write_array(&store, out),
            (false, false) => store.export(|line| Ok(writeln!(out, "{}", printable_json(line))?)),
        })?;
        match damage {
            // With --json, status 2 would tell a script that nothing was printed.
            Some(error) if context.json => warn(format_args!("{error:#}")),
            Some(error) => return Err(error),
            None => {}
        }
        Ok(Exit::Done)
    }
}

impl Import {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let is_stdin = self.file.as_os_str() == "-";
        if !is_stdin && (self.file.is_dir() || (self.dry_run && !self.file.exists())) {
            return import_folder(context, &self.file, self.dry_run);
        }
        ensure!(
            !self.dry_run,
            "--dry-run is for a folder of solutions; leave it out to add a file of records"
        );
        let (input, name): (Box<dyn Read>, _) = if is_stdin {
            (Box::new(io::stdin()), "standard input".to_owned())
        } else {
            let name = self.file.display().to_string();
            let file = File::open(&self.file).with_context(|| {
                format!("cannot read {name}; name a file that `etude export` wrote, or a folder of solutions")
            })?;
            (Box::new(file), name)
        };
        let store = context.store()?;
        context.merge_settings();
        let imported = store.import(input, &name)?;
        if imported.added > 0 {
            after_new_records(context, &store);
        }
        context.answer(&imported, || {
            let (added, skipped) = (count(imported.added, "record"), imported.skipped);
            format!("Imported {added}, and skipped {skipped} already there.")
        })
    }
}

impl Sync {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let folder = self.folder.or_else(|| context.config.sync_folder.clone());
        let folder = folder.context(
            "no folder to sync through; name one, or run `etude config sync_folder FOLDER`",
        )?;
        let store = context.store()?;
        make_sync_folder(&folder);
        context.merge_settings();
        let synced = store.sync(&folder, SyncRange::Everything)?;
        if synced.received > 0 {
            after_new_records(context, &store);
        }
        ensure!(
            synced.id_conflicts == 0,
            "{}\nAll else was synced. Two different records have one id, as when two files that \
             number their lines alike are imported; give that line a new id",
            synced.problems.join("\n")
        );
        for problem in &synced.problems {
            warn(format_args!("left out {problem}"));
        }
        context.answer(&synced, || {
            let (received, sent) = (count(synced.received, "record"), synced.sent);
            let advice = match context.config.sync_folder {
                Some(_) => "",
                None => "\nWith `etude config sync_folder FOLDER`, practice syncs by itself.",
            };
            format!("Received {received}, and sent {sent}.{advice}")
        })
    }
}

/// Only the last part is made: a missing parent is a typo, or a disk that is not mounted.
pub fn make_sync_folder(folder: &Path) {
    fs::create_dir(folder).ok();
}

fn write_array(store: &Store, out: &mut dyn Write) -> Result<()> {
    let mut comma = "";
    write!(out, "[")?;
    store.export(|line| {
        Ok(write!(
            out,
            "{}{}",
            std::mem::replace(&mut comma, ",\n"),
            printable_json(line)
        )?)
    })?;
    Ok(writeln!(out, "]")?)
}

fn write_csv(store: &Store, course: &Course, out: &mut dyn Write) -> Result<()> {
    let log = log_with_drill_ids(store, course)?;
    let history = History::new(course, &log);
    let counted = history.attempts().iter();
    let counted: HashMap<_, _> = counted.map(|it| (&it.attempt.id, it)).collect();
    let mut csv = CsvWriter::new(out)?;
    store.each_attempt(|attempt| match counted.get(&attempt.id) {
        Some(counted) => {
            let drill = counted.attempt.drill.clone();
            Ok(csv.add(&Attempt { drill, ..attempt }, counted.rated.rating)?)
        }
        None => Ok(()),
    })?;
    Ok(csv.finish()?)
}

/// The new records are safe by now, so whatever is amiss here is only a warning.
fn after_new_records(context: &Context, store: &Store) {
    context.merge_settings();
    if let Err(error) = store.back_up(context.now) {
        warn(format_args!("no backup was made: {error:#}"));
    }
    let (catalogue, drills) = (context.catalogue(), store.attempted_drills());
    let mut unknown = drills.unwrap_or_default();
    let is_number = |id: &str| id.parse::<u32>().is_ok() && catalogue.find(id).is_ok();
    unknown.retain(|id| catalogue.get(id).is_none() && !is_number(id));
    if !unknown.is_empty() {
        // No machine has a folder for a problem that is not judged.
        for record in store.log().unwrap_or_default() {
            if let Record::Attempt(attempt) = record
                && attempt.additions.unjudged
            {
                unknown.retain(|id| *id != attempt.drill);
            }
        }
    }
    if !unknown.is_empty() {
        let (ids, folder) = (unknown.join(", "), context.folders.drills.display());
        warn(format_args!(
            "attempts at {ids:.200} are kept but not scheduled, since this machine has no such \
             drill; copy its folder into {folder}"
        ));
    }
}
