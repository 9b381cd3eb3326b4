//! One drill's forgetting curve, with its reviews.

use chrono::NaiveDate;
use ratatui::text::{Line, Text};

use super::phrases::{percent, standing};
use crate::catalogue::Drill;
use crate::schedule::{Curve, Review, ReviewResult, Status};
use crate::view::attempt::rating_label;
use crate::view::page::{Page, span};
use crate::view::style::{ACCENT, FAINT, PLAIN};

const ROWS: usize = 10;
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// The labels and the axis, left of the chart.
const MARGIN: usize = 6;
const REVIEWS_LISTED: usize = 10;

pub fn drill_stats(
    drill: &Drill,
    status: &Status,
    curve: Option<&Curve>,
    today: NaiveDate,
    width: usize,
) -> Text<'static> {
    let mut page = Page::new(width);
    page.title(&drill.manifest().title);
    page.prose(&standing(status, today));
    let Some(curve) = curve else {
        page.prose(&format!("`etude start {}` opens it.", drill.id));
        return page.finish();
    };
    page.gap();
    chart(&mut page, curve, today);
    page.heading("Latest reviews");
    let rated = curve.reviews.iter().rev();
    let rated = rated.filter_map(|review| Some((review, review.rating?)));
    for (review, rating) in rated.take(REVIEWS_LISTED) {
        let before = match review.predicted {
            Some(recall) => format!("recall was predicted at {}", percent(recall)),
            None => "first sight".to_owned(),
        };
        let (label, style) = rating_label(rating, review.result);
        page.line(vec![
            span(format!("{}  ", review.day), PLAIN),
            span(format!("{label:8}"), style),
            span(before, FAINT),
        ]);
    }
    page.gap();
    page.prose(&format!("`etude log {}` lists every attempt.", drill.id));
    page.finish()
}

fn chart(page: &mut Page, curve: &Curve, today: NaiveDate) {
    let (columns, floor) = (page.width() - MARGIN, curve.axis_minimum());
    let last = (columns - 1) as f32;
    // Rounding up puts a review in the first column that shows its effect.
    let column_of = |date| ((curve.position(date) * last).ceil() as usize).min(columns - 1);
    let height = |column: usize| {
        let share = (curve.recall_at(column as f32 / last) - floor) / (1.0 - floor);
        (share * (8 * ROWS) as f32).round() as usize
    };
    let heights: Vec<usize> = (0..columns).map(height).collect();
    let now = column_of(today);
    for row in (0..ROWS).rev() {
        let top = floor + (1.0 - floor) * (row + 1) as f32 / ROWS as f32;
        let axis = match (row + 1) % (ROWS / 2) {
            0 => format!("{:>4} ┤", percent(top)),
            _ => "     │".to_owned(),
        };
        let cells = |heights: &[usize]| -> String {
            let cell = |height: &usize| EIGHTHS[height.saturating_sub(8 * row).min(8)];
            heights.iter().map(cell).collect()
        };
        page.line(vec![
            span(axis, FAINT),
            span(cells(&heights[..=now]), ACCENT),
            span(cells(&heights[now + 1..]), FAINT),
        ]);
    }

    let mut marks: Vec<Option<&Review>> = vec![None; columns];
    for review in &curve.reviews {
        let mark = &mut marks[column_of(review.day)];
        if mark.is_none() || review.rating.is_some() {
            *mark = Some(review);
        }
    }
    let mut axis = Line::from(span(format!("{:>4} └", percent(floor)), FAINT));
    axis.extend(
        marks
            .iter()
            .map(|mark| match mark.map(|it| (it.rating, it.result)) {
                Some((Some(rating), result)) => {
                    let (label, style) = rating_label(rating, result);
                    span(label[..1].to_uppercase(), style)
                }
                Some((None, _)) => span("+", PLAIN),
                None => span("─", FAINT),
            }),
    );
    page.line(axis);
    let pointer = match now + "^ today".len() > columns {
        true => format!("{:>width$}", "today ^", width = MARGIN + now + 1),
        false => format!("{:width$}^ today", "", width = MARGIN + now),
    };
    page.line(span(pointer, PLAIN));
    let (from, until) = (curve.from.to_string(), curve.until.to_string());
    let room = columns.saturating_sub(from.len() + 1);
    page.line(span(format!("{:MARGIN$}{from} {until:>room$}", ""), FAINT));
    let mut legend = "A again, H hard, G good, E easy".to_owned();
    if curve
        .reviews
        .iter()
        .any(|review| review.result == ReviewResult::Learned)
    {
        legend += ", L learned";
    }
    if curve.reviews.iter().any(|review| review.rating.is_none()) {
        legend += ", + used in a problem that you passed";
    }
    page.item(span(" ".repeat(MARGIN), PLAIN), &legend, FAINT);
}
