//! The packages that LeetCode provides, and the transpiler for TypeScript.

use std::fs;

use anyhow::Result;

use super::runtime::node_tool;
use crate::lang::packages::{Installer, Packages};

pub const PACKAGES: Packages = Packages {
    name: "node-packages",
    titles: "lodash, datastructures-js and Sucrase",
    pinned: &[
        "lodash@4.17.21",
        "@datastructures-js/binary-search-tree@5.4.0",
        "@datastructures-js/deque@1.0.8",
        "@datastructures-js/graph@5.3.1",
        "@datastructures-js/heap@4.3.7",
        "@datastructures-js/linked-list@6.1.4",
        "@datastructures-js/priority-queue@6.4.0",
        "@datastructures-js/queue@4.3.0",
        "@datastructures-js/set@4.2.2",
        "@datastructures-js/stack@3.1.6",
        "@datastructures-js/trie@4.3.1",
        // LeetCode had this one for years, and old solutions count on its `{priority, element}`.
        "old-priority-queue@npm:@datastructures-js/priority-queue@5.4.0",
        "sucrase@3.35.1",
    ],
    sign: "node_modules/sucrase/package.json",
    built_by: |_| Ok(None),
    fill,
};

fn fill(installer: &Installer) -> Result<()> {
    fs::write(installer.dir.join("package.json"), "{}")?;
    let mut npm = installer.manager("npm", &node_tool(installer.tools)?)?;
    npm.args([
        "install",
        "--prefix",
        ".",
        "--ignore-scripts",
        "--no-audit",
        "--no-fund",
    ])
    .args(PACKAGES.pinned);
    installer.run(&mut npm)
}
