//! Bare `etude` on a terminal.

use anyhow::Result;

use super::interview::Interview;
use super::{Context, Exit, print};
use crate::lang;
use crate::practice::Practice;
use crate::screen::Screen;
use crate::screen::daily::{self, DailyEnd};
use crate::screen::options::{self, OptionsEnd};
use crate::store::Store;

pub fn run(mut context: Context) -> Result<Exit> {
    let open = context.store_to_read()?.current_attempt()?;
    // This screen would give its title away.
    if open.as_ref().is_some_and(|open| open.interview) {
        return Interview::default().run(&context);
    }
    let mut screen = Screen::open()?;
    // An attempt that a command has opened is resumed without any question.
    let mut is_first_run = context.config.language.is_none() && open.is_none();
    let mut shows_options = is_first_run;
    loop {
        let catalogue = context.catalogue();
        let practice = context.practice(context.store()?, &catalogue);
        let setup = context.screen_setup(match &context.config.language {
            Some(name) => lang::find(name)?,
            None => context.installed()?[0],
        });
        if shows_options {
            if options::run(&mut screen, &practice, &setup, is_first_run)? == OptionsEnd::Quit {
                return quit(screen, &practice, "");
            }
        } else {
            // The full screen covers what was printed.
            Store::loss_warning(&context.folders.db)
                .inspect(|warning| practice.add_notice(warning.clone()));
            if let DailyEnd::Quit(farewell) = daily::run(&mut screen, &practice, &setup)? {
                return quit(screen, &practice, &farewell);
            }
        }
        drop(setup);
        (is_first_run, shows_options) = (false, !shows_options);
        context = Context::load(false)?;
    }
}

fn quit(screen: Screen, practice: &Practice, farewell: &str) -> Result<Exit> {
    drop(screen);
    // The terminal may have closed, which is a way to quit like any other.
    print(farewell).ok();
    practice.take_notices().iter().for_each(super::warn);
    Ok(Exit::Done)
}
