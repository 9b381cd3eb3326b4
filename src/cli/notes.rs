//! `etude note` and `etude sheet`.

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::{Context, Exit};
use crate::view;

/// Set or print your note on a drill, which is shown after each attempt at it
#[derive(Args)]
#[command(after_help = "Examples:
  etude note two-sum 'Look the partner up before storing the value.'
  etude note 'Mark a cell when it joins the queue.'   on the open drill, or else the last
  etude note two-sum                                  prints it
  etude note two-sum ''                               removes it")]
pub struct Note {
    /// The drill [default: the open one, or else the last]
    drill: Option<String>,
    /// The note, which replaces the one before
    #[arg(allow_hyphen_values = true)]
    text: Option<String>,
}

/// Print the page to read before an interview: your mistakes, notes and weakest blocks
#[derive(Args)]
#[command(after_help = "Example:\n  etude sheet > sheet.md")]
pub struct Sheet;

impl Note {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            practice.sync();
            let at_hand = || practice.drill_at_hand(context.now);
            // A mistyped name must not replace a note, so only several words can stand for one.
            let is_text = |word: &str| word.trim().contains(char::is_whitespace);
            let (drill, text) = match (self.drill, self.text) {
                (None, _) => (at_hand()?, None),
                (Some(word), None) if word.is_empty() => (at_hand()?, Some(word)),
                (Some(word), text) => match practice.find(&word) {
                    Err(_) if text.is_none() && is_text(&word) => (at_hand()?, Some(word)),
                    found => (found?, text),
                },
            };
            let (id, before) = (&drill.id, practice.note(drill, context.now)?);
            let Some(text) = text else {
                return context.answer(&json!({"drill": id, "note": before}), || {
                    before.unwrap_or(format!(
                        "{id} has no note; `etude note {id} TEXT` sets one."
                    ))
                });
            };
            let note = practice.set_note(drill, &text, context.now)?;
            context.answer(&json!({"drill": id, "note": note}), || {
                let done = if note.is_some() { "Saved" } else { "Removed" };
                let replaced = before.filter(|before| Some(before) != note.as_ref());
                let replaced = replaced
                    .map(|it| format!(" It was:\n{it}"))
                    .unwrap_or_default();
                format!("{done} your note on {id}.{replaced}")
            })
        })
    }
}

impl Sheet {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.browse(|practice| {
            practice.sync();
            let sheet = practice.sheet(context.now)?;
            context.answer(&sheet, || view::sheet::markdown(&sheet))
        })
    }
}
