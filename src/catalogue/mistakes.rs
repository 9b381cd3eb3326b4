//! A drill's mistakes as wrong solutions: the files in `mistakes/`, and edits of `solution.py`.
//!
//! `mistakes/<id>.py` starts with a comment that holds the mistake's keys as TOML. Other ways to make
//! the mistake follow as `<id>.2.py` and so on. Any language's extension will do.

use std::borrow::Cow;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, ensure};

use super::files::{Files, MISTAKES, language_of};
use crate::drill::{Mistake, Signature, check_args};
use crate::lang::{Language, Python};
use crate::text;

/// One way to make a mistake.
pub struct WrongSolution<'a> {
    /// The name of its file, or the mistake's id and the number of its variant.
    pub name: String,
    pub mistake: &'a Mistake,
    pub language: &'static dyn Language,
    /// Without the comment that holds the mistake's keys.
    pub code: Cow<'a, str>,
}

struct MistakeFile<'a> {
    name: &'a str,
    id: &'a str,
    /// Whether the name has no number, so that the file starts with the mistake's keys.
    is_first: bool,
    language: &'static dyn Language,
    text: &'a str,
}

/// The mistakes that the files declare. `dir` is for error messages.
pub fn declared(files: &Files, signature: &Signature, dir: &Path) -> Result<Vec<Mistake>> {
    let mut mistakes = Vec::new();
    for file in mistake_files(files) {
        let path = || dir.join(MISTAKES).join(file.name).display().to_string();
        if file.is_first {
            mistakes.push(file.mistake(signature).with_context(path)?);
        } else {
            ensure!(
                mistake_files(files).any(|first| first.is_first && first.id == file.id),
                "{} has no first file; rename it to {}.{}",
                path(),
                file.id,
                file.language.about().extensions[0]
            );
        }
    }
    Ok(mistakes)
}

/// The ways to make this mistake. The first is the one that its `args` expose.
pub fn wrong_solutions<'a>(
    files: &'a Files,
    mistake: &'a Mistake,
) -> Result<Vec<WrongSolution<'a>>> {
    let mut written = Vec::from_iter(mistake_files(files).filter(|file| file.id == mistake.id));
    written.sort_by_key(|file| !file.is_first);
    let mut solutions: Vec<WrongSolution> = (written.iter())
        .map(|file| WrongSolution {
            name: file.name.to_owned(),
            mistake,
            language: file.language,
            code: file.split().1.into(),
        })
        .collect();
    for (edits, number) in mistake.variants.iter().zip(1..) {
        solutions.push(edited(files, mistake, edits, &format!("variant {number}"))?);
    }
    Ok(solutions)
}

/// `solution.py` with these edits made in it.
pub fn edited<'a>(
    files: &Files,
    mistake: &'a Mistake,
    edits: &[(String, String)],
    label: &str,
) -> Result<WrongSolution<'a>> {
    let name = format!("{}, {label}", mistake.id);
    let mut code = files.solution(&Python).unwrap_or_default().to_owned();
    for (find, replace) in edits {
        let count = code.matches(find).count();
        ensure!(
            count == 1,
            "mistake {name}: {find:?} must occur once, not {count} times"
        );
        code = code.replace(find, replace);
    }
    Ok(WrongSolution {
        name,
        mistake,
        language: &Python,
        code: code.into(),
    })
}

/// Files in no language, such as the snapshot, are left out.
fn mistake_files(files: &Files) -> impl Iterator<Item = MistakeFile<'_>> {
    files.iter().filter_map(|(path, text)| {
        let name = path.strip_prefix(MISTAKES)?;
        let (stem, _) = name.rsplit_once('.')?;
        Some(MistakeFile {
            name,
            id: stem.split('.').next()?,
            is_first: !stem.contains('.'),
            language: language_of(name)?,
            text,
        })
    })
}

impl<'a> MistakeFile<'a> {
    /// The comment that holds the keys, and the code after it.
    fn split(&self) -> (&'a str, &'a str) {
        let is_key_line = |line: &&str| self.is_first && line.starts_with(self.comment());
        let lines = self.text.split_inclusive('\n').take_while(is_key_line);
        let (header, code) = self.text.split_at(lines.map(str::len).sum());
        (header, code.trim_start_matches('\n'))
    }

    fn comment(&self) -> &'static str {
        self.language.about().comment
    }

    fn mistake(&self, signature: &Signature) -> Result<Mistake> {
        let lines = self.split().0.split_inclusive('\n');
        let mut keys: String = lines.map(|line| &line[self.comment().len()..]).collect();
        keys += &format!("\nid = {:?}", self.id);
        let mistake: Mistake = toml::from_str(&keys).map_err(|error| {
            anyhow!(
                "line {}: {}; start the file with a comment that sets `says`, `block` and `args` \
                 as TOML",
                text::line_at(&keys, error.span().map(|span| span.start)),
                error.message()
            )
        })?;
        if let Some(args) = &mistake.args {
            check_args(signature, args).map_err(Error::msg)?;
        }
        Ok(mistake)
    }
}
