//! The error for code that needs one of LeetCode's libraries, which is not installed. It is no verdict.

use std::fmt;

#[derive(Debug)]
pub struct MissingLibrary {
    /// As after `--lang`.
    pub language: String,
    pub library: String,
}

impl MissingLibrary {
    pub fn new(language: &str, library: &str) -> Self {
        Self {
            language: language.to_owned(),
            library: library.to_owned(),
        }
    }

    /// `None` for any other line of a harness.
    pub(super) fn parse(line: &[u8]) -> Option<Self> {
        let rest = str::from_utf8(line.strip_prefix(b"needs ")?).ok()?;
        let (language, library) = rest.split_once(' ')?;
        Some(Self::new(language, library))
    }
}

impl fmt::Display for MissingLibrary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { language, library } = self;
        write!(
            out,
            "this code needs {library}; `etude doctor --install {language}` downloads what is \
             missing into etude's cache"
        )
    }
}

impl std::error::Error for MissingLibrary {}
