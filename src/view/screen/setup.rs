//! What a screen on which code is written takes from its surroundings.

use std::path::{Path, PathBuf};

use crate::lang::{Language, Toolbox};
use crate::record::Moment;

pub struct Setup<'a> {
    /// For new attempts.
    pub language: &'static dyn Language,
    /// A command line.
    pub editor: Option<String>,
    pub tools: Toolbox,
    pub clock: Box<dyn Fn() -> Moment + 'a>,
    /// The folder of the database.
    pub data: &'a Path,
    /// Shown as `~` in paths.
    pub home: Option<PathBuf>,
}

impl Setup<'_> {
    pub fn short(&self, path: &Path) -> String {
        let home = self.home.as_ref();
        match home.and_then(|home| path.strip_prefix(home).ok()) {
            Some(rest) => format!("~/{}", rest.display()),
            None => path.display().to_string(),
        }
    }
}
