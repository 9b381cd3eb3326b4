//! What each known wrong solution of a drill replies to a fixed list of small inputs.
//!
//! As text, each input stands on a line with its answer, and under it the solutions that fail on it:
//!
//! ```text
//! [["@A.a"]] -> -1
//!   locks-not-checked.py: 3
//!   key-bit-off.2.py: crash
//! ```

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::replies::{MOST_ENDLESS, ShortReply, has_endless};
use super::suite::{Case, Origin};
use crate::drill::Json;

const HEADING: &str = "\
# Written by `etude verify --update`. Under each input and its answer stand the wrong solutions that
# fail on it. A solution is not run past its fourth `endless`.";

#[derive(Debug, Default)]
pub struct Snapshot {
    pub cases: Vec<Case>,
    pub recordings: Vec<Recording>,
}

/// The replies of one wrong solution.
#[derive(Debug)]
pub struct Recording {
    /// The name of its file.
    pub name: String,
    /// The id of its mistake, which is the file's name up to the first dot.
    pub mistake: String,
    /// In the order of the cases. They end early after too many endless runs.
    pub replies: Vec<ShortReply>,
}

impl fmt::Display for Snapshot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{HEADING}")?;
        for (index, case) in self.cases.iter().enumerate() {
            writeln!(out, "{} -> {}", case.args, case.expected)?;
            for Recording { name, replies, .. } in &self.recordings {
                match replies.get(index) {
                    None | Some(ShortReply::Right) => {}
                    Some(reply) => writeln!(out, "  {name}: {reply}")?,
                }
            }
        }
        Ok(())
    }
}

impl FromStr for Snapshot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut snapshot = Self::default();
        for (line, number) in text.lines().zip(1..) {
            match line.strip_prefix("  ") {
                Some(failure) => snapshot.add_failure(failure),
                None if line.starts_with('#') => Some(()),
                None => snapshot.add_case(line),
            }
            .with_context(|| {
                format!(
                    "line {number} of the snapshot of mistakes is damaged; `etude verify --update` \
                     writes it again"
                )
            })?;
        }
        for Recording { replies, .. } in &mut snapshot.recordings {
            if !has_endless(MOST_ENDLESS)(replies) {
                replies.resize(snapshot.cases.len(), ShortReply::Right);
            }
        }
        Ok(snapshot)
    }
}

impl Snapshot {
    fn add_case(&mut self, line: &str) -> Option<()> {
        // The arrow may also occur inside a string, so the parser finds the end of the arguments.
        let args: &RawValue = Deserializer::from_str(line).into_iter().next()?.ok()?;
        let expected = line.strip_prefix(args.get())?.strip_prefix(" -> ")?;
        self.cases.push(Case {
            args: Json::from_line(args.get()).ok()?,
            expected: Json::from_line(expected).ok()?,
            name: None,
            origin: Origin::Written,
        });
        Some(())
    }

    fn add_failure(&mut self, line: &str) -> Option<()> {
        let (name, reply) = line.split_once(": ")?;
        let reply = match reply {
            "crash" => ShortReply::Crash,
            "endless" => ShortReply::Endless,
            value => ShortReply::Wrong(Json::from_line(value).ok()?),
        };
        if self.recording(name).is_none() {
            self.recordings.push(Recording {
                name: name.to_owned(),
                mistake: name.split_once('.')?.0.to_owned(),
                replies: Vec::new(),
            });
        }
        let recording = self.recordings.iter_mut().find(|it| it.name == name)?;
        let earlier_cases = self.cases.len().checked_sub(1)?;
        recording.replies.resize(earlier_cases, ShortReply::Right);
        recording.replies.push(reply);
        Some(())
    }

    pub fn recording(&self, name: &str) -> Option<&Recording> {
        self.recordings.iter().find(|it| it.name == name)
    }
}
