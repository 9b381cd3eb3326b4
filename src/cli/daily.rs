//! Bare `etude` on a terminal.

use std::env;

use anyhow::{Result, bail};

use super::{Context, Exit, print};
use crate::lang::{self, LANGUAGES, Language};
use crate::schedule::day_of;
use crate::text::printable;
use crate::view::daily::{self, Setup};
use crate::view::screen::Screen;

pub fn run(mut context: Context) -> Result<Exit> {
    // An attempt that a command has opened is resumed without any question.
    let is_first_run =
        context.config.language.is_none() && context.store()?.current_attempt()?.is_none();
    let mut screen = Screen::open()?;
    if is_first_run {
        let (file, today) = (&context.folders.config_file, day_of(context.now));
        if !daily::welcome(
            &mut screen,
            &installed(&context)?,
            &context.config,
            file,
            today,
        )? {
            return Ok(Exit::Done);
        }
        context = Context::load(false)?;
    }
    let setup = context.screen_setup(match &context.config.language {
        Some(name) => lang::find(name)?,
        None => installed(&context)?[0],
    });
    context.practise(|practice| {
        let farewell = daily::run(screen, practice, &setup)?;
        // The terminal may have closed, which is a way to quit like any other.
        print(printable(&farewell)).ok();
        Ok(Exit::Done)
    })
}

impl Context {
    pub fn screen_setup(&self, language: &'static dyn Language) -> Setup<'_> {
        Setup {
            language,
            editor: self.editor(),
            tools: self.silent_toolbox().keeping_warm(),
            clock: Box::new(|| self.clock()),
            data: &self.folders.data,
            home: env::home_dir().filter(|home| home.parent().is_some()),
        }
    }

    /// The command line of the learner's editor.
    fn editor(&self) -> Option<String> {
        let mut variables = ["VISUAL", "EDITOR"].into_iter().flat_map(env::var);
        let from_environment = variables.find(|line| !line.trim().is_empty());
        self.config.editor.clone().or(from_environment)
    }
}

fn installed(context: &Context) -> Result<Vec<&'static dyn Language>> {
    let tools = context.silent_toolbox();
    let mut installed = LANGUAGES.to_vec();
    installed.retain(|language| tools.tool(language.about()).is_ok());
    if installed.is_empty() {
        bail!("no language is installed; {}", LANGUAGES[0].about().install);
    }
    Ok(installed)
}
