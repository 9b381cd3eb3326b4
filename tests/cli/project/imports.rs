//! The rules for which module may use which, as `docs/architecture.md` gives them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::source::{Reference, references};
use crate::toolchain::{children, repository};

/// Top-level modules, each with paths that it must not use, nor anything under them.
const FORBIDDEN: [(&str, &str); 3] = [
    (
        "view",
        "std::env std::fs std::io std::net std::os std::process std::sync::mpsc std::thread \
         std::time::Instant std::time::SystemTime chrono::Local chrono::Utc print println eprint \
         eprintln anstream ratatui::Terminal ratatui::backend ratatui::crossterm rusqlite tempfile \
         which crate::atomic crate::config crate::grade crate::lang::Toolchains \
         crate::practice::Practice crate::private crate::store",
    ),
    ("schedule", "crate::store"),
    ("drill", "crate::kit"),
];

/// The files and folders in the map's table, from the top.
fn map() -> Vec<String> {
    let page = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let mut sections = page.split("\n## ");
    let rows = sections.find(|it| it.starts_with("Map")).unwrap().lines();
    let names = rows.filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    names.map(str::to_owned).collect()
}

fn references_of_etude() -> Vec<Reference> {
    let root = fs::read_to_string(repository("src/main.rs")).unwrap();
    references(&root, &repository("src"))
}

fn references_of(source: &str) -> Vec<Reference> {
    references(source, Path::new(""))
}

fn describe(reference: &Reference) -> String {
    format!(
        "{} uses {}",
        reference.from.join("::"),
        reference.path.join("::")
    )
}

fn upward(references: &[Reference], map: &[String]) -> Vec<String> {
    let row = |module: &[String]| {
        let name = module.get(1).map_or("main", String::as_str);
        let is_named = |row: &String| Path::new(row).file_stem().unwrap() == name;
        map.iter().position(is_named).unwrap()
    };
    let points_up = |it: &&Reference| !it.to.is_empty() && row(&it.to) < row(&it.from);
    references.iter().filter(points_up).map(describe).collect()
}

fn forbidden(references: &[Reference]) -> Vec<String> {
    let is_forbidden = |it: &&Reference| {
        let rules = FORBIDDEN
            .iter()
            .filter(|(module, _)| it.from.get(1).is_some_and(|top| top == module));
        let used = it.path.join("::") + "::";
        let mut paths = rules.flat_map(|(_, paths)| paths.split_whitespace());
        !it.is_in_test && paths.any(|path| used.starts_with(&format!("{path}::")))
    };
    references
        .iter()
        .filter(is_forbidden)
        .map(describe)
        .collect()
}

/// One reference for each step of each circle. A circle is between modules that have one parent,
/// each taken with all the modules inside it. A module and its own children may use each other.
fn circular(references: &[Reference]) -> Vec<String> {
    let mut edges = BTreeMap::new();
    for reference in references.iter().filter(|it| !it.is_in_test) {
        let Reference { from, to, .. } = reference;
        if let Some(fork) = from.iter().zip(to).position(|(a, b)| a != b) {
            edges.insert((&from[..=fork], &to[..=fork]), reference);
        }
    }
    let reaches = |start, goal| {
        let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(module) = pending.pop() {
            let next = edges
                .keys()
                .filter(|(from, _)| *from == module)
                .map(|&(_, to)| to);
            pending.extend(next.filter(|&to| seen.insert(to)));
        }
        seen.contains(goal)
    };
    let in_circles = edges.iter().filter(|&(&(from, to), _)| reaches(to, from));
    in_circles
        .map(|(_, reference)| describe(reference))
        .collect()
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_map_lists_every_module_and_imports_point_down_it() {
    let mut listed = Vec::from_iter(map().iter().map(|row| repository("src").join(row)));
    listed.sort();
    assert_eq!(listed, children(&repository("src")));
    assert_none(upward(&references_of_etude(), &map()));
}

#[test]
fn views_are_pure_and_the_scheduler_and_the_drill_format_stand_alone() {
    for (module, _) in FORBIDDEN {
        assert!(repository("src").join(module).is_dir(), "{module}");
    }
    assert_none(forbidden(&references_of_etude()));
}

#[test]
fn an_import_that_points_up_is_found_however_it_is_written() {
    let map = ["main.rs", "high/", "low.rs"].map(String::from);
    for line in [
        "use crate::high::Item;",
        "use crate::{high::{Item as Other}};",
        "fn f() { html! { (super::high::Item) } }",
        "#[cfg(test)] use crate::high::Item;",
    ] {
        let source = format!("mod high {{ use crate::low::Own; }} mod low {{ {line} }}");
        assert_eq!(
            upward(&references_of(&source), &map),
            ["crate::low uses crate::high::Item"]
        );
    }
}

#[test]
fn a_forbidden_use_is_found_outside_tests() {
    for (module, line, used) in [
        ("view", "use std::{fmt, thread};", "std::thread"),
        (
            "view",
            "use std::time; fn f() { time::Instant::now() }",
            "std::time::Instant::now",
        ),
        ("view", "fn f() { println!() }", "println"),
        (
            "view",
            "use crate::practice::Practice;",
            "crate::practice::Practice",
        ),
        ("view", "use crate::practice::Store;", "crate::store::Store"),
        (
            "schedule",
            "use crate::store::Store;",
            "crate::store::Store",
        ),
        ("drill", "use crate::kit::*;", "crate::kit"),
    ] {
        let source = format!(
            "mod practice {{ pub use crate::store::Store; }} mod store {{}} mod kit {{}}
             mod {module} {{ #[cfg(test)] mod tests {{ {line} }} {line} }}"
        );
        assert_eq!(
            forbidden(&references_of(&source)),
            [format!("crate::{module} uses {used}")]
        );
    }
}

#[test]
fn a_circle_is_found_at_any_level_and_through_re_exports() {
    let circle = "mod p {
        pub use a::A;
        mod a { mod inner { use crate::p::b::B; } }
        mod b { fn f() { super::c::g() } }
        mod c { use super::A; }
        mod outside { use super::A; }
    }";
    let steps = [
        "crate::p::a::inner uses crate::p::b::B",
        "crate::p::b uses crate::p::c::g",
        "crate::p::c uses crate::p::a::A",
    ];
    assert_eq!(circular(&references_of(circle)), steps);
    let shared_type = "mod p { use a::f; struct Shared; mod a { use super::Shared; } }";
    assert_none(circular(&references_of(shared_type)));
}
