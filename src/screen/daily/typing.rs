//! What is typed in the status line: an input to run, or a note.

use anyhow::Result;

use super::{DailyScreen, Mode};
use crate::catalogue::Drill;
use crate::screen::{Key, LineInput, Typed};

pub struct Typing<'a> {
    pub line: LineInput,
    /// The drill whose note it is, or `None` for an input.
    note_on: Option<&'a Drill>,
}

impl<'a> DailyScreen<'_, 'a> {
    pub(super) fn ask_for_input(&mut self) -> Result<()> {
        let line = LineInput::for_case(&self.attempt()?.open);
        self.typing = Some(Typing {
            line,
            note_on: None,
        });
        Ok(())
    }

    pub(super) fn ask_for_note(&mut self, drill: &'a Drill) -> Result<()> {
        let note = self.practice.note(drill, self.now())?.unwrap_or_default();
        self.typing = Some(Typing {
            line: LineInput::editing("Your note  ", &note),
            note_on: Some(drill),
        });
        Ok(())
    }

    pub(super) fn paste(&mut self, text: &str) -> Result<()> {
        if let Some(typing) = &mut self.typing {
            typing.line.paste(text);
            self.message = None;
        }
        self.tick()
    }

    /// After an error the text stays, to be corrected.
    pub(super) fn press_while_typing(&mut self, key: Key) -> Result<()> {
        let now = self.now();
        let Some(Typing { line, note_on }) = &mut self.typing else {
            return Ok(());
        };
        match (line.press(key), *note_on) {
            (Typed::Editing, _) => return Ok(()),
            (Typed::Cancelled, _) => {}
            (Typed::Entered(typed), None) => self.checker.start_run(self.practice, &typed, now)?,
            (Typed::Entered(text), Some(drill)) => {
                let note = self.practice.set_note(drill, &text, now)?;
                self.show_message(match note {
                    Some(_) => "Your note is saved. It is shown after each attempt at this drill.",
                    None => "This drill has no note now.",
                });
                if let Mode::Summary(summary) = &mut self.mode
                    && summary.lesson.drill.id == drill.id
                {
                    summary.closed.note = note;
                    self.body.invalidate();
                }
            }
        }
        self.typing = None;
        self.reload_attempt()
    }
}
