//! Takes the snapshot of a built-in drill's mistakes: chooses its inputs, and records the replies.

use std::collections::{BTreeSet, HashSet};

use anyhow::Result;

use crate::catalogue::{Drill, WrongSolution};
use crate::grade::{self, Scope};
use crate::judge::{
    Case, Likeness, MOST_ENDLESS, Origin, Recording, Rules, ShortReply, Snapshot, has_endless,
    record,
};
use crate::lang::Toolchains;
use crate::process::Runner;
use crate::random::{Rng, Scale};

/// The generated cases of these seeds are the candidates.
const SEEDS: [u64; 2] = [1, 2];
/// A case is short if its arguments and its answer take no more bytes than this. A longer one is
/// chosen only where the short ones are too few.
const SHORT: usize = 100;
/// This many cases are chosen whatever the replies to them, so that code with an unknown mistake
/// has room to differ from every known one.
const BROAD_SAMPLE: usize = 60;
/// More are added until each wrong solution fails this many, and until the solutions of any two
/// mistakes differ on this many.
const FAILURES: usize = 10;
const DIFFERENCES: usize = 4;

/// The same drill always gives the same snapshot.
pub fn take(drill: &Drill, tools: &Toolchains) -> Result<Snapshot> {
    let rules = Rules {
        manifest: drill.manifest(),
        cases: &*drill.cases(tools)?,
    };
    let mut solutions = Vec::new();
    for wrong in drill.failing_solutions()? {
        solutions.push((drill.build(&wrong, tools)?, wrong));
    }
    let all = record_all(&mut solutions, rules, candidates(drill, tools)?)?;
    let chosen = choose(&all, rules)?;
    // A solution that was stopped early among all the candidates may get further among fewer.
    let cases = chosen.into_iter().map(|at| all.cases[at].clone()).collect();
    record_all(&mut solutions, rules, cases)
}

/// The best come first: the short written cases, the short generated ones in a random order, and the
/// rest from short to long.
fn candidates(drill: &Drill, tools: &Toolchains) -> Result<Vec<Case>> {
    let (mut cases, mut seen) = (Vec::new(), HashSet::new());
    for seed in SEEDS {
        let suite = grade::suite(drill, seed, Scope::Everything, tools)?;
        cases.extend((suite.small.into_iter()).filter(|case| seen.insert(case.args.clone())));
    }
    let is_generated = |case: &Case| matches!(case.origin, Origin::Generated(_));
    let written = cases.partition_point(|case| !is_generated(case));
    Rng::new(0, 0, Scale::Small).shuffle(&mut cases[written..]);
    cases.sort_by_key(|case| (case.args.as_str().len() + case.expected.as_str().len()).max(SHORT));
    Ok(cases)
}

fn record_all(
    solutions: &mut [(Runner, WrongSolution)],
    rules: Rules,
    cases: Vec<Case>,
) -> Result<Snapshot> {
    let mut recordings = Vec::new();
    for (code, wrong) in solutions {
        // `verify` allows an answer more time than this and an endless run less, so that a solution
        // near the limit does not make the snapshot stale on another machine.
        let limit = wrong.language.about().time_limits.small_limit / 2;
        recordings.push(Recording {
            name: wrong.name.clone(),
            mistake: wrong.mistake.id.clone(),
            replies: record(code, rules, &cases, &|_| limit, &has_endless(MOST_ENDLESS))?,
        });
    }
    Ok(Snapshot { cases, recordings })
}

/// The indices of the cases to keep.
fn choose(all: &Snapshot, rules: Rules) -> Result<BTreeSet<usize>> {
    let mut chosen = BTreeSet::from_iter(0..BROAD_SAMPLE.min(all.cases.len()));
    let mut keep = |count: usize, useful: Vec<usize>| {
        let (kept, others): (Vec<usize>, Vec<usize>) =
            useful.iter().partition(|at| chosen.contains(at));
        chosen.extend(others.into_iter().take(count.saturating_sub(kept.len())));
    };
    for one in &all.recordings {
        let fails = |at: &usize| one.replies[*at] != ShortReply::Right;
        keep(FAILURES, (0..one.replies.len()).filter(fails).collect());
    }
    for one in &all.recordings {
        for other in all.recordings.iter().filter(|it| it.mistake != one.mistake) {
            let mut differing = Vec::new();
            for (at, (a, b)) in one.replies.iter().zip(&other.replies).enumerate() {
                if a.likeness(b, &all.cases[at], rules)? == Likeness::Different {
                    differing.push(at);
                }
            }
            keep(DIFFERENCES, differing);
        }
    }
    Ok(chosen)
}
