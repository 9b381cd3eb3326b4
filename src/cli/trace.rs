//! `etude trace`.

use anyhow::{Context as _, Result};
use clap::Args;
use serde::Serialize;

use super::judge::parse_args;
use super::output::is_interactive;
use super::{ARGS, Context, DRILL, Exit, print, print_json, show, width};
use crate::catalogue::Drill;
use crate::drill::Json;
use crate::grade;
use crate::kit;
use crate::screen::Stepper;
use crate::view;

/// How many attempts back a failing case is looked for.
const EARLIER_ATTEMPTS: u32 = 200;

/// Step through a drill's reference search, level by level
#[derive(Args)]
#[command(after_help = "Examples:
  etude trace 864                     on its first example
  etude trace 864 '[\"a@Ab\", \"B###\"]'
  etude trace 864 --failed")]
pub struct Trace {
    #[arg(help = DRILL)]
    drill: String,
    #[arg(allow_negative_numbers = true, group = "input", help = ARGS)]
    args: Vec<String>,
    /// On the example with this number
    #[arg(long, value_name = "N", group = "input")]
    example: Option<usize>,
    /// On the case that your code failed last
    #[arg(long, group = "input")]
    failed: bool,
}

#[derive(Serialize)]
struct TraceJson<'a> {
    drill: &'a str,
    args: &'a Json,
    #[serde(flatten)]
    trace: &'a kit::Trace,
}

impl Trace {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let catalogue = context.catalogue();
        let drill = catalogue.find(&self.drill)?;
        let id = &drill.id;
        let tracer = drill.tracer().with_context(|| {
            format!("{id} has no trace; name one of `etude list --topic search`")
        })?;
        let (args, source) = self.input(drill, context)?;
        grade::admit(drill, &args, &context.silent_toolchains())?;
        let trace = tracer(&args)?;
        if context.json {
            print_json(&TraceJson {
                drill: id,
                args: &args,
                trace: &trace,
            })?;
        } else if is_interactive() {
            Stepper::new(drill, args, trace, source).run()?;
        } else {
            print(format_args!("{} · {source}", drill.manifest().title))?;
            show(&view::trace_input(drill.manifest(), &args, width()))?;
            print("\n")?;
            show(&view::trace_frames(&trace, width()))?;
        }
        Ok(Exit::Done)
    }

    /// The arguments, and where they come from.
    fn input(&self, drill: &Drill, context: &Context) -> Result<(Json, String)> {
        let id = &drill.id;
        if !self.args.is_empty() {
            return Ok((parse_args(&self.args)?, "your input".to_owned()));
        }
        if self.failed {
            let store = context.store_to_read()?;
            let open = store
                .open_attempt_at(id)?
                .and_then(|open| open.last_failure);
            let mut earlier = store.latest_attempts(id, EARLIER_ATTEMPTS)?.into_iter();
            let case = open.or_else(|| earlier.find_map(|mut attempt| attempt.failed_cases.pop()));
            let case = case.with_context(|| {
                format!(
                    "no check of {id} has failed on a case; leave out --failed to trace an example"
                )
            })?;
            return Ok((case, "your last failing case".to_owned()));
        }
        let (examples, number) = (&drill.manifest().examples, self.example.unwrap_or(1));
        let example = examples.get(number.wrapping_sub(1)).with_context(|| {
            format!("{id} has no example {number}; use 1 to {}", examples.len())
        })?;
        Ok((example.args.clone(), format!("example {number}")))
    }
}
