//! What teaches: lessons, approaches, primers and the steps of a guided attempt.

use ratatui::text::{Span, Text};

use super::code::code;
use super::page::{Page, span};
use super::statement::write_example;
use super::style::{ACCENT, FAINT, PLAIN, STRONG};
use crate::catalogue::{Drill, Primer};
use crate::drill::{Approach, Notation};
use crate::lang::Language;
use crate::practice::{Lesson, ModelSolution};

/// The lesson with its approaches. Given a language, it has the code of all but the model solution's.
pub fn lesson_text(
    drill: &Drill,
    code_in: Option<&'static dyn Language>,
    width: usize,
) -> Text<'static> {
    let (mut page, teaching) = (Page::new(width), drill.teaching());
    for (approach, number) in teaching.approaches.iter().zip(1..) {
        write_approach(&mut page, approach, number);
        let language = code_in.filter(|_| !approach.model);
        if let Some(shown) = language.and_then(|it| ModelSolution::of_approach(drill, approach, it))
        {
            page.gap();
            page.lines(code(shown.code, shown.language, width));
        }
    }
    if !teaching.approaches.is_empty() {
        page.heading("To remember");
    }
    for line in teaching.lesson.trim().lines() {
        match line.strip_prefix("## ") {
            Some(heading) => page.heading(heading),
            None if line.trim().is_empty() => page.gap(),
            None => page.prose(line),
        }
    }
    if let Some(question) = &teaching.follow_up {
        page.heading("A likely follow-up");
        page.prose(question);
    }
    let says_its_cost = teaching.worked.is_some() || !teaching.approaches.is_empty();
    if let Some(target) = drill
        .manifest()
        .complexity
        .as_ref()
        .filter(|_| !says_its_cost)
    {
        page.gap();
        page.item(span("Target  ", FAINT), target, PLAIN);
    }
    page.finish()
}

fn write_approach(page: &mut Page, approach: &Approach, number: u32) {
    page.gap();
    page.item(span(format!("{number}. "), STRONG), &approach.title, STRONG);
    let model = if approach.model {
        ", the model solution"
    } else {
        ""
    };
    let cost = format!("{} time, {} space{model}", approach.time, approach.space);
    page.item(Span::raw("   "), &cost, ACCENT);
    page.prose(&approach.text);
}

pub fn model(model: &ModelSolution, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.item(
        Span::default(),
        &model.language_note().unwrap_or_default(),
        FAINT,
    );
    page.gap();
    page.lines(code(model.code, model.language, width));
    page.finish()
}

pub fn lesson(lesson: &Lesson, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    page.lines(lesson_text(lesson.drill, Some(lesson.model.wanted), width));
    page.heading("Model solution");
    page.lines(model(&lesson.model, width));
    page.finish()
}

pub fn primer(primer: &Primer, language: &'static dyn Language, width: usize) -> Text<'static> {
    let (mut page, manifest) = (Page::new(width), &primer.manifest);
    page.prose(manifest.lesson.trim());
    page.heading(&format!("In {}", language.about().title));
    page.prose(&manifest.statement);
    page.gap();
    page.lines(code(primer.code(language), language, width));
    page.gap();
    write_example(&mut page, manifest, &manifest.examples[0], Notation::JSON);
    page.finish()
}

pub fn steps(steps: &[String], width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    for step in steps {
        let indent = &step[..step.len() - step.trim_start().len()];
        page.item(
            span(format!("{indent}• "), ACCENT),
            step.trim_start(),
            PLAIN,
        );
    }
    page.finish()
}
