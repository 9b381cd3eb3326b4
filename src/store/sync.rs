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
use super::lines::{Line, Lines};
use super::local::{file_identity, random_name};
use super::log::Added;

const PROBLEMS_LISTED: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reread {
    Everything,
    /// Only what was appended since the last sync, so the cost does not grow with the history.
    WhatIsNew,
}

#[derive(Debug, Default, Serialize)]
pub struct Synced {
    pub received: usize,
    pub sent: usize,
    /// The records that were left out because another one here has their id.
    #[serde(skip)]
    pub clashes: usize,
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

/// The end of a file's sound lines.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
struct Bookmark {
    offset: u64,
    line: u64,
    /// The bytes just before `offset`, to notice a file that was cut or replaced.
    before: Vec<u8>,
}

impl Store {
    /// A kill at any point is harmless: what reached the folder is found there next time.
    pub fn sync(&self, folder: &Path, reread: Reread) -> Result<Synced> {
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
            let intact = |(name, mark): (&String, &Bookmark)| {
                let file = File::open(folder.join(name));
                file.and_then(|file| bytes_before(&file, mark.offset))
                    .is_ok_and(|it| it == mark.before)
            };
            let trusted = reread == Reread::WhatIsNew && old.files.iter().all(intact);
            let mut progress = if trusted {
                old.clone()
            } else {
                SyncState::default()
            };
            let mut merge = Merge::new(self);
            for name in history_files(folder).with_context(unusable)? {
                merge.read(&folder.join(&name), progress.files.entry(name).or_default())?;
            }

            let unsent = format!("SELECT seq FROM records WHERE seq > {}", progress.sent);
            let mut unsent = self.column(&unsent)?;
            unsent.retain(|seq| !merge.in_folder.contains(seq));
            if !unsent.is_empty() {
                let name = self.own_file_name()?;
                let path = folder.join(&name);
                let mut out = BufWriter::new(open_to_append(&path).with_context(unusable)?);
                self.each_line(&unsent, |line| {
                    writeln!(out, "{line}").with_context(unusable)
                })?;
                out.flush()
                    .and_then(|()| out.get_ref().sync_all())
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

    /// A database that was copied to another machine, or restored, takes a new name.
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
    synced: Synced,
}

impl<'a> Merge<'a> {
    fn new(store: &'a Store) -> Self {
        Self {
            store,
            in_folder: HashSet::new(),
            synced: Synced::default(),
        }
    }

    /// Takes every sound record. The bookmark stops at the first fault, which may yet be mended.
    fn read(&mut self, path: &Path, mark: &mut Bookmark) -> Result<()> {
        let opened = File::open(path).and_then(|mut file| {
            file.seek(SeekFrom::Start(mark.offset))?;
            Ok(file)
        });
        let file = match opened {
            Ok(file) => file,
            Err(error) => {
                self.problem(format!("{}: {error}", path.display()));
                return Ok(());
            }
        };
        let mut lines = Lines::new(BufReader::with_capacity(1 << 16, &file));
        (lines.offset, lines.number) = (mark.offset, mark.line);
        let mut sound = true;
        loop {
            let (fault, go_on) = match lines.next_line() {
                Ok(None) => break,
                Ok(Some(line)) => (self.take(line, lines.ended)?, true),
                Err(error) => (Some(error.into()), false),
            };
            if let Some(fault) = fault {
                sound = false;
                self.problem(format!(
                    "{}, line {}: {fault}",
                    path.display(),
                    lines.number
                ));
            } else if sound && lines.ended {
                (mark.offset, mark.line) = (lines.offset, lines.number);
            }
            if !go_on {
                break;
            }
        }
        mark.before = bytes_before(&file, mark.offset).unwrap_or_default();
        Ok(())
    }

    /// Returns what is wrong with the line, if anything.
    fn take(&mut self, line: Line, ended: bool) -> Result<Option<anyhow::Error>> {
        let entry = match line {
            Line::Record(entry) => entry,
            Line::TooLong => return Ok(Some(anyhow!("it is over 4 MiB long"))),
            Line::Bad(fault) if ended => return Ok(Some(fault)),
            // The rest is on its way, or its writer was killed and has written it again below.
            Line::Blank | Line::Cut | Line::Bad(_) => return Ok(None),
        };
        match self.store.add(&entry)? {
            Added::New(seq) => {
                self.synced.received += 1;
                self.in_folder.insert(seq);
            }
            Added::Known(seq) => drop(self.in_folder.insert(seq)),
            Added::Clash(seq) => {
                self.synced.clashes += 1;
                self.in_folder.insert(seq);
                return Ok(Some(anyhow!(
                    "another record here has the id {:?}",
                    entry.id
                )));
            }
        }
        Ok(None)
    }

    fn problem(&mut self, problem: String) {
        if self.synced.problems.len() < PROBLEMS_LISTED {
            self.synced.problems.push(problem);
        }
    }
}

fn is_gone(folder: &Path) -> bool {
    !folder.as_os_str().is_empty() && folder.try_exists().is_ok_and(|exists| !exists)
}

/// The copies that a sync service makes of a file in conflict match too, and are merged.
fn history_files(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().into_string().unwrap_or_default();
        if name.starts_with("etude-") && name.ends_with(".jsonl") && folder.join(&name).is_file() {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// Ends a line that a kill or a full disk left unfinished.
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
