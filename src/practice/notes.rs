//! The learner's note on each drill.

use anyhow::{Context, Result, ensure};

use super::Practice;
use super::help::refuse_in_interview;
use crate::catalogue::Drill;
use crate::record::{DecisionKind, Moment, Record};

const LONGEST_NOTE: usize = 4000;

impl<'a> Practice<'a> {
    /// The open drill, or else that of the latest attempt.
    pub fn drill_at_hand(&self, now: Moment) -> Result<&'a Drill> {
        if let Some(open) = self.current(now)? {
            refuse_in_interview(&open)?;
            return Ok(open.drill);
        }
        let latest = self
            .store
            .log()?
            .into_iter()
            .rev()
            .find_map(|record| match record {
                Record::Attempt(attempt) if !attempt.additions.imported => {
                    self.drill(&attempt.drill)
                }
                _ => None,
            });
        latest.context("no attempt is open; name a drill, as in `etude note two-sum`")
    }

    pub fn note(&self, drill: &Drill, now: Moment) -> Result<Option<String>> {
        if let Some(open) = self.under_way(drill, now)? {
            refuse_in_interview(&open)?;
        }
        self.note_on(&drill.id)
    }

    /// Empty text removes the note. Returns the note as it is stored.
    pub fn set_note(&self, drill: &Drill, text: &str, now: Moment) -> Result<Option<String>> {
        let text = text.replace("\r\n", "\n").trim().to_owned();
        ensure!(
            text.chars().count() <= LONGEST_NOTE,
            "a note has at most {LONGEST_NOTE} characters; shorten it"
        );
        if self.note_on(&drill.id)?.unwrap_or_default() != text {
            let (drill, text) = (drill.id.clone(), text.clone());
            self.store
                .add_decision(DecisionKind::Note { drill, text }, now)?;
            self.sync_and_back_up(now);
        }
        Ok(Some(text).filter(|text| !text.is_empty()))
    }

    pub(super) fn note_on(&self, id: &str) -> Result<Option<String>> {
        let mut notes = self.store.notes()?.into_iter();
        Ok(notes.find(|(drill, _)| drill == id).map(|(_, text)| text))
    }
}
