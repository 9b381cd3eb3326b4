//! `etude restore`.

use anyhow::Result;
use clap::Args;

use super::{Context, Exit, warn};
use crate::store::{RestoreSummary, Store};
use crate::text::count;

/// Recover the history from the backups and from a damaged database
#[derive(Args)]
#[command(after_help = "Examples:\n  etude restore\n  etude restore --fresh")]
pub struct Restore {
    /// Go on without them; they are kept, for a later `etude restore`
    #[arg(long)]
    fresh: bool,
}

impl Restore {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.make_files_private();
        let restored = Store::restore(&context.folders.db, self.fresh)?;
        if restored.added > 0
            && let Err(error) = context.store()?.back_up(context.now)
        {
            warn(format_args!("no backup was made: {error:#}"));
        }
        if restored.added > 0 {
            context.merge_settings();
        }
        context.answer(&restored, || self.describe(&restored))
    }

    fn describe(&self, restored: &RestoreSummary) -> String {
        let had_trouble = restored.was_missing || restored.damaged_file.is_some();
        let mut lines = vec![match (self.fresh, restored.added) {
            (true, _) if had_trouble => {
                "Going on without the old history. `etude restore` can still bring it back.".into()
            }
            (true, _) => "The database is sound, so nothing was changed.".into(),
            (false, 0) if !had_trouble => {
                "The database is sound, and the backups hold nothing that it lacks.".into()
            }
            (false, added) => format!("Restored {}.", count(added, "record")),
        }];
        if restored.unreadable > 0 {
            let lost = count(restored.unreadable, "record");
            lines.push(format!("No sound copy was found of {lost}."));
        }
        if let Some(file) = &restored.damaged_file {
            lines.push(format!("The damaged database is now {}.", file.display()));
        }
        if had_trouble && !self.fresh {
            lines.push(
                "`etude sync` or `etude import` adds whatever else a sync folder or an export holds."
                    .into(),
            );
        }
        lines.join("\n")
    }
}
