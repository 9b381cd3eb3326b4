//! The catalogue and the toolchains, as a command gets them.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish};

use super::{Context, warn};
use crate::catalogue::Catalogue;
use crate::lang::{self, LANGUAGES, Language, Toolbox};
use crate::process::Cancel;

impl Context {
    pub fn catalogue(&self) -> Catalogue {
        Catalogue::load(&self.folders.drills)
    }

    /// From this call on, Ctrl-C cancels the work under way, which then cleans up after itself.
    pub fn toolbox(&self) -> Result<Toolbox> {
        Ok(Toolbox {
            cancel: Cancel::on_signals()?,
            progress: Some(Arc::new(spinner)),
            ..self.silent_toolbox()
        })
    }

    /// It neither draws nor catches signals.
    pub fn silent_toolbox(&self) -> Toolbox {
        Toolbox {
            cache: self.folders.cache.clone(),
            commands: self.config.commands.clone(),
            cancel: Cancel::default(),
            progress: None,
            warm: lang::Warm::default(),
        }
    }

    /// The language asked for, or the one in the config, or the first that is installed.
    pub fn language(&self, asked: Option<&str>) -> Result<&'static dyn Language> {
        if let Some(name) = asked.or(self.config.language.as_deref()) {
            return lang::find(name);
        }
        let tools = self.silent_toolbox();
        let Some(&language) = LANGUAGES
            .iter()
            .find(|language| tools.tool(language.about()).is_ok())
        else {
            bail!("no language is installed; {}", LANGUAGES[0].about().install);
        };
        let title = language.about().title;
        warn(format_args!(
            "using {title}; change it with `etude config language NAME`, or add --lang"
        ));
        Ok(language)
    }
}

/// Draws only where standard error is a terminal.
fn spinner(cache: &str) -> Box<dyn Any> {
    let spinner = ProgressBar::new_spinner()
        .with_message(format!("Preparing the {cache} cache, just this once"))
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(80));
    Box::new(spinner)
}
