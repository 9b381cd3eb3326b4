//! Bare `etude` on a terminal.

use anyhow::Result;

use super::interview::Interview;
use super::{Context, Exit, print};
use crate::lang;
use crate::schedule::day_of;
use crate::screen::{Screen, daily, welcome};
use crate::store::Store;

pub fn run(mut context: Context) -> Result<Exit> {
    let open = context.store_to_read()?.current_attempt()?;
    // This screen would give its title away.
    if open.as_ref().is_some_and(|open| open.interview) {
        return Interview::default().run(&context);
    }
    let mut screen = Screen::open()?;
    // An attempt that a command has opened is resumed without any question.
    if context.config.language.is_none() && open.is_none() {
        let (file, today) = (&context.folders.config_file, day_of(context.now));
        let (installed, config) = (context.installed()?, &context.config);
        if !welcome(&mut screen, &installed, config, file, today)? {
            return Ok(Exit::Done);
        }
        context = Context::load(false)?;
    }
    let setup = context.screen_setup(match &context.config.language {
        Some(name) => lang::find(name)?,
        None => context.installed()?[0],
    });
    context.practise(|practice| {
        // The full screen covers what was printed.
        Store::loss_warning(&context.folders.db)
            .inspect(|warning| practice.add_notice(warning.clone()));
        let farewell = daily::run(screen, practice, &setup)?;
        // The terminal may have closed, which is a way to quit like any other.
        print(farewell).ok();
        Ok(Exit::Done)
    })
}
