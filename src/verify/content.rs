//! Checks that need only the manifests: that a drill is complete, and that the blocks it names exist.

use std::collections::{BTreeSet, HashSet};

use super::teaching;
use crate::catalogue::{Catalogue, Drill};
use crate::drill::Kind;

pub fn faults(drill: &Drill, catalogue: &Catalogue) -> Vec<String> {
    let manifest = drill.manifest();
    let mut faults = teaching::faults(drill, catalogue);
    let to_revisit = manifest.mistakes.iter().map(|mistake| &mistake.block);
    for id in BTreeSet::from_iter(manifest.requires.iter().chain(to_revisit)) {
        let is_block = catalogue
            .get(id)
            .is_some_and(|other| other.manifest().kind == Kind::Block);
        if !is_block && *id != drill.id {
            faults.push(format!(
                "it names the block {id}, and there is no such block"
            ));
        }
    }
    if requires_itself(drill, catalogue) {
        faults.push("its `requires` lead back to it".to_owned());
    }
    let mut ids = HashSet::new();
    for mistake in manifest
        .mistakes
        .iter()
        .filter(|mistake| !ids.insert(&mistake.id))
    {
        faults.push(format!("two mistakes are called {}", mistake.id));
    }
    if drill.is_built_in() {
        faults.extend(missing_parts(drill).map(|part| format!("it lacks {part}")));
    }
    faults
}

/// A learner's own drill may leave these out.
fn missing_parts(drill: &Drill) -> impl Iterator<Item = &'static str> {
    let manifest = drill.manifest();
    let is_block = manifest.kind == Kind::Block;
    let has_python = drill.solution(&crate::lang::Python).is_some();
    let parts = [
        ("two examples", manifest.examples.len() >= 2),
        ("edge cases", !manifest.edge_cases.is_empty()),
        ("limits", !manifest.limits().is_empty()),
        ("a target complexity", manifest.complexity.is_some()),
        ("exactly three hints", manifest.hints.len() == 3),
        (
            "mistakes",
            manifest.mistakes.len() >= if is_block { 1 } else { 2 },
        ),
        ("a LeetCode number", is_block || manifest.leetcode.is_some()),
        ("a difficulty", is_block || manifest.difficulty.is_some()),
        ("a Python solution", has_python),
    ];
    parts
        .into_iter()
        .chain(teaching::parts(drill))
        .filter(|(_, present)| !present)
        .map(|(part, _)| part)
}

fn requires_itself(drill: &Drill, catalogue: &Catalogue) -> bool {
    let mut reached = HashSet::new();
    let mut waiting: Vec<&String> = drill.manifest().requires.iter().collect();
    while let Some(id) = waiting.pop() {
        if let Some(other) = catalogue.get(id).filter(|_| reached.insert(id)) {
            waiting.extend(&other.manifest().requires);
        }
    }
    reached.contains(&drill.id)
}
