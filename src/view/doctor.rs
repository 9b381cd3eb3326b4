//! What `etude doctor` prints.

use ratatui::text::Text;

use super::page::{Page, span};
use super::style::{BAD, FAINT, GOOD, PLAIN};
use crate::process::Contained;
use crate::verify::{ToolchainReport, ToolchainStatus};

/// A broken compiler's message can be very long.
const MAX_MESSAGE_LINES: usize = 8;

pub fn toolchain_report(report: &ToolchainReport, title: &str, width: usize) -> Text<'static> {
    let (mark, style) = match report.status {
        ToolchainStatus::Ok => ("ok", GOOD),
        ToolchainStatus::Missing => ("missing", FAINT),
        ToolchainStatus::Broken => ("BROKEN", BAD),
    };
    let found = report
        .program
        .as_ref()
        .map(|program| match &report.version {
            Some(version) => format!("{version}  ({program})"),
            None => program.clone(),
        });
    let message_lines = report.message.iter().flat_map(|message| message.lines());
    let lines = Vec::from_iter(
        found
            .as_deref()
            .into_iter()
            .chain(message_lines.take(MAX_MESSAGE_LINES)),
    );
    let mut page = Page::new(width);
    page.item(
        span(format!("{mark:<8} {title:<11} "), style),
        &lines.join("\n"),
        PLAIN,
    );
    page.finish()
}

/// What graded code can and cannot do on this system.
pub fn containment(contained: Contained) -> String {
    let files = match contained.files {
        true => "can write only in its temp folder",
        false => {
            "can write wherever you can (stopping that needs Landlock, in Linux 5.13 or newer)"
        }
    };
    let network = match contained.network {
        true => "can open no network connection",
        false => "can use the network (stopping that needs Linux's seccomp)",
    };
    format!("\nHere, graded code\n  has limits on its time and memory\n  {files}\n  {network}")
}
