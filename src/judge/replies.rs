//! Replies in a form that can be compared across languages, and how to collect them.

use std::fmt;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use serde_json::Value;

use super::rules::{Rules, matches};
use super::suite::Case;
use crate::drill::Json;
use crate::process::{Answerer, Question, Reply};

/// Code is asked nothing more after this many endless runs, since each takes a whole time limit.
pub const MOST_ENDLESS: usize = 4;

/// A reply without what differs between languages, such as the words of an error.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ShortReply {
    Right,
    Wrong(Json),
    Crash,
    /// A loop or a recursion without end.
    Endless,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    Same,
    /// The replies differ in a way that the language or the order of a search can explain.
    Similar,
    Different,
}

impl ShortReply {
    pub(super) fn new(reply: &Reply, is_right: bool) -> Self {
        match reply {
            Ok(_) if is_right => Self::Right,
            Ok(got) => Self::Wrong(got.clone()),
            Err(fault) if fault.is_endless() => Self::Endless,
            Err(_) => Self::Crash,
        }
    }

    /// How well `other` fits this reply of a known wrong solution.
    pub fn likeness(&self, other: &Self, case: &Case, rules: Rules) -> Result<Likeness> {
        Ok(match (self, other) {
            _ if self == other => Likeness::Same,
            (Self::Wrong(known), Self::Wrong(got)) => {
                let objection = |got| rules.cases.check(&case.args, &case.expected, got);
                if is_same_value(&rules.in_order(known), &rules.in_order(got)) {
                    Likeness::Same
                } else if objection(known)?.is_some() && objection(known)? == objection(got)? {
                    // Where several answers are right, one mistake also has several wrong ones.
                    Likeness::Similar
                } else {
                    Likeness::Different
                }
            }
            // One language stops at a bad index or an overflow with which another goes on for ever.
            // The reverse is no match, since any typo crashes.
            (Self::Crash, Self::Endless) => Likeness::Similar,
            _ => Likeness::Different,
        })
    }
}

/// Some languages write a whole double without its point, so 0 equals 0.0 on either side.
fn is_same_value(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same_value(a, b))
        }
        _ => matches(a, b) || matches(b, a),
    }
}

/// The code's replies to the cases in order, until `is_enough` holds of them. `limit` gives the time
/// limit for a case's index.
pub fn record(
    code: &mut dyn Answerer,
    rules: Rules,
    cases: &[Case],
    limit: &dyn Fn(usize) -> Duration,
    is_enough: &dyn Fn(&[ShortReply]) -> bool,
) -> Result<Vec<ShortReply>> {
    let mut replies = Vec::new();
    while replies.len() < cases.len() && !is_enough(&replies) {
        ask_remaining(code, rules, cases, limit, is_enough, &mut replies)?;
    }
    Ok(replies)
}

/// Adds replies to the cases that have none yet, until the process ends or `is_enough` holds.
pub(super) fn ask_remaining(
    code: &mut dyn Answerer,
    rules: Rules,
    cases: &[Case],
    limit: &dyn Fn(usize) -> Duration,
    is_enough: &dyn Fn(&[ShortReply]) -> bool,
    replies: &mut Vec<ShortReply>,
) -> Result<()> {
    let remaining = replies.len()..cases.len();
    let questions: Vec<Question> = remaining.map(|at| cases[at].question(limit(at))).collect();
    let mut checker_error = None;
    code.ask(&questions, &mut |reply| {
        let Case { args, expected, .. } = &cases[replies.len()];
        let is_right = match &reply {
            Ok(got) => rules.accepts(args, expected, got).map(|it| it.is_ok()),
            Err(_) => Ok(false),
        };
        match is_right {
            Ok(is_right) => replies.push(ShortReply::new(&reply, is_right)),
            Err(error) => checker_error = Some(error),
        }
        match checker_error.is_some() || is_enough(replies) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    })?;
    checker_error.map_or(Ok(()), Err)
}

/// A test for whether at least `count` of some replies are endless.
pub fn has_endless(count: usize) -> impl Fn(&[ShortReply]) -> bool {
    move |replies| {
        let endless = replies.iter().filter(|it| **it == ShortReply::Endless);
        endless.count() >= count
    }
}

impl fmt::Display for ShortReply {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Right => "right",
            Self::Wrong(got) => got.as_str(),
            Self::Crash => "crash",
            Self::Endless => "endless",
        })
    }
}
