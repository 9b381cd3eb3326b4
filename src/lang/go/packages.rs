//! `gods`, the library of containers that LeetCode provides.

use std::fs;

use anyhow::Result;

use super::toolchain::go_tool;
use crate::lang::packages::{Installer, Packages};

pub const GODS: &str = "github.com/emirpasic/gods";

pub const MODULES: Packages = Packages {
    name: "go-modules",
    titles: "gods",
    pinned: &[
        "github.com/emirpasic/gods@v1.18.1",
        "github.com/emirpasic/gods/v2@v2.0.0-alpha",
    ],
    sign: "src/github.com/emirpasic/gods/utils",
    built_by: |_| Ok(None),
    fill,
};

/// Those of version 1 that need no import, each under `GODS`.
pub const UNIMPORTED: &str = "lists/arraylist lists/doublylinkedlist lists/singlylinkedlist \
    maps/hashmap maps/linkedhashmap maps/treemap queues/arrayqueue queues/circularbuffer \
    queues/linkedlistqueue queues/priorityqueue sets/hashset sets/linkedhashset sets/treeset \
    stacks/arraystack stacks/linkedliststack trees/avltree trees/binaryheap trees/btree \
    trees/redblacktree utils";

/// It leaves a `GOPATH`, from which packages are compiled when a file first imports them.
fn fill(installer: &Installer) -> Result<()> {
    let (dir, go) = (installer.dir, go_tool(installer.tools)?);
    let mut download = installer.manager("go", &go)?;
    download
        .args(["mod", "download", "-modcacherw"])
        .args(MODULES.pinned)
        .env("GO111MODULE", "on")
        .env("GOMODCACHE", dir.join("mod"));
    installer.run(&mut download)?;
    fs::create_dir_all(dir.join("src").join(GODS))?;
    for module in MODULES.pinned {
        let path = module.split('@').next().unwrap_or_default();
        fs::rename(dir.join("mod").join(module), dir.join("src").join(path))?;
    }
    Ok(fs::remove_dir_all(dir.join("mod"))?)
}
