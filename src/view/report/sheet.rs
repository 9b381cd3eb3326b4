//! The sheet, which is all of the report that is printed.

use maud::{Markup, html};

use super::prose;
use crate::practice::Sheet;
use crate::view::sheet::{MISTAKES, NOTES, TITLE, WEAK, case, is_empty, weakness, where_made};

pub fn card(sheet: &Sheet) -> Markup {
    html! {
        @if !is_empty(sheet) {
            section.card #sheet {
                h2 { (TITLE) }
                p.faint.on-screen { "Printing this page gives this sheet alone." }
                div.columns {
                    @if !sheet.mistakes.is_empty() { h4 { (MISTAKES) } }
                    @for mistake in &sheet.mistakes {
                        p.entry {
                            b { (where_made(mistake)) ". " }
                            (prose(&mistake.says))
                            @if let Some(case) = case(mistake) { br; code { (case) } }
                        }
                    }
                    @if !sheet.notes.is_empty() { h4 { (NOTES) } }
                    @for note in &sheet.notes {
                        p.entry { b { (note.title) ". " } span.note { (note.note) } }
                    }
                    @if !sheet.weak.is_empty() { h4 { (WEAK) } }
                    @for block in &sheet.weak {
                        p.entry { b { (block.title) ". " } (weakness(block)) }
                    }
                }
            }
        }
    }
}
