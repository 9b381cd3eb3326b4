//! Merges histories through a shared folder. Each machine appends to a file of its own whatever
//! the folder lacks, and reads all the files.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Seek, SeekFrom, Write};
use std::os::unix::fs::FileExt;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use serde::{Deserialize, Serialize};

use super::Store;
use super::lines::{ParsedLine, RecordReader};
use super::local::{file_identity, random_name};
use super::log::AddOutcome;

const PROBLEMS_LISTED: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SyncRange {
    Everything,
    /// Only what was appended since the last sync, so the cost does not grow with the history.
    SinceLastSync,
}

#[derive(Debug, Default, Serialize)]
pub struct SyncSummary {
    pub received: usize,
    pub sent: usize,
    /// The records that were left out because another one here has their id.
    #[serde(skip)]
    pub id_conflicts: usize,
    /// The first few lines and files that were left out, and why.
    pub problems: Vec<String>,
}

/// How far a folder has been synced.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
struct SyncState {
    /// The folder holds every record up to this `seq`.
    sent: i64,
    files: BTreeMap<String, Bookmark>,
}

/// How far a file has been read, which is up to its first line with a fault.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
struct Bookmark {
    offset: u64,
    line: u64,
    /// The bytes just before `offset`, to notice a file that was cut or replaced.
    before: Vec<u8>,
}

impl Store {
    /// Exchanges records with the folder. A kill at any point is harmless, since whatever reached
    /// the folder is found there next time.
    pub fn sync(&self, folder: &Path, range: SyncRange) -> Result<SyncSummary> {
        let unusable = || {
            let folder = folder.display();
            format!("cannot sync through {folder}; check that it is a writable folder with room")
        };
        if let Some(missing) = folder.ancestors().filter(|it| is_gone(it)).last() {
            let (folder, missing) = (folder.display(), missing.display());
            bail!("cannot sync through {folder}, since there is no {missing}; make it or mount it");
        }
        let key = format!(
            "sync {}",
            fs::canonicalize(folder).with_context(unusable)?.display()
        );
        self.write(|| {
            let old: SyncState = self.local(&key)?.unwrap_or_default();
            let intact = |(name, bookmark): (&String, &Bookmark)| {
                let file = File::open(folder.join(name));
                file.and_then(|file| bytes_before(&file, bookmark.offset))
                    .is_ok_and(|it| it == bookmark.before)
            };
            let trusted = range == SyncRange::SinceLastSync && old.files.iter().all(intact);
            let mut progress = if trusted {
                old.clone()
            } else {
                SyncState::default()
            };
            let mut merge = Merge::new(self);
            for name in history_files(folder).with_context(unusable)? {
                match undownloaded(&name) {
                    Some(real) => merge.add_problem(format!(
                        "{real} is in iCloud and not on this machine; download the folder in Finder, and sync again"
                    )),
                    None => merge.read(&folder.join(&name), progress.files.entry(name).or_default())?,
                }
            }

            let unsent = format!("SELECT seq FROM records WHERE seq > {}", progress.sent);
            let mut unsent = self.query_column(&unsent)?;
            unsent.retain(|seq| !merge.in_folder.contains(seq));
            if !unsent.is_empty() {
                let name = self.own_file_name()?;
                let path = folder.join(&name);
                let mut out = BufWriter::new(open_to_append(&path).with_context(unusable)?);
                self.each_line(&unsent, |line| {
                    writeln!(out, "{line}").with_context(unusable)
                })?;
                out.flush()
                    .and_then(|()| crate::atomic::sync(out.get_ref()))
                    .with_context(unusable)?;
                merge.synced.sent = unsent.len();
                // Moves the bookmark past what was written, so that its loss will be noticed.
                Merge::new(self).read(&path, progress.files.entry(name).or_default())?;
            }
            progress.sent = self.last_seq()?;
            if progress != old {
                self.set_local(&key, &progress)?;
            }
            Ok(merge.synced)
        })
    }

    /// The name of the file that this database appends to. One that was copied to another machine,
    /// or restored, takes a new name, so that no file has two writers.
    fn own_file_name(&self) -> Result<String> {
        let here = file_identity(&self.path)?;
        match self.local::<(String, String)>("sync file")? {
            Some((place, name)) if place == here => Ok(name),
            _ => {
                let name = format!("etude-{}.jsonl", random_name());
                self.set_local("sync file", &(here, &name))?;
                Ok(name)
            }
        }
    }
}

