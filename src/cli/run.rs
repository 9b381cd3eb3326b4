//! `etude run`, and the choice of an input that it shares with `etude trace`.

use anyhow::{Result, ensure};
use clap::Args;
use serde::Serialize;

use super::{ARGS, Context, Exit, print, width};
use crate::catalogue::Drill;
use crate::judge::{CaseRun, Verdict};
use crate::lang::Toolchains;
use crate::practice::{CheckCost, Input, Practice};
use crate::view::attempt::attempt_run;

/// Run the open attempt on one input, and show the reference's answer and your prints; it costs only time
#[derive(Args)]
#[command(after_help = "Examples:
  etude run                                  on the first example
  etude run 'nums = [3, 2, 4], target = 6'   on an input that each check then runs too
  etude run --failed --debug")]
pub struct Run {
    #[command(flatten)]
    input: InputChoice,
    /// Then start the language's debugger on it, stopped in your function
    #[arg(long)]
    debug: bool,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct InputChoice {
    #[arg(allow_negative_numbers = true, help = ARGS)]
    pub args: Vec<String>,
    /// On the example with this number
    #[arg(long, value_name = "N")]
    example: Option<usize>,
    /// On the case that your code failed last
    #[arg(long)]
    failed: bool,
}

#[derive(Serialize)]
struct RunJson<'a> {
    #[serde(flatten)]
    run: Option<&'a CaseRun>,
    remarks: &'a [String],
}

impl Run {
    pub fn run(self, context: &Context) -> Result<Exit> {
        ensure!(
            !(self.debug && context.json),
            "a debugger has no JSON; leave out --json or --debug"
        );
        context.practise(|practice| {
            practice.resume_improvement(context.now)?;
            let check = practice.begin_check(CheckCost::Free, context.now)?;
            let (open, tools) = (&check.open, context.toolchains()?);
            let chosen = self.input.choose(practice, open.drill, &tools)?;
            let input = chosen.map_or_else(|| Input::example(open.drill, 1), Ok)?;
            if !self.input.args.is_empty() {
                practice.keep_input(&input.args, context.now)?;
            }
            let report = check.run(&input.args, &tools)?;
            let wants_debugger = self.debug && report.verdict != Verdict::CompileError;
            let session = wants_debugger.then(|| open.debugger(&input.args, &tools));
            let session = session.transpose()?;
            let json = RunJson {
                run: report.run.as_ref(),
                remarks: &report.remarks,
            };
            context.present(&json, |width| {
                attempt_run(open, &report, &input.origin, width)
            })?;
            if let Some(session) = session {
                print(format_args!(
                    "\n{}\n\n",
                    textwrap::fill(session.debugger.help, width())
                ))?;
                session.run()?;
            }
            Ok(Exit::passed_if(report.verdict == Verdict::Pass))
        })
    }
}

impl InputChoice {
    /// `None` if the learner has not chosen one.
    pub fn choose(
        &self,
        practice: &Practice,
        drill: &Drill,
        tools: &Toolchains,
    ) -> Result<Option<Input>> {
        let has_args = !self.args.is_empty();
        ensure!(
            !has_args || (self.example.is_none() && !self.failed),
            "an input is given twice; leave out the arguments or the option"
        );
        let input = match self.example {
            Some(number) => Input::example(drill, number)?,
            None if self.failed => practice.last_failure(drill)?,
            None if has_args => return Input::typed(drill, &self.args.join("\n"), tools).map(Some),
            None => return Ok(None),
        };
        // The drill's limits may have changed since a failing case was stored.
        Input::ensure_within_limits(drill, &input.args, tools).map(|()| Some(input))
    }
}
