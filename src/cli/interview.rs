//! `interview`.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use serde_json::json;

use super::output::is_interactive;
use super::{Context, Exit, LANG, print, show, width};
use crate::drill::Difficulty;
use crate::grade::fresh_seed;
use crate::practice::{self, ActiveAttempt};
use crate::schedule::MockRequest;
use crate::screen::{Screen, interview};
use crate::text::count;
use crate::view;

const USUAL_MINUTES: u32 = 45;

/// A timed mock interview on problems that you have not seen lately
#[derive(Args, Default)]
#[command(after_help = "Example:\n  etude interview --minutes 30 --difficulty medium")]
pub struct Interview {
    /// How long it lasts [default: 45]
    #[arg(long, value_parser = value_parser!(u32).range(1..=600))]
    minutes: Option<u32>,
    /// Choose from this topic only
    #[arg(long)]
    topic: Option<String>,
    /// Choose problems of this difficulty only
    #[arg(long, ignore_case = true, value_parser = difficulty_parser())]
    difficulty: Option<Difficulty>,
    #[arg(long, help = LANG)]
    lang: Option<String>,
}

impl Interview {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            practice.catalogue.check_topics(self.topic.as_deref())?;
            let interrupted = practice::Interview::interrupted(practice)?;
            let language = context.language_at(interrupted.as_ref(), self.lang.as_deref())?;
            let (setup, now) = (context.screen_setup(language), context.now);
            setup.tools.tool(language.about())?;
            practice.sync();
            let earlier = interrupted
                .as_ref()
                .and_then(|open| open.state.mock.as_ref());
            let minutes = self.minutes.or(earlier.map(|mock| mock.minutes));
            let minutes = minutes.unwrap_or(USUAL_MINUTES);
            let mut mock = match &interrupted {
                Some(open) => practice::Interview::resume(practice, open, minutes, language, now),
                None => practice::Interview::begin(practice, self.mock(minutes), language, now),
            }?;
            if let Some(open) = &mock.open
                && (context.json || !is_interactive())
            {
                return hand_over(context, open, minutes);
            }
            interview::run(Screen::open()?, practice, &setup, &mut mock)?;
            // The terminal may have closed, which is a way to stop like any other.
            match mock.open {
                Some(_) => print("Stopped, and your code is kept. `etude interview` goes on."),
                None => show(&view::debrief(&mock, width())),
            }
            .ok();
            Ok(Exit::Done)
        })
    }

    fn mock(&self, minutes: u32) -> MockRequest<'_> {
        MockRequest {
            minutes,
            topic: self.topic.as_deref(),
            difficulty: self.difficulty,
            seed: fresh_seed(),
        }
    }
}

fn hand_over(context: &Context, open: &ActiveAttempt, minutes: u32) -> Result<Exit> {
    let (language, path) = (open.language.about().name, open.path.to_string_lossy());
    let minutes = open.drill.manifest().par_minutes.min(minutes);
    let json = json!({"language": language, "path": path, "minutes": minutes});
    context.answer(&json, || {
        let time = count(minutes as usize, "minute");
        format!(
            "Off a terminal it is one problem, and you keep the time. Aim for {time}.\n\n  \
             {path}\n\n`etude check` submits it, and `etude giveup` ends it."
        )
    })
}

pub fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "medium", "hard"])
        .try_map(|name| serde_json::from_value(name.to_lowercase().into()))
}
