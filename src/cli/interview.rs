//! `interview`.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use serde_json::json;

use super::output::is_interactive;
use super::{Context, Exit, LANG, show, width};
use crate::drill::Difficulty;
use crate::grade::fresh_seed;
use crate::practice::{self, Open};
use crate::schedule::Mock;
use crate::view::interview;
use crate::view::screen::Screen;

const USUAL_MINUTES: u32 = 45;

/// A timed mock interview on problems that you have not seen lately
#[derive(Args)]
#[command(after_help = "Example:\n  etude interview --minutes 30 --difficulty medium")]
pub struct Interview {
    /// How long it lasts
    #[arg(long, default_value_t = USUAL_MINUTES, value_parser = value_parser!(u32).range(1..=600))]
    minutes: u32,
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
    pub fn usual() -> Self {
        Self {
            minutes: USUAL_MINUTES,
            topic: None,
            difficulty: None,
            lang: None,
        }
    }

    pub fn run(self, context: &Context) -> Result<Exit> {
        let setup = context.screen_setup(context.language(self.lang.as_deref())?);
        setup.tools.tool(setup.language.about())?;
        let mock = Mock {
            minutes: self.minutes,
            topic: self.topic.as_deref(),
            difficulty: self.difficulty,
            seed: fresh_seed(),
        };
        context.practise(|practice| {
            practice.sync();
            let mut sitting =
                practice::Interview::begin(practice, mock, setup.language, context.now)?;
            if let Some(open) = &sitting.open
                && (context.json || !is_interactive())
            {
                return self.hand_over(context, open);
            }
            interview::run(Screen::open()?, practice, &setup, &mut sitting)?;
            // The terminal may have closed, which is a way to stop like any other.
            show(&interview::debrief(&sitting, width())).ok();
            Ok(Exit::Done)
        })
    }

    fn hand_over(&self, context: &Context, open: &Open) -> Result<Exit> {
        let (language, path) = (open.language.about().name, open.path.to_string_lossy());
        let minutes = open.drill.manifest().par_minutes.min(self.minutes);
        let json = json!({"language": language, "path": path, "minutes": minutes});
        context.answer(&json, || {
            format!(
                "Off a terminal, one problem is opened and you keep the time: {minutes} minutes.\n\n  \
                 {path}\n\n`etude check` submits it, and `etude giveup` ends it."
            )
        })
    }
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "medium", "hard"])
        .try_map(|name| serde_json::from_value(name.to_lowercase().into()))
}
