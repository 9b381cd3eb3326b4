//! A quiz's question, and what follows its answer.

use ratatui::text::{Span, Text};

use super::page::{Page, span};
use super::statement::problem_text;
use super::style::{ACCENT, BAD, FAINT, GOOD, PLAIN, STRONG};
use crate::drill::Notation;
use crate::practice::{Answered, Question};

/// Without the title.
pub fn problem(question: &Question, width: usize) -> Text<'static> {
    problem_text(question.drill.manifest(), Notation::JSON, width)
}

pub fn question(question: &Question, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.item(Span::default(), &question.text(), STRONG);
    for (option, number) in question.options.iter().zip(1..) {
        page.item(
            span(format!("  {number}  "), ACCENT.bold()),
            &option.title,
            PLAIN,
        );
    }
    page.finish()
}

pub fn answer(answered: &Answered, width: usize) -> Text<'static> {
    let (mut page, question) = (Page::new(width), &answered.question);
    page.title(if answered.is_right() {
        "Right."
    } else {
        "Not this time."
    });
    for (index, option) in question.options.iter().enumerate() {
        match (option.is_right, index == answered.chosen) {
            (true, true) => page.item(span("  ✓  ", GOOD), &option.title, GOOD.bold()),
            (true, false) => page.item(span("  ✓  ", GOOD), &option.title, PLAIN),
            (false, true) => page.item(span("  ✗  ", BAD), &option.title, FAINT),
            (false, false) => {}
        }
    }
    page.gap();
    page.prose(question.why());
    if answered.next.is_none() {
        page.gap();
        let title = format!("That was {}.", question.drill.manifest().title);
        page.item(Span::default(), &title, FAINT);
    }
    page.finish()
}

/// What `etude quiz` prints off a terminal.
pub fn asked(asked: &Question, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.lines(problem(asked, width));
    write_question(&mut page, asked);
    page.finish()
}

/// What `etude quiz --answer` prints.
pub fn answered(answered: &Answered, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.lines(answer(answered, width));
    if let Some(block) = answered.lesson {
        page.gap();
        page.prose(&format!("`etude learn {} --no-code` teaches it.", block.id));
    }
    match &answered.next {
        Some(next) => write_question(&mut page, next),
        None => page.prose("`etude quiz` opens another."),
    }
    page.finish()
}

fn write_question(page: &mut Page, asked: &Question) {
    page.gap();
    page.lines(question(asked, page.width()));
    page.gap();
    page.prose("Answer with its number, as in `etude quiz --answer 1`.");
}
