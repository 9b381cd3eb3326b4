//! C, with LeetCode's conventions for arrays and classes.

mod glue;
mod library;
mod stub;

use anyhow::Result;

use super::native::{self, Dialect, Outline, Setup};
use super::{About, Build, Debugger, Job, Language, TimeLimits};
use crate::drill::{Notation, Signature};
use crate::process::Launch;

const INCLUDES: &str = include_str!("includes.h");
const UTHASH: &str = include_str!("uthash.h");

/// Supplied to a file that has no function or variable of that name.
const MACROS: [(&str, &str); 2] = [("MIN", "<"), ("MAX", ">")];

pub struct C;

impl Language for C {
    fn about(&self) -> &'static About {
        &About {
            name: "c",
            title: "C",
            extensions: &["c"],
            comment: "//",
            programs: &["cc", "gcc", "clang"],
            install: "install gcc or clang (`apt install gcc`, \
                      or `xcode-select --install` on macOS)",
            time_limits: TimeLimits::NATIVE,
            can_trace: false,
            moves_nodes: false,
            has_linter: false,
            task_file: None,
            notation: const { Notation::with_chars("NULL") },
        }
    }

    fn adapter(&self) -> &'static dyn super::adapt::Adapter {
        &native::OldNative
    }

    fn library(&self) -> &'static super::Library {
        &library::LIBRARY
    }

    fn stub(&self, signature: &Signature) -> String {
        stub::stub(signature)
    }

    fn project_files(&self, _file_name: &str) -> Vec<(&'static str, String)> {
        native::project_files(".etude.h", &[INCLUDES, UTHASH].join("\n"))
    }

    fn build(&self, job: &Job) -> Result<Build> {
        native::build(self, job)
    }

    fn debugger(&self, job: &Job, harness: &Launch) -> Result<Debugger> {
        native::debugger(job, harness)
    }
}

impl Dialect for C {
    fn setup(&self, _job: &Job) -> &'static Setup {
        &Setup {
            language: "c",
            // C23 would refuse a file's own `bool`, and a comparator declared with `()`.
            standards: &["-std=gnu17", "-std=gnu11"],
            flags: &[
                // A plain `inline` function needs a body to link to, where it is not inlined.
                "-fgnu89-inline",
                "-Werror=implicit-function-declaration",
                "-Wno-error=incompatible-pointer-types",
            ],
            prelude: &[INCLUDES, UTHASH, include_str!("support.h")],
            empty_header: "uthash.h",
        }
    }

    fn preamble(&self, signature: &Signature, outline: &Outline) -> String {
        let macros = MACROS.iter().filter(|(name, _)| !outline.declares(name));
        let macros = macros
            .map(|(name, sign)| format!("#define {name}(a, b) ((a) {sign} (b) ? (a) : (b))\n"));
        let nodes = native::undeclared_nodes(signature, outline)
            .map(|node| node.among(stub::NODES).to_owned());
        let own_bool = outline.declares_type_alias("bool");
        let own_bool = own_bool.then(|| "#undef bool\n#undef true\n#undef false\n".to_owned());
        macros
            .chain(nodes)
            .chain(native::oracle_definition(signature))
            .chain(own_bool)
            .collect()
    }

    fn glue(&self, signature: &Signature, outline: &Outline) -> String {
        glue::glue(signature, outline)
    }
}
