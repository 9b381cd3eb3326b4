//! Traces and the debugger.

use anyhow::Result;

use super::{DailyScreen, Mode};
use crate::catalogue::Drill;
use crate::practice::{CheckCost, Input};
use crate::screen::{Stepper, Traced};

impl<'a> DailyScreen<'_, 'a> {
    /// Traces the drill's search or else its model solution, on the input that is on the screen.
    pub(super) fn trace_reference(&mut self, drill: &'a Drill) -> Result<()> {
        let attempt = self.attempt.as_ref();
        let of_run = attempt
            .and_then(|it| it.latest_run.as_ref())
            .map(|it| it.0.clone());
        let failed = attempt.and_then(|it| it.open.state.last_failure.as_ref());
        let failed = failed.map(|args| Input::new(args, "your failing case"));
        let input = of_run
            .or(failed)
            .map_or_else(|| Input::example(drill, 1), Ok)?;
        let traced = match drill.tracer() {
            Some(tracer) => Traced::Search(tracer(&input.args)?),
            None => {
                let (tools, now) = (&self.setup.tools, self.now());
                Traced::Code(self.practice.trace_model(drill, &input.args, tools, now)?)
            }
        };
        self.show_trace(drill, input, traced);
        self.reload_attempt()
    }

    pub(super) fn trace_own_code(&mut self) -> Result<()> {
        self.attempt()?.open.ensure_traceable()?;
        let input = self.input_to_inspect("Tracing…")?;
        let tools = &self.setup.tools;
        let open = &self.attempt()?.open;
        let (drill, traced) = (open.drill, open.trace(&input.args, tools)?);
        self.show_trace(drill, input, Traced::Code(traced));
        Ok(())
    }

    pub(super) fn debug(&mut self) -> Result<()> {
        let input = self.input_to_inspect("Building for the debugger…")?;
        let tools = &self.setup.tools;
        let session = self.attempt()?.open.debugger(&input.args, tools)?;
        // A pass must not close the attempt while the debugger has its code.
        self.checker.cancel();
        self.screen.run_debugger(session)
    }

    /// Reads the file, and gives the input of the run on the screen or else the smallest that fails.
    /// The screen waits meanwhile, and says what for.
    fn input_to_inspect(&mut self, doing: &str) -> Result<Input> {
        self.show_message(doing);
        self.draw();
        self.message = None;
        let check = self.practice.begin_check(CheckCost::Free, self.now())?;
        let tools = &self.setup.tools;
        let attempt = self.attempt()?;
        attempt.open = check.open.clone();
        match &attempt.latest_run {
            Some((input, _)) => Ok(input.clone()),
            None => check.smallest_failing_input(tools),
        }
    }

    fn show_trace(&mut self, drill: &'a Drill, input: Input, traced: Traced) {
        let stepper = Box::new(Stepper::new(drill, input, traced));
        self.show_over(|earlier| Mode::Trace(stepper, earlier));
        self.body.scroll_to('▸');
    }
}
