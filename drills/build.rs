//! Finds the drills, and compiles each reference and each variant of its mistakes into etude.

// These are the crate's own files, of which only a part is needed here.
#[expect(dead_code)]
#[path = "../src/drill"]
mod drill {
    mod edit;
    mod json;
    mod manifest;
    mod signature;

    pub use json::Json;
    pub use manifest::{Manifest, Mistake};
    pub use signature::{Class, Function, Param, Signature, Type};
}

mod cases_glue;
#[path = "../src/lang/rust/glue.rs"]
mod glue;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Error, Result};

use drill::{Function, Manifest, Signature};

/// The edited copies are slow to compile, break lints on purpose, and are run by no unit test.
const BINARY_ONLY: &str = "#[cfg(not(any(test, clippy)))]\n";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=drills");
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("drills");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (mut modules, mut entries) = (String::new(), String::new());
    for topic in children(&root)?.iter().filter(|path| path.is_dir()) {
        for dir in children(topic)?.iter().filter(|path| path.is_dir()) {
            let module = format!("drill_{}", name_of(dir).replace('-', "_"));
            let code = drill_module(dir, &name_of(topic), &out);
            let code = code.with_context(|| format!("in {}", dir.display()))?;
            modules += &format!("mod {module} {{\n{code}}}\n");
            entries += &format!("{module}::DRILL,\n");
        }
    }
    let all = format!("{modules}pub const DRILLS: &[BuiltInDrill] = &[\n{entries}];\n");
    write_if_changed(&out.join("drills.rs"), &all)
}

fn drill_module(dir: &Path, topic: &str, out: &Path) -> Result<String> {
    let id = name_of(dir);
    let manifest: Manifest = toml::from_str(&read(&dir.join("drill.toml"))?)?;
    let reference = dir.join("solution.rs");
    // LeetCode's signatures take `&mut Vec`.
    let mut code = solution_module(
        "reference",
        &reference,
        "clippy::ptr_arg",
        &manifest.signature,
    );
    let mut answers = vec!["reference::etude_answer".to_owned()];
    for mistake in &manifest.mistakes {
        for variant in 0..mistake.variants.len() {
            let module = format!("variant_{}", answers.len());
            let path = out.join(format!("{id}.{}.{}.rs", mistake.id, variant + 1));
            let edited = mistake.apply(variant, &read(&reference)?);
            write_if_changed(&path, &edited.map_err(Error::msg)?)?;
            code += BINARY_ONLY;
            code += &solution_module(&module, &path, "warnings", &manifest.signature);
            answers.push(format!("{BINARY_ONLY}{module}::etude_answer"));
        }
    }
    let mut solutions = String::new();
    for path in children(dir)? {
        if let Some(extension) = name_of(&path).strip_prefix("solution.") {
            solutions += &format!("({extension:?}, include_str!({path:?})), ");
        }
    }
    code += &cases_glue::module(dir, &manifest.signature)?;
    let (trace, mut tracer) = (dir.join("trace.rs"), "None");
    if trace.exists() {
        code += &format!("#[path = {trace:?}]\nmod trace;\n");
        tracer = "Some(|args| Ok(trace::trace(args.read()?)))";
    }
    Ok(format!(
        "{code}
pub const DRILL: super::BuiltInDrill = super::BuiltInDrill {{
    id: {id:?},
    topic: {topic:?},
    manifest: include_str!({manifest:?}),
    solutions: &[{solutions}],
    cases: cases::FUNCTIONS,
    tracer: {tracer},
    answers: &[{answers}],
}};\n",
        manifest = dir.join("drill.toml"),
        answers = answers.join(", "),
    ))
}

fn solution_module(name: &str, source: &Path, allowed: &str, signature: &Signature) -> String {
    let callee = |function: &Function| match signature {
        Signature::Function(_) => format!("Solution::{}", glue::snake_name(&function.name)),
        _ => glue::snake_name(&function.name),
    };
    format!(
        "#[allow({allowed})]\nmod {name} {{
use crate::lang::rust::runtime as etude_runtime;
#[allow(dead_code)]\nmod given {{\n{}}}
#[allow(unused_imports)]\nuse given::*;
include!({source:?});\n{}}}\n",
        glue::declarations(signature),
        glue::glue(signature, &callee),
    )
}

fn children(dir: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(dir)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn write_if_changed(path: &Path, content: &str) -> Result<()> {
    if fs::read_to_string(path).ok().as_deref() != Some(content) {
        fs::write(path, content)?;
    }
    Ok(())
}
