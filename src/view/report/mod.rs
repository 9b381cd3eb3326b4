//! The page that `etude report` writes. It has no script and fetches nothing, and maud escapes all
//! that is spliced into it.

mod charts;
mod drills;
mod figures;
mod sheet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use drills::{PastCode, past_code_for_report};

use super::progress::phrases;
use crate::catalogue::{Catalogue, Drill};
use crate::practice::Sheet;
use crate::schedule::{Course, Review, Schedule, Stats};
use crate::text::{count, printable};

/// A second guard behind the escaping: the browser may run and fetch nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// The title goes on with the date. It must never change, since reports are recognised by it.
const TITLE: &str = "etude: your progress on ";

/// Whether a file that starts with this text is a report, written by this or an earlier release.
pub fn is_html_report(start: &str) -> bool {
    start.starts_with(DOCTYPE.0) && start.contains(&format!("<title>{TITLE}"))
}

pub struct HtmlReport<'a> {
    pub catalogue: &'a Catalogue,
    /// The catalogue's drills, and the unjudged problems of the learner's list.
    pub drills: &'a [&'a Drill],
    pub course: &'a Course,
    pub schedule: &'a Schedule<'a>,
    pub stats: &'a Stats<'a>,
    pub reviews: &'a [Review<'a>],
    pub sheet: &'a Sheet,
    pub code: &'a [PastCode<'a>],
}

impl HtmlReport<'_> {
    pub fn html(&self) -> String {
        let stats = self.stats;
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    title { (TITLE) (stats.today) }
                    style { (PreEscaped(include_str!("style.css"))) }
                }
                body {
                    header {
                        h1 { "Your progress" }
                        p.faint { "etude, " (stats.today.format("%A %-d %B %Y")) }
                    }
                    main {
                        @if stats.attempts == 0 {
                            p.card { (prose(phrases::NOTHING_YET)) }
                        } @else {
                            (totals(stats))
                            (figures::cards(stats, self.catalogue))
                        }
                        (sheet::card(self.sheet))
                        (drills::map(self))
                        (drills::past(self))
                    }
                }
            }
        };
        printable(&page.into_string())
    }
}

fn totals(stats: &Stats) -> Markup {
    let practised: usize = stats.topics.iter().map(|topic| topic.practised).sum();
    let drills: usize = stats.topics.iter().map(|topic| topic.drills).sum();
    let totals = [
        ("Streak", count(stats.streak as usize, "day")),
        ("Attempts", stats.attempts.to_string()),
        ("Days practised", stats.days_practised.to_string()),
        ("Drills begun", format!("{practised} of {drills}")),
    ];
    html! {
        dl.totals {
            @for (name, figure) in totals {
                div.card { dt.faint { (name) } dd { (figure) } }
            }
        }
    }
}

/// Text with `code` spans.
fn prose(text: &str) -> Markup {
    html! {
        @for (index, piece) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (piece) } } @else { (piece) }
        }
    }
}
