//! The one package that LeetCode provides.

use std::process::Command;

use anyhow::Result;

use super::python_tool;
use crate::lang::packages::{Installer, Packages};

pub const PACKAGES: Packages = Packages {
    name: "python-packages",
    titles: "sortedcontainers",
    pinned: &["sortedcontainers==2.4.0"],
    sign: "sortedcontainers/__init__.py",
    built_by: |_| Ok(None),
    fill,
};

fn fill(installer: &Installer) -> Result<()> {
    let mut pip = Command::new(python_tool(installer.tools)?.program);
    pip.args([
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--only-binary=:all:",
        "--target",
        ".",
    ])
    .args(PACKAGES.pinned)
    // Either setting would refuse `--target`.
    .envs([("PIP_USER", "0"), ("PIP_REQUIRE_VIRTUALENV", "0")]);
    installer.run(&mut pip)
}
