//! The crates that LeetCode provides.

use std::fs;

use anyhow::{Context, Result};

use super::compile::rustc;
use crate::lang::packages::{Installer, Packages};
use crate::lang::{Job, scan};
use crate::process::MissingLibrary;

pub const CRATES: Packages = Packages {
    name: "rust-crates",
    titles: "rand, regex and itertools",
    pinned: &[
        "rand = \"=0.8.5\"",
        "regex = \"=1.11.1\"",
        "itertools = \"=0.14.0\"",
    ],
    sign: "deps",
    built_by: |tools| rustc(tools).map(Some),
    fill,
};

/// The flags for the crates that the code names.
pub fn flags(job: &Job) -> Result<Vec<String>> {
    let tokens = scan::tokens(job.source);
    let has = |words: &[&str]| scan::find(&tokens, words).next().is_some();
    let names = CRATES.pinned.iter().filter_map(|it| it.split(' ').next());
    let is_used =
        |name: &&str| (has(&[name, ":", ":"]) || has(&["crate", name])) && !has(&["mod", name]);
    let mut flags = Vec::new();
    for name in names.filter(is_used) {
        let library = CRATES.find(job.tools)?.and_then(|dir| {
            let files = fs::read_dir(dir.join("deps")).ok()?.flatten();
            files.map(|file| file.path()).find(|path| {
                let file = path.file_name().unwrap_or_default().to_string_lossy();
                file.starts_with(&format!("lib{name}-")) && file.ends_with(".rlib")
            })
        });
        let library = library.ok_or_else(|| MissingLibrary::new(job.about.name, name))?;
        flags.push(format!("--extern={name}={}", library.display()));
        flags.push(format!(
            "-Ldependency={}",
            library.with_file_name("").display()
        ));
    }
    Ok(flags)
}

fn fill(installer: &Installer) -> Result<()> {
    let (dir, rustc) = (installer.dir, rustc(installer.tools)?);
    let manifest = format!(
        "[package]\nname = \"provided\"\nversion = \"0.0.0\"\nedition = \"2021\"\n\
         [lib]\npath = \"lib.rs\"\n[workspace]\n[profile.release]\nopt-level = 1\n[dependencies]\n{}\n",
        CRATES.pinned.join("\n")
    );
    fs::write(dir.join("Cargo.toml"), manifest)?;
    fs::write(dir.join("lib.rs"), "")?;
    let mut cargo = installer.manager("cargo", &rustc)?;
    cargo
        .args(["build", "--release", "--target-dir", "target"])
        .env("RUSTC", &rustc.program)
        .env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
    installer.run(&mut cargo)?;
    let moved = fs::rename(dir.join("target/release/deps"), dir.join("deps"));
    moved.context("cargo put the crates elsewhere; unset its `build.target`")?;
    Ok(fs::remove_dir_all(dir.join("target"))?)
}
