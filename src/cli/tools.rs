//! The catalogue, the toolchains and the editor, as a command gets them.

use std::any::Any;
use std::env;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};

use super::{Context, warn};
use crate::catalogue::Catalogue;
use crate::lang::{self, LANGUAGES, Language, Toolchains};
use crate::practice::ActiveAttempt;
use crate::process::Cancel;
use crate::screen::ScreenSetup;

impl Context {
    pub fn catalogue(&self) -> Catalogue {
        Catalogue::load(&self.folders.drills)
    }

    /// From this call on, Ctrl-C cancels the work under way, which then cleans up after itself.
    pub fn toolchains(&self) -> Result<Toolchains> {
        Ok(Toolchains {
            cancel: Cancel::on_signals()?,
            progress: Some(Arc::new(spinner)),
            ..self.silent_toolchains()
        })
    }

    /// The toolchains without a spinner and without a handler for Ctrl-C.
    pub fn silent_toolchains(&self) -> Toolchains {
        Toolchains {
            cache: self.folders.cache.clone(),
            commands: self.config.commands.clone(),
            cancel: Cancel::default(),
            progress: None,
            compiler_pool: lang::CompilerPool::default(),
            as_on_leetcode: false,
        }
    }

    /// The language asked for, or the one in the config, or the first that is installed.
    pub fn language(&self, asked: Option<&str>) -> Result<&'static dyn Language> {
        if let Some(name) = asked.or(self.config.language.as_deref()) {
            return lang::find(name);
        }
        let language = self.installed()?[0];
        let title = language.about().title;
        warn(format_args!(
            "using {title}; change it with `etude config language NAME`, or add --lang"
        ));
        Ok(language)
    }

    /// Like `language`, but the language of an attempt under way comes before the config's.
    pub fn language_at(
        &self,
        under_way: Option<&ActiveAttempt>,
        asked: Option<&str>,
    ) -> Result<&'static dyn Language> {
        self.language(asked.or(under_way.map(|open| open.language.about().name)))
    }

    /// The languages that are installed. It is an error if there are none.
    pub fn installed(&self) -> Result<Vec<&'static dyn Language>> {
        let installed = self.silent_toolchains().installed();
        let cure = LANGUAGES[0].about().install;
        ensure!(!installed.is_empty(), "no language is installed; {cure}");
        Ok(installed)
    }

    pub fn screen_setup(&self, language: &'static dyn Language) -> ScreenSetup<'_> {
        let mut editors = ["VISUAL", "EDITOR"].into_iter().flat_map(env::var);
        let from_environment = editors.find(|line| !line.trim().is_empty());
        ScreenSetup {
            language,
            editor: self.config.editor.clone().or(from_environment),
            tools: self.silent_toolchains().with_compiler_pool(),
            clock: Box::new(|| self.clock()),
            data_folder: &self.folders.data,
            home: env::home_dir().filter(|home| home.parent().is_some()),
        }
    }
}

/// Shows a spinner until the result is dropped, if standard error is a terminal.
fn spinner(cache: &str) -> Box<dyn Any> {
    let spinner = ProgressBar::new_spinner()
        .with_message(format!("Preparing the {cache} cache, just this once"))
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(80));
    Box::new(spinner)
}
