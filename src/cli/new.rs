//! `new`.

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::{Context, Exit, print, print_json};
use crate::catalogue::scaffold;

/// Start a drill of your own, from one that already works
#[derive(Args)]
#[command(after_help = "Example:\n  etude new longest-rise")]
pub struct New {
    /// Lowercase letters, digits and hyphens
    id: String,
}

impl New {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let id = &self.id;
        let dir = scaffold(&context.folders.drills, id)?;
        if context.json {
            print_json(&json!({"drill": id, "path": dir.to_string_lossy()}))?;
        } else {
            print(format!(
                "Made {}\n  drill.toml   the statement, the signature and the examples\n  \
                 solution.py  the reference solution\n  \
                 cases.py     a generator of more cases; delete it to begin with examples alone\n\
                 Edit them, then run `etude verify {id}` and `etude start {id}`.",
                dir.display()
            ))?;
        }
        Ok(Exit::Done)
    }
}
