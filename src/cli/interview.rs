//! `interview`.

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::output::{is_interactive, width};
use super::{Context, Exit, print};
use crate::drill::Difficulty;
use crate::grade::fresh_seed;
use crate::practice;
use crate::schedule::Mock;
use crate::text::printable;
use crate::view::screen::Screen;
use crate::view::{ansi, interview};

/// A timed mock interview on problems that you have not seen lately
#[derive(Args)]
#[command(after_help = "Example:\n  etude interview --minutes 30 --difficulty medium")]
pub struct Interview {
    #[arg(long, default_value_t = 45, value_parser = clap::value_parser!(u32).range(1..=600))]
    minutes: u32,
    #[arg(long)]
    topic: Option<String>,
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(["easy", "medium", "hard"]).try_map(difficulty))]
    difficulty: Option<Difficulty>,
    #[arg(long)]
    lang: Option<String>,
}

impl Interview {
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
            let mut interview = practice::Interview::begin(practice, mock, setup.language, context.now)?;
            if let Some(open) = interview.open.as_ref().filter(|_| context.json || !is_interactive()) {
                let (path, minutes) = (open.path.to_string_lossy(), open.drill.manifest().par_minutes.min(self.minutes));
                let json = json!({"language": open.language.about().name, "path": path, "minutes": minutes});
                return context.answer(&json, || {
                    format!(
                        "Off a terminal, one problem is opened and you keep the time: {minutes} minutes.\n\n  {}\n\n\
                         `etude check` submits it, and `etude giveup` ends it.",
                        printable(&path)
                    )
                });
            }
            interview::run(Screen::open()?, practice, &setup, &mut interview)?;
            let mut parts = Vec::new();
            parts.extend((!interview.rounds.is_empty()).then(|| ansi(&interview::debrief(&interview, width()))));
            parts.extend(interview.open.map(|_| "Your code is kept. `etude interview` goes on with this problem.".to_owned()));
            // The terminal may have closed, which is a way to stop like any other.
            print(parts.join("\n\n")).ok();
            Ok(Exit::Done)
        })
    }
}

fn difficulty(name: String) -> serde_json::Result<Difficulty> {
    serde_json::from_value(name.to_lowercase().into())
}
