//! The file that the learner fills in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use chrono::{DateTime, Utc};

use super::guided::with_steps;
use super::{heading, statement};
use crate::atomic;
use crate::drill::{Manifest, Signature};
use crate::grade::read_source;
use crate::lang::Language;
use crate::private;
use crate::record::Moment;

const WIDTH: usize = 76;

/// The path of a scratch file. Each has a folder of its own, since a language server treats a
/// folder as one project.
pub fn path(scratch: &Path, folder: &str, language: &dyn Language) -> PathBuf {
    let about = language.about();
    scratch
        .join(folder)
        .join(about.name)
        .join(about.file_name("solution"))
}

/// The file's code, or `None` if it is gone or has been emptied. A crash can also leave all zeros.
pub fn read(path: &Path) -> Result<Option<String>> {
    let is_zeros = || fs::read(path).is_ok_and(|bytes| bytes.iter().all(|&byte| byte == 0));
    match read_source(path) {
        Err(_) if !path.exists() || is_zeros() => Ok(None),
        code => Ok(Some(code?).filter(|code| !code.trim().is_empty())),
    }
}

/// The content of a new scratch file: the statement as comments, and then the stub with any steps.
pub fn initial_content(
    manifest: &Manifest,
    steps: &[String],
    language: &dyn Language,
    interview: bool,
) -> String {
    let mut text = statement(manifest, WIDTH);
    if !interview {
        text = format!("{}\n\n{text}", heading(manifest));
    }
    let mut stub = language.stub(&manifest.signature);
    if !steps.is_empty() {
        stub = with_steps(&stub, steps, &manifest.signature, language);
    }
    format!("{}\n\n{stub}", as_comments(&text, language))
}

/// The same for a problem that is not judged, which has a link in place of a statement and a stub.
pub fn unjudged_content(manifest: &Manifest, link: &str, language: &dyn Language) -> String {
    let text = format!(
        "{}\n{link}\n\nNot judged. Write or paste your code below, and it is kept with the attempt.",
        heading(manifest)
    );
    as_comments(&text, language) + "\n\n\n"
}

pub(super) fn as_comments(text: &str, language: &dyn Language) -> String {
    let mark = language.about().comment;
    let comments = text.lines().map(|line| {
        format!("{mark} {}", safe_in_comment(line))
            .trim_end()
            .to_owned()
    });
    Vec::from_iter(comments).join("\n")
}

/// The number, from 1, of the first line inside the first function to be written.
pub fn cursor_line(source: &str, signature: &Signature, language: &dyn Language) -> usize {
    let found = body_line(source, &signature.functions()[0].name, false, language);
    found.unwrap_or(source.lines().count().max(1))
}

/// The same for the function or the class with this name.
pub(super) fn body_line(
    source: &str,
    name: &str,
    is_class: bool,
    language: &dyn Language,
) -> Option<usize> {
    let (name, comment) = (normalize_name(name), language.about().comment);
    let ends: &[&str] = if is_class {
        &[""]
    } else {
        &["(", " (", " =", "<"]
    };
    let names_it = |line: &str| {
        let line = normalize_name(line);
        ends.iter()
            .any(|end| line.contains(&format!("{name}{end}")))
    };
    let lines = source.lines().map(str::trim).zip(1..);
    let code =
        lines.filter(|(line, _)| !line.starts_with(comment) && !line.starts_with(['*', '/']));
    let mut from_name = code.skip_while(|(line, _)| !names_it(line));
    let (_, opening) = from_name.find(|(line, _)| line.ends_with([':', '{']))?;
    Some(opening + 1)
}

/// The file without the statement and the declarations that came with the stub.
pub fn learner_code(source: &str, signature: &Signature, language: &dyn Language) -> String {
    let names = [signature.class_name(), &signature.functions()[0].name].map(normalize_name);
    let is_given = |part: &&str| !names.iter().any(|name| normalize_name(part).contains(name));
    let stub = language.stub(signature);
    let given = stub.split("\n\n").take_while(is_given);
    let source = given.fold(source.to_owned(), |source, part| {
        source.replacen(part.trim(), "", 1)
    });
    let is_statement = |line: &&str| line.starts_with(language.about().comment);
    let lines = source.lines().skip_while(is_statement);
    let mut lines = Vec::from_iter(lines.skip_while(|line| line.trim().is_empty()));
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    lines.join("\n")
}