struct Merge<'a> {
    store: &'a Store,
    in_folder: HashSet<i64>,
    synced: SyncSummary,
}

impl<'a> Merge<'a> {
    fn new(store: &'a Store) -> Self {
        Self {
            store,
            in_folder: HashSet::new(),
            synced: SyncSummary::default(),
        }
    }

    /// Adds every valid record of the file. The bookmark stops at the first faulty line, so that
    /// the line is read again once it has been fixed.
    fn read(&mut self, path: &Path, bookmark: &mut Bookmark) -> Result<()> {
        let opened = File::open(path).and_then(|mut file| {
            file.seek(SeekFrom::Start(bookmark.offset))?;
            Ok(file)
        });
        let file = match opened {
            Ok(file) => file,
            Err(error) => {
                self.add_problem(format!("{}: {error}", path.display()));
                return Ok(());
            }
        };
        let mut lines = RecordReader::new(BufReader::with_capacity(1 << 16, &file));
        (lines.offset, lines.number) = (bookmark.offset, bookmark.line);
        let mut sound = true;
        loop {
            let (fault, can_continue) = match lines.next_line() {
                Ok(None) => break,
                Ok(Some(line)) => (self.add_line(line, lines.ended)?, true),
                Err(error) => (Some(error.into()), false),
            };
            if let Some(fault) = fault {
                sound = false;
                self.add_problem(format!(
                    "{}, line {}: {fault}",
                    path.display(),
                    lines.number
                ));
            } else if sound && lines.ended {
                (bookmark.offset, bookmark.line) = (lines.offset, lines.number);
            }
            if !can_continue {
                break;
            }
        }
        bookmark.before = bytes_before(&file, bookmark.offset).unwrap_or_default();
        Ok(())
    }

    /// Adds the line's record, and returns what is wrong with the line, if anything.
    fn add_line(&mut self, line: ParsedLine, ended: bool) -> Result<Option<anyhow::Error>> {
        let record = match line {
            ParsedLine::Record(record) => record,
            ParsedLine::TooLong => return Ok(Some(anyhow!("it is over 4 MiB long"))),
            ParsedLine::Bad(fault) if ended => return Ok(Some(fault)),
            // The rest of the line has not arrived yet, or its writer was killed and has written it
            // again below.
            ParsedLine::Blank | ParsedLine::Truncated | ParsedLine::Bad(_) => return Ok(None),
        };
        match self.store.add(&record)? {
            AddOutcome::New(seq) => {
                self.synced.received += 1;
                self.in_folder.insert(seq);
            }
            AddOutcome::Known(seq) => drop(self.in_folder.insert(seq)),
            AddOutcome::IdConflict(seq) => {
                self.synced.id_conflicts += 1;
                self.in_folder.insert(seq);
                return Ok(Some(anyhow!(
                    "another record here has the id {:?}",
                    record.id
                )));
            }
        }
        Ok(None)
    }

    fn add_problem(&mut self, problem: String) {
        if self.synced.problems.len() < PROBLEMS_LISTED {
            self.synced.problems.push(problem);
        }
    }
}

fn is_gone(folder: &Path) -> bool {
    !folder.as_os_str().is_empty() && folder.try_exists().is_ok_and(|exists| !exists)
}

/// The names of the history files in the folder. They include the copies that a sync service makes
/// of a file in conflict.
/// The name of the file that one of iCloud Drive's placeholders stands for.
fn undownloaded(name: &str) -> Option<&str> {
    name.strip_prefix('.')?.strip_suffix(".icloud")
}

fn history_files(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().into_string().unwrap_or_default();
        let real = undownloaded(&name).unwrap_or(&name);
        if real.starts_with("etude-") && real.ends_with(".jsonl") && folder.join(&name).is_file() {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// Opens the file to append to, and first ends any line that a kill or a full disk left unfinished.
fn open_to_append(path: &Path) -> io::Result<File> {
    let mut file = File::options()
        .create(true)
        .read(true)
        .append(true)
        .open(path)?;
    let end = bytes_before(&file, file.metadata()?.len())?;
    if end.last().is_some_and(|&byte| byte != b'\n') {
        file.write_all(b"\n")?;
    }
    Ok(file)
}

fn bytes_before(file: &File, offset: u64) -> io::Result<Vec<u8>> {
    let length = offset.min(256);
    let mut bytes = vec![0; length as usize];
    file.read_exact_at(&mut bytes, offset - length)?;
    Ok(bytes)
}
