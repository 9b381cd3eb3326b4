//! C++.

mod glue;
mod library;
mod slips;
mod stub;

use anyhow::Result;

use super::native::{self, Dialect, Outline, Setup};
use super::{About, Build, Debugger, Job, Language, TimeLimits};
use crate::drill::{Notation, Signature};
use crate::process::{Launch, Slip};

const INCLUDES: &str = include_str!("includes.hpp");

/// Headers that would slow every build if they were in the prelude, and signs that one is needed.
const RARE_HEADERS: [(&str, &[&str]); 15] = [
    ("any", &["any_cast"]),
    ("atomic", &["atomic"]),
    ("charconv", &["to_chars", "from_chars"]),
    ("chrono", &["chrono"]),
    ("complex", &["complex<", "complex <"]),
    ("execution", &["execution::"]),
    ("format", &["format("]),
    ("fstream", &["fstream"]),
    ("memory_resource", &["pmr"]),
    ("mutex", &["mutex"]),
    ("numbers", &["numbers::"]),
    (
        "random",
        &["mt19937", "random_", "_distribution", "minstd_rand"],
    ),
    ("regex", &["regex"]),
    ("valarray", &["valarray"]),
    ("variant", &["variant"]),
];

const INLINES_HIDDEN: &str = "-fvisibility-inlines-hidden";
const SETUP: Setup = Setup {
    language: "c++",
    standards: &["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"],
    flags: &[
        "-D_GLIBCXX_ASSERTIONS",
        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
        INLINES_HIDDEN,
    ],
    prelude: &[INCLUDES, include_str!("support.hpp")],
    empty_header: "bits/stdc++.h",
};

pub struct Cpp;

impl Language for Cpp {
    fn about(&self) -> &'static About {
        &About {
            name: "cpp",
            title: "C++",
            extensions: &["cpp", "cc", "cxx"],
            comment: "//",
            programs: &["c++", "g++", "clang++"],
            install: "install g++ or clang (`apt install g++`, \
                      or `xcode-select --install` on macOS)",
            time_limits: TimeLimits::NATIVE,
            can_trace: false,
            moves_nodes: false,
            has_linter: false,
            task_file: None,
            notation: const { Notation::with_chars("nullptr") },
        }
    }

    fn adapter(&self) -> &'static dyn super::adapt::Adapter {
        &native::OldNative
    }

    fn library(&self) -> &'static super::Library {
        &library::LIBRARY
    }

    fn excuse(&self, source: &str, report: &str) -> Option<&'static str> {
        let remark = "It passes because LeetCode lets an index reach what `reserve` set aside. That is \
                      undefined behaviour, so use `resize`.";
        let is_past_the_size = ["An index is out of range", "container-overflow"];
        let is_past_the_size = is_past_the_size.iter().any(|sign| report.contains(sign));
        (is_past_the_size && source.contains("reserve")).then_some(remark)
    }

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn project_files(&self, _file_name: &str) -> Vec<(&'static str, String)> {
        native::project_files(".etude.hpp", INCLUDES)
    }

    fn build(&self, job: &Job) -> Result<Build> {
        native::build(self, job)
    }

    fn debugger(&self, job: &Job, harness: &Launch) -> Result<Debugger> {
        native::debugger(job, harness)
    }
}

impl Dialect for Cpp {
    fn setup(&self, job: &Job) -> &'static Setup {
        match job.tools.as_on_leetcode {
            true => &Setup {
                flags: &[INLINES_HIDDEN],
                ..SETUP
            },
            false => &SETUP,
        }
    }

    fn preamble(&self, signature: &Signature, outline: &Outline) -> String {
        let rare = RARE_HEADERS.iter();
        let needed = rare.filter(|(_, signs)| signs.iter().any(|sign| outline.mentions(sign)));
        let includes = needed
            .map(|(name, _)| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n"));
        let nodes = native::undeclared_nodes(signature, outline)
            .map(|node| node.among(stub::NODES).to_owned());
        includes
            .chain(nodes)
            .chain(native::oracle_definition(signature))
            .collect()
    }

    fn glue(&self, signature: &Signature, outline: &Outline) -> String {
        glue::glue(signature, outline)
    }

    fn slips(&self, source: &str) -> Vec<Slip> {
        Vec::from_iter(slips::unsigned_size(source))
    }
}