pub fn write(path: &Path, code: &str) -> Result<()> {
    private::create_folder(path.parent().unwrap_or(path))
        .and_then(|()| atomic::replace_with_mode(path, code.as_bytes(), private::FILE_MODE))
        .with_context(|| cannot_write(path))
}

/// Adds the files that a language server needs. One that exists is left alone, since the learner
/// may have edited it.
pub fn write_project_files(path: &Path, language: &dyn Language) -> Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    for (name, content) in language.project_files(&name) {
        let file = path.with_file_name(name);
        if !file.exists() {
            write(&file, &content)?;
        }
    }
    Ok(())
}

/// Renames a file that cannot be read into the database, so that it is not overwritten. Returns its
/// new path.
pub fn move_aside(path: &Path) -> Result<PathBuf> {
    let free = atomic::free_name(|n| path.with_added_extension(format!("kept-{n}")));
    fs::rename(path, &free).with_context(|| cannot_write(path))?;
    Ok(free)
}

pub fn saved_at(path: &Path) -> Option<Moment> {
    let modified = fs::metadata(path).and_then(|file| file.modified()).ok()?;
    let since_1970 = modified.duration_since(std::time::UNIX_EPOCH);
    let milliseconds = since_1970.ok()?.as_millis().try_into().ok()?;
    Some(DateTime::<Utc>::from_timestamp_millis(milliseconds)?.fixed_offset())
}

/// Breaks up what some compiler acts on even in a comment: Java's `\u`, Python's `coding:`, the line
/// separators of JavaScript, and C's backslash at the end of a line.
fn safe_in_comment(line: &str) -> String {
    let line = line.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'),
        " ",
    );
    let line = line.replace("\\u", "\\ u").replace("coding:", "coding :");
    if line.trim_end().ends_with('\\') {
        line + " ."
    } else {
        line
    }
}

/// The text in a form in which snake case and camel case are the same.
fn normalize_name(text: &str) -> String {
    text.to_lowercase().replace('_', "")
}

fn cannot_write(path: &Path) -> String {
    let path = path.display();
    format!("cannot write {path}; check that its folder is writable and the disk has room")
}

#[cfg(test)]
mod tests {
    use super::{cursor_line, learner_code};

    #[test]
    fn the_cursor_is_in_the_body_in_every_language() {
        for written in [
            "twoSum(nums: int[], root: TreeNode) -> int[]",
            "Bag(size: int) { twoSum(n: int) -> int }",
        ] {
            let signature = written.parse().unwrap();
            for &language in crate::lang::LANGUAGES {
                let comment = language.about().comment;
                let source = format!("{comment} On twoSum:\n\n{}", language.stub(&signature));
                let lines: Vec<&str> = source.lines().collect();
                let line = cursor_line(&source, &signature, language);
                let above = lines[line - 2].to_lowercase().replace('_', "");
                assert!(above.contains("twosum") && line > 3, "{line}: {source}");
                assert!(
                    lines[line - 1].chars().take(1).all(char::is_whitespace),
                    "{line}: {source}"
                );
            }
        }
    }

    #[test]
    fn the_learners_own_part_has_their_function_and_no_node_type() {
        let signature = "twoSum(root: TreeNode) -> int".parse().unwrap();
        for &language in crate::lang::LANGUAGES {
            let comment = language.about().comment;
            let file = format!("{comment} Statement\n\n{}", language.stub(&signature));
            let own = learner_code(&file, &signature, language).to_lowercase();
            assert!(own.contains("sum") && !own.contains("left"), "{own}");
            assert!(
                !own.contains("statement") && !own.starts_with('\n'),
                "{own}"
            );
        }
    }
}
