//! Names the known mistake that the code behaves like. In doubt it names none, since a wrong name
//! would mislead the learner.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use anyhow::Result;

use super::context::Judge;
use super::replies::{Likeness, MOST_ENDLESS, ShortReply, ask_remaining, has_endless};
use super::rules::Rules;
use super::run::Results;
use super::snapshot::{Recording, Snapshot};
use crate::drill::Large;

/// A wrong solution must agree with the code on this share of the cases that either of them fails.
const LEAST_AGREEMENT: f64 = 0.8;
/// They must also agree on this many such cases.
const LEAST_EVIDENCE: usize = 3;
/// Code that has crashed or hung is not started again once its diagnosis has taken this long.
const RESTART_BUDGET: Duration = Duration::from_millis(600);

/// How the code compares with one wrong solution, on the cases that either of them fails.
#[derive(Default)]
struct Tally {
    same: usize,
    similar: usize,
    different: usize,
}

impl Judge<'_> {
    /// Runs the learner's code on the inputs of the drill's snapshot, and names its mistake.
    pub(super) fn diagnose(
        &mut self,
        results: &Results,
        must_fit_exactly: bool,
    ) -> Result<Option<String>> {
        let (asked, answered): (Vec<_>, Vec<_>) = (results.small.iter())
            .map(|(case, result)| (*case, ShortReply::new(&result.reply, result.right)))
            .unzip();
        let has_failed = answered.iter().any(|reply| *reply != ShortReply::Right);
        let Some(source) = self.snapshot.filter(|_| has_failed) else {
            return Ok(None);
        };
        let snapshot = source(&asked, &answered)?;

        // A snapshot starts with the drill's written cases, which need not run a second time.
        let known: HashMap<_, _> = asked.iter().map(|case| &case.args).zip(&answered).collect();
        let mut replies: Vec<ShortReply> = (snapshot.cases.iter())
            .map_while(|case| known.get(&case.args).copied().cloned())
            .collect();
        let limit = match answered.contains(&ShortReply::Endless) {
            true => self.limits.brief_limit(),
            false => self.limits.small_limit / 4,
        };
        let (rules, cases) = (self.rules, &snapshot.cases);
        let is_enough = has_endless(MOST_ENDLESS);
        let deadline = self.learner.spent() + RESTART_BUDGET;
        while replies.len() < cases.len() && !is_enough(&replies) && self.learner.spent() < deadline
        {
            // Waiting for code that hangs is only worth it while a name is still likely.
            if replies.contains(&ShortReply::Endless) && !snapshot.may_name(rules, &replies)? {
                break;
            }
            ask_remaining(
                self.learner,
                rules,
                cases,
                &|_| limit,
                &is_enough,
                &mut replies,
            )?;
        }
        let named = snapshot.name_mistake(rules, &replies)?;
        let recordings = snapshot.recordings.iter();
        for recording in recordings.filter(|it| Some(&it.mistake) == named.as_ref()) {
            if !must_fit_exactly || snapshot.tally(rules, recording, &replies)?.different == 0 {
                return Ok(named);
            }
        }
        Ok(None)
    }
}

impl Snapshot {
    /// The id of the mistake that fits these replies, which may stop short of the last case.
    pub fn name_mistake(&self, rules: Rules, replies: &[ShortReply]) -> Result<Option<String>> {
        let values = (self.cases.iter().zip(replies)).map(|(case, reply)| match reply {
            ShortReply::Right => Some(&case.expected),
            ShortReply::Wrong(got) => Some(got),
            ShortReply::Crash | ShortReply::Endless => None,
        });
        // Code with the same reply to every case is a stub or has a typo, whichever mistake it
        // happens to resemble.
        if Vec::from_iter(values)
            .windows(2)
            .all(|two| two[0] == two[1])
        {
            return Ok(None);
        }
        let mut best: BTreeMap<&str, (f64, f64)> = BTreeMap::new();
        for recording in &self.recordings {
            if let Some(score) = self.tally(rules, recording, replies)?.score() {
                let best = best.entry(&recording.mistake).or_insert(score);
                *best = if score > *best { score } else { *best };
            }
        }
        let is_ahead = |id: &str, score| best.iter().all(|(it, other)| *it == id || score > *other);
        let winner = best.iter().find(|(id, score)| is_ahead(id, **score));
        Ok(winner.map(|(id, _)| id.to_string()))
    }

    /// Whether some wrong solution agrees with these first replies at least as often as not.
    fn may_name(&self, rules: Rules, replies: &[ShortReply]) -> Result<bool> {
        for recording in &self.recordings {
            let tally = self.tally(rules, recording, replies)?;
            if tally.same + tally.similar >= tally.different {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn tally(&self, rules: Rules, recording: &Recording, replies: &[ShortReply]) -> Result<Tally> {
        let mut tally = Tally::default();
        for ((case, known), reply) in self.cases.iter().zip(&recording.replies).zip(replies) {
            match known.likeness(reply, case, rules)? {
                Likeness::Same if *reply == ShortReply::Right => {}
                Likeness::Same => tally.same += 1,
                Likeness::Similar => tally.similar += 1,
                Likeness::Different => tally.different += 1,
            }
        }
        Ok(tally)
    }
}

impl Tally {
    /// The share of agreement, and to break a tie the share of exact agreement. It is `None` where
    /// the evidence is too weak for a name.
    fn score(&self) -> Option<(f64, f64)> {
        let agreed = self.same + self.similar;
        let share = |count: usize| count as f64 / (agreed + self.different) as f64;
        (agreed >= LEAST_EVIDENCE && share(agreed) >= LEAST_AGREEMENT)
            .then(|| (share(agreed), share(self.same)))
    }
}

/// The slow mistake that the too-slow large cases expose, unless they expose several.
pub(super) fn slow_mistake(too_slow: &[&Large]) -> Option<String> {
    let mut named = too_slow.iter().filter_map(|large| large.exposes.as_ref());
    let first = named.next()?;
    named.all(|other| other == first).then(|| first.clone())
}
