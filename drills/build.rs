//! Finds the drills. It compiles each one's reference, cases and trace into etude, and embeds its
//! other files as text.

mod cases_glue;
// A reference needs the same glue as a learner's Rust, and the glue needs the signature.
#[expect(dead_code)]
#[path = "../src/drill/signature/mod.rs"]
mod drill;
#[path = "../src/lang/rust/given.rs"]
mod given;
#[path = "../src/lang/rust/glue.rs"]
mod glue;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Error, Result};

use drill::{Function, Signature};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=drills");
    println!("cargo::rerun-if-changed=primers");
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("drills");
    let (mut modules, mut entries) = (String::new(), String::new());
    for topic in children(&root)?.iter().filter(|path| path.is_dir()) {
        for dir in children(topic)?.iter().filter(|path| path.is_dir()) {
            let module = format!("drill_{}", name_of(dir).replace('-', "_"));
            let code = drill_module(dir, &name_of(topic));
            let code = code.with_context(|| format!("in {}", dir.display()))?;
            modules += &format!("mod {module} {{\n{code}}}\n");
            entries += &format!("{module}::DRILL,\n");
        }
    }
    let mut all = format!("{modules}pub const DRILLS: &[BuiltInDrill] = &[\n{entries}];\n");
    all += "pub const PRIMERS: &[(&str, &[(&str, &str)])] = &[\n";
    for dir in children(&root.with_file_name("primers"))? {
        all += &format!("({:?}, &[{}]),\n", name_of(&dir), embedded_files(&dir)?);
    }
    all += "];\n";
    let out = Path::new(&env::var("OUT_DIR")?).join("drills.rs");
    Ok(fs::write(out, all)?)
}

fn drill_module(dir: &Path, topic: &str) -> Result<String> {
    let signature = signature(dir)?;
    let mut code = reference_module(&dir.join("solution.rs"), &signature);
    code += &cases_glue::module(dir, &signature)?;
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
    outline: {outline:?},
    files: &[{files}],
    cases: cases::FUNCTIONS,
    tracer: {tracer},
    reference: reference::etude_answer,
}};\n",
        id = name_of(dir),
        outline = outline(dir)?,
        files = embedded_files(dir)?,
    ))
}

fn signature(dir: &Path) -> Result<Signature> {
    let manifest = fs::read_to_string(dir.join("drill.toml")).context("cannot read drill.toml")?;
    let manifest: toml::Table = manifest.parse()?;
    let text = manifest.get("signature").and_then(toml::Value::as_str);
    let text = text.context("drill.toml has no signature")?;
    text.parse().map_err(Error::msg)
}

/// The JSON of a `drill::Outline`. A test compares it with the one that the parsed files give.
fn outline(dir: &Path) -> Result<String> {
    let read = |name: &str| {
        fs::read_to_string(dir.join(name)).with_context(|| format!("cannot read {name}"))
    };
    let mut outline: toml::Table = read("drill.toml")?.parse()?;
    let hints = outline
        .get("hints")
        .and_then(toml::Value::as_array)
        .map_or(0, Vec::len);
    let kept = "title kind leetcode difficulty par_minutes requires also_called primers";
    outline.retain(|key, _| kept.split(' ').any(|it| it == key));
    let mut mistakes = Vec::new();
    for path in children(&dir.join("mistakes"))? {
        let text = fs::read_to_string(&path)?;
        let block = text.lines().find_map(|line| line.split_once(" block = "));
        if let Some(((_, block), (id, _))) = block.zip(name_of(&path).split_once('.'))
            && name_of(&path).matches('.').count() == 1
        {
            mistakes.push((
                id.to_owned(),
                block.trim_matches(['"', '\'', ' ']).to_owned(),
            ));
        }
    }
    let mut json = serde_json::to_value(outline)?;
    (json["hints"], json["mistakes"]) = (hints.into(), serde_json::to_value(mistakes)?);
    json["has_steps"] = true.into();
    json["has_quiz"] = read("lesson.toml")?
        .parse::<toml::Table>()?
        .contains_key("quiz")
        .into();
    Ok(json.to_string())
}

/// The manifest, the lesson, the solutions and the mistakes, each with its path in the drill's folder.
fn embedded_files(dir: &Path) -> Result<String> {
    let mut paths = children(dir)?;
    paths.retain(|path| name_of(path).ends_with(".toml") || name_of(path).starts_with("solution."));
    for folder in ["approaches", "mistakes"].map(|name| dir.join(name)) {
        if folder.exists() {
            paths.extend(children(&folder)?);
        }
    }
    let mut entries = String::new();
    for path in paths.iter().filter(|path| path.is_file()) {
        entries += &format!("({:?}, include_str!({path:?})),\n", path.strip_prefix(dir)?);
    }
    Ok(entries)
}

fn reference_module(source: &Path, signature: &Signature) -> String {
    let callee = |function: &Function| {
        let name = glue::snake_name(&function.name);
        match signature {
            Signature::Function(_) => glue::in_solution(&name, glue::takes_self(signature)),
            _ => name,
        }
    };
    // The lint is allowed because LeetCode's signatures take `&mut Vec`.
    format!(
        "#[allow(clippy::ptr_arg)]\nmod reference {{
use crate::lang::rust::runtime as etude_runtime;
#[allow(dead_code)]\nmod given {{\n{}}}
#[allow(unused_imports)]\nuse given::*;
include!({source:?});\n{}}}\n",
        glue::declarations(signature),
        glue::glue(signature, &callee, true),
    )
}

/// In order, and without hidden files such as an editor's swap files.
fn children(dir: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(dir)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
