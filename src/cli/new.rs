//! `etude new`.

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::{Context, Exit};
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
        let path = dir.to_string_lossy();
        context.answer(&json!({"drill": id, "path": path}), || {
            format!(
                "Made {path}
  drill.toml   the statement, the signature and the examples
  solution.py  the reference solution
  cases.py     a generator of more cases; delete it to begin with examples alone
Edit them, then run `etude verify {id}` and `etude start {id}`."
            )
        })
    }
}
