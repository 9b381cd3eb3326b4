//! The attempts and drafts that `etude log` names.

use anyhow::{Context as _, Result, bail};
use serde_json::{Value, json};

use crate::record::Draft;
use crate::schedule::NumberedAttempt;
use crate::store::Store;

/// Anything that may hold code.
#[derive(Clone, Copy)]
pub enum Work<'a> {
    Attempt(&'a NumberedAttempt<'a>),
    Draft(&'a Draft),
}

impl<'a> Work<'a> {
    pub fn is_draft(self) -> bool {
        matches!(self, Self::Draft(_))
    }

    pub fn name(self) -> String {
        match self {
            Self::Attempt(numbered) => numbered.number.to_string(),
            Self::Draft(draft) => draft.name.clone(),
        }
    }

    pub fn drill(self) -> &'a str {
        match self {
            Self::Attempt(numbered) => &numbered.rated_attempt.attempt.drill,
            Self::Draft(draft) => &draft.drill,
        }
    }

    pub fn title(self) -> String {
        let (noun, at) = match self {
            Self::Attempt(numbered) => ("attempt", numbered.rated_attempt.attempt.finished_at),
            Self::Draft(draft) => ("draft", draft.saved_at),
        };
        let (name, drill) = (self.name(), self.drill().escape_debug());
        format!("{noun} {name} at {drill}, {}", at.format("%Y-%m-%d %H:%M"))
    }

    /// In full, with its code.
    pub fn json(self, store: &Store) -> Result<Value> {
        let numbered = match self {
            Self::Attempt(numbered) => numbered,
            Self::Draft(draft) => return Ok(serde_json::to_value(draft)?),
        };
        let attempt = store.attempt(&numbered.rated_attempt.attempt.id)?;
        let mut json = serde_json::to_value(attempt)?;
        json["name"] = json!(self.name());
        json["drill"] = json!(self.drill());
        json["rating"] = json!(numbered.rated_attempt.rated.rating);
        json["undone"] = json!(numbered.undone);
        // An export leaves these out where they are unknown.
        for field in ["language", "seconds", "code"] {
            json[field] = json[field].take();
        }
        Ok(json)
    }

    /// Its code from `json`, with Unix line ends.
    pub fn code(self, json: &Value) -> Result<String> {
        let code = json["code"].as_str().with_context(|| {
            let title = self.title();
            format!("no code was recorded with {title}; name another that `etude log` lists")
        })?;
        Ok(code.replace("\r\n", "\n"))
    }
}

/// By its name in the list, or else by its id.
pub fn named<'a>(all: &[Work<'a>], name: &str, drill: Option<&str>) -> Result<Work<'a>> {
    let has_id =
        |work: &&Work| matches!(work, Work::Attempt(it) if it.rated_attempt.attempt.id == name);
    let by_name = all.iter().find(|work| work.name() == name);
    let Some(&work) = by_name.or_else(|| all.iter().find(has_id)) else {
        bail!(
            "no attempt or draft is called {name:?}; use a name from the left of `etude log`, and \
             put any drill first, as in `etude log grid-bfs --diff`"
        );
    };
    match drill.filter(|&drill| drill != work.drill()) {
        Some(drill) => bail!("that is {}; leave out {drill} to see it", work.title()),
        None => Ok(work),
    }
}

/// The one before it of its kind at its drill. `all` is newest first.
pub fn before<'a>(all: &[Work<'a>], work: Work) -> Result<Work<'a>> {
    let alike = all.iter().copied();
    let alike = alike.filter(|it| (it.drill(), it.is_draft()) == (work.drill(), work.is_draft()));
    let name = work.name();
    let earlier = alike.skip_while(|it| it.name() != name).nth(1);
    earlier.with_context(|| {
        let title = work.title();
        format!("{title} is the first at its drill; give --diff two names from `etude log`")
    })
}
