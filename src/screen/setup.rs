//! What the daily screen and the interview take from the settings and the environment.

use std::path::{Path, PathBuf};

use crate::lang::{Language, Toolchains};
use crate::record::Moment;

pub struct ScreenSetup<'a> {
    /// The language of new attempts.
    pub language: &'static dyn Language,
    /// The command line of the learner's editor, if one is set.
    pub editor: Option<String>,
    pub tools: Toolchains,
    pub clock: Box<dyn Fn() -> Moment + 'a>,
    /// The folder of the database.
    pub data_folder: &'a Path,
    /// The home folder, which is shown as `~` in paths.
    pub home: Option<PathBuf>,
}

impl ScreenSetup<'_> {
    pub fn display_path(&self, path: &Path) -> String {
        let home = self.home.as_ref();
        match home.and_then(|home| path.strip_prefix(home).ok()) {
            Some(rest) => format!("~/{}", rest.display()),
            None => path.display().to_string(),
        }
    }
}
