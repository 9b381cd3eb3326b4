//! The text files of a drill's folder: its manifest, its lesson, its solutions and its mistakes.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::lang::{LANGUAGES, Language};
use crate::text;

pub const MANIFEST: &str = "drill.toml";
pub const LESSON: &str = "lesson.toml";
pub const APPROACHES: &str = "approaches/";
pub const MISTAKES: &str = "mistakes/";
pub const SNAPSHOT: &str = "mistakes/snapshot.txt";

/// Each file is a pair of its path in the folder and its text.
pub enum Files {
    Embedded(&'static [(&'static str, &'static str)]),
    Read(Vec<(String, String)>),
}

impl Files {
    pub fn read(dir: &Path) -> Result<Self> {
        let mut paths = vec![MANIFEST.to_owned(), LESSON.to_owned()];
        paths.extend(LANGUAGES.iter().map(|language| solution_path(*language)));
        for folder in [APPROACHES, MISTAKES] {
            for file in children(&dir.join(folder)) {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                let path = format!("{folder}{name}");
                let is_wanted = path == SNAPSHOT || language_of(&name).is_some();
                if is_wanted && file.is_file() && !name.starts_with('.') {
                    paths.push(path);
                }
            }
        }
        let mut files = Vec::new();
        for path in paths {
            files.extend(read_if_present(&dir.join(&path))?.map(|text| (path, text)));
        }
        Ok(Self::Read(files))
    }

    pub fn iter(&self) -> Box<dyn Iterator<Item = (&str, &str)> + '_> {
        match self {
            Self::Embedded(files) => Box::new(files.iter().copied()),
            Self::Read(files) => Box::new(files.iter().map(|(path, text)| (&**path, &**text))),
        }
    }

    pub fn get(&self, wanted: &str) -> Option<&str> {
        let found = self.iter().find(|(path, _)| *path == wanted);
        found.map(|(_, text)| text)
    }

    pub fn solution(&self, language: &dyn Language) -> Option<&str> {
        self.get(&solution_path(language))
    }
}

/// The language that a file's extension stands for.
pub fn language_of(file_name: &str) -> Option<&'static dyn Language> {
    let (_, extension) = file_name.rsplit_once('.')?;
    let has_extension = |it: &&dyn Language| it.about().extensions.contains(&extension);
    LANGUAGES.iter().copied().find(has_extension)
}

fn solution_path(language: &dyn Language) -> String {
    format!("solution.{}", language.about().extensions[0])
}

/// The entries of a folder, sorted. A missing folder has none.
pub fn children(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub fn read_if_present(path: &Path) -> Result<Option<String>> {
    if !path.exists() {
        return Ok(None);
    }
    let cannot_read = || format!("cannot read {}", path.display());
    let bytes = fs::read(path).with_context(cannot_read)?;
    Ok(Some(text::decode(&bytes).with_context(cannot_read)?))
}
