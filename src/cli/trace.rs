//! `etude trace`.

use anyhow::{Context as _, Result};
use clap::Args;
use serde_json::{Value, json};

use super::output::is_interactive;
use super::run::InputChoice;
use super::{Context, DRILL, Exit, print, print_json, show, width};
use crate::catalogue::Drill;
use crate::lang::{Step, StepEvent};
use crate::practice::{CheckCost, Input, Practice, TracedCode};
use crate::screen::{Stepper, Traced};
use crate::view;

/// Step through your own code, a drill's model solution or its reference search
#[derive(Args)]
#[command(after_help = "Examples:
  etude trace --mine                  your open attempt, on the smallest case that it fails
  etude trace two-sum                 the model solution, which counts as seeing it
  etude trace 864 '[\"a@Ab\", \"B###\"]'   the levels of a search, which cost nothing
  etude trace 864 --failed")]
pub struct Trace {
    #[arg(allow_negative_numbers = true, required_unless_present = "mine", help = DRILL)]
    drill: Option<String>,
    #[command(flatten)]
    input: InputChoice,
    /// The open attempt's file, in place of DRILL
    #[arg(long, conflicts_with = "model")]
    mine: bool,
    /// The model solution, even where there is a search to draw
    #[arg(long)]
    model: bool,
}

impl Trace {
    pub fn run(self, context: &Context) -> Result<Exit> {
        if self.mine {
            return context.practise(|practice| self.of_attempt(context, practice));
        }
        let catalogue = context.catalogue();
        let drill = catalogue.find(self.drill.as_deref().unwrap_or_default())?;
        let tracer = drill.tracer().filter(|_| !self.model);
        let store = match tracer {
            Some(_) => context.store_to_read()?,
            // Seeing a solution is noted, unless the home is read-only.
            None => context.store().or_else(|_| context.store_to_read())?,
        };
        let (practice, tools) = (
            context.practice(store, &catalogue),
            context.silent_toolchains(),
        );
        let chosen = self.input.choose(&practice, drill, &tools)?;
        let input = chosen.map_or_else(|| Input::example(drill, 1), Ok)?;
        let traced = match tracer {
            Some(tracer) => Traced::Search(tracer(&input.args)?),
            None => Traced::Code(practice.trace_model(drill, &input.args, &tools, context.now)?),
        };
        practice.take_notices().iter().for_each(super::warn);
        present(context, drill, input, traced)
    }

    fn of_attempt(mut self, context: &Context, practice: &Practice) -> Result<Exit> {
        practice.resume_improvement(context.now)?;
        let check = practice.begin_check(CheckCost::Free, context.now)?;
        let (open, tools) = (&check.open, context.silent_toolchains());
        open.ensure_traceable()?;
        // With no drill to name, the first word is a part of the input.
        let first = self.drill.take().filter(|word| *word != open.drill.id);
        self.input.args.splice(..0, first);
        let input = match self.input.choose(practice, open.drill, &tools)? {
            Some(input) => input,
            None => check.smallest_failing_input(&tools)?,
        };
        let traced = Traced::Code(open.trace(&input.args, &tools)?);
        present(context, open.drill, input, traced)
    }
}

fn present(context: &Context, drill: &Drill, input: Input, traced: Traced) -> Result<Exit> {
    let manifest = drill.manifest();
    if context.json {
        let mut json = match &traced {
            Traced::Search(trace) => {
                serde_json::to_value(trace).context("cannot write the trace")?
            }
            Traced::Code(code) => code_json(code),
        };
        (json["drill"], json["args"]) = (json!(drill.id), json!(input.args));
        print_json(&json)?;
    } else if is_interactive() {
        Stepper::new(drill, input, traced).run()?;
    } else {
        print(format_args!("{} · {}", manifest.title, input.origin))?;
        show(&view::trace_input(
            manifest,
            &input.args,
            traced.notation(),
            width(),
        ))?;
        print("\n")?;
        match &traced {
            Traced::Search(trace) => show(&view::trace_frames(trace, width()))?,
            Traced::Code(code) => {
                show(&view::steps::all_steps(code, width()))?;
                print("\n")?;
                show(&view::steps::ending(code, manifest, &input.args, width()))?;
            }
        }
    }
    Ok(Exit::Done)
}

fn code_json(traced: &TracedCode) -> Value {
    let steps = &traced.steps;
    json!({
        "code": traced.code,
        "steps": Value::from_iter(steps.steps.iter().map(step_json)),
        "cut": steps.cut,
        "answer": steps.answer.as_ref().map(|[answer]| answer),
        "expected": traced.expected,
        "message": traced.message,
    })
}

fn step_json(step: &Step) -> Value {
    let variables = step.variables.iter();
    let variables = variables.map(|(name, value)| (name.clone(), step.to_json(value)));
    let (event, result) = match &step.event {
        StepEvent::Line => ("line", Value::Null),
        StepEvent::Return(value) => ("return", step.to_json(value)),
        StepEvent::Exception(what) => ("exception", json!(what)),
    };
    json!({
        "line": step.line, "variables": Value::from_iter(variables), "event": event,
        "result": result, "function": step.function, "depth": step.depth, "output": step.output,
    })
}
