//! A harness that is started before there is code for it, so that a check need not wait for its runtime.

use anyhow::Result;

use super::harness::Harness;
use super::{Launch, Mode, Program};

pub struct SpareHarness {
    /// It is declared first, so that it is killed before the program's files are removed.
    pub(super) harness: Option<Harness>,
    /// It runs in this program's folder, and never loads its code.
    program: Box<dyn Program>,
}

impl SpareHarness {
    /// `None` where a harness is compiled with the code.
    pub fn start(program: Box<dyn Program>) -> Result<Option<Self>> {
        if program.task_file().is_none() {
            return Ok(None);
        }
        let harness = Some(Harness::spawn(
            &program.launch(Mode::Waiting),
            Mode::Waiting,
        )?);
        Ok(Some(Self { harness, program }))
    }

    /// The harness, at work on this program's task, if that has the same runtime.
    pub(super) fn take_for(&mut self, other: &dyn Program) -> Option<Harness> {
        let [own, wanted] = [&*self.program, other].map(|it| it.launch(Mode::Waiting));
        let path = wanted.dir.join(other.task_file()?);
        // The path has to survive as one line of text.
        let is_plain = path
            .to_str()
            .is_some_and(|it| !it.contains(char::is_control));
        let is_same = own
            == Launch {
                dir: own.dir.clone(),
                ..wanted
            };
        let mut harness = self.harness.take().filter(|_| is_same && is_plain)?;
        harness.send_task(&path);
        Some(harness)
    }
}
