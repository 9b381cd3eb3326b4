//! What to read before an interview: the learner's own mistakes, notes and weakest blocks.

use anyhow::Result;
use chrono::NaiveDate;
use serde::Serialize;

use super::Practice;
use crate::drill::{Json, Notation};
use crate::lang;
use crate::record::{FailedCase, Moment};
use crate::schedule::{RecurringMistake, Schedule};

/// More would not fit on a page.
const MOST_MISTAKES: usize = 8;
/// How far back to look for the case on which a mistake showed.
const EARLIER_ATTEMPTS: u32 = 20;

#[derive(Serialize)]
pub struct Sheet {
    pub today: NaiveDate,
    pub mistakes: Vec<SheetMistake>,
    pub notes: Vec<SheetNote>,
    pub weak: Vec<SheetBlock>,
}

#[derive(Serialize)]
pub struct SheetMistake {
    pub mistake: String,
    pub attempts: usize,
    /// Where it was last made.
    pub drill: String,
    pub title: String,
    pub says: String,
    /// The learner's own smallest case, or else the one that the drill has for this mistake.
    pub args: Option<Json>,
    /// These two are known only for the learner's own case.
    pub expected: Option<Json>,
    pub got: Option<Json>,
    #[serde(skip)]
    pub argument_names: Vec<String>,
    #[serde(skip)]
    pub notation: Notation,
}

#[derive(Serialize)]
pub struct SheetNote {
    pub drill: String,
    pub title: String,
    pub note: String,
}

#[derive(Serialize)]
pub struct SheetBlock {
    pub drill: String,
    pub title: String,
    pub recall_in_a_week: f32,
}

impl Practice<'_> {
    pub fn sheet(&self, now: Moment) -> Result<Sheet> {
        self.with_schedule(now, |_, schedule| self.sheet_of(schedule))?
    }

    pub fn sheet_of(&self, schedule: &Schedule) -> Result<Sheet> {
        let title = |id: &str| {
            self.drill(id)
                .map_or(id, |it| &it.manifest().title)
                .to_owned()
        };
        let made = schedule.recent_mistakes();
        let mistakes = made
            .iter()
            .filter_map(|it| self.sheet_mistake(it).transpose());
        let notes = self
            .store
            .notes()?
            .into_iter()
            .map(|(drill, note)| SheetNote {
                title: title(&drill),
                drill,
                note,
            });
        let weak = schedule
            .weakest_blocks()
            .into_iter()
            .map(|block| SheetBlock {
                drill: block.drill.to_owned(),
                title: title(block.drill),
                recall_in_a_week: block.recall_in_a_week,
            });
        Ok(Sheet {
            today: schedule.today(),
            mistakes: mistakes.take(MOST_MISTAKES).collect::<Result<_>>()?,
            notes: notes.collect(),
            weak: weak.collect(),
        })
    }

    /// `None` for a mistake that its drill no longer has.
    fn sheet_mistake(&self, made: &RecurringMistake) -> Result<Option<SheetMistake>> {
        let manifest = self.catalogue.get(made.drill).map(|drill| drill.manifest());
        let Some((manifest, known)) = manifest.and_then(|it| Some((it, it.mistake(made.mistake)?)))
        else {
            return Ok(None);
        };
        let attempts = self.store.latest_attempts(made.drill, EARLIER_ATTEMPTS)?;
        let examples = attempts
            .into_iter()
            .flat_map(|it| it.additions.mistake_examples);
        let own: Option<(FailedCase, String)> = examples
            .filter(|example| example.mistake == made.mistake)
            .filter_map(|example| Some((example.case?, example.language)))
            .min_by_key(|(case, _)| case.args.as_str().len());
        let (case, language) = own.unzip();
        let language = language.and_then(|name| lang::find(&name).ok());
        let names = manifest.signature.argument_names().into_iter();
        Ok(Some(SheetMistake {
            mistake: made.mistake.to_owned(),
            attempts: made.attempts,
            drill: made.drill.to_owned(),
            title: manifest.title.clone(),
            says: known.says.clone(),
            args: case
                .as_ref()
                .map(|it| it.args.clone())
                .or(known.args.clone()),
            expected: case.as_ref().map(|it| it.expected.clone()),
            got: case.and_then(|it| it.got),
            argument_names: names.map(str::to_owned).collect(),
            notation: language.map_or(Notation::JSON, |it| it.about().notation),
        }))
    }
}
