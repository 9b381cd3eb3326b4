//! Charts as inline SVG. Each is drawn for a phone's width, and takes its colours from the page.

use chrono::NaiveDate;
use maud::{Markup, html};

use crate::schedule::{Curve, Stats};
use crate::text::count;
use crate::view::attempt::rating_label;
use crate::view::progress::phrases::{days_of_week, month_starting, percent, shade};

pub const CALENDAR_COLUMNS: u64 = 26;
const WIDTH: f32 = 340.0;
const ROW_HEIGHT: f32 = 34.0;
const CELL: f32 = 12.0;
// The edges of a plot, inside its labels.
const LEFT: f32 = 36.0;
const RIGHT: f32 = WIDTH - 4.0;
const TOP: f32 = 10.0;
const BOTTOM: f32 = 140.0;
const HEIGHT: f32 = BOTTOM + 22.0;

/// A share from 0 to 1, and another to compare it with.
pub struct Row {
    pub label: String,
    pub note: String,
    pub share: Option<f32>,
    pub mark: Option<f32>,
}

/// One with no value is drawn as a ring.
pub struct Column {
    pub week: NaiveDate,
    pub value: Option<f32>,
    pub tip: String,
}

pub fn rows(name: &str, rows: &[Row]) -> Markup {
    let drawn = html! {
        @for (index, row) in rows.iter().enumerate() {
            g transform={ "translate(0 " (index as f32 * ROW_HEIGHT) ")" } {
                text.label y="12" { (row.label) }
                text.end x=(WIDTH) y="12" { (row.note) }
                rect.track y="18" width=(WIDTH) height="7" rx="3.5" {}
                @if let Some(share) = row.share {
                    rect.bar y="18" width=(tidy(share * WIDTH)) height="7" rx="3.5" {}
                }
                @if let Some(mark) = row.mark {
                    rect.mark x=(tidy(mark * (WIDTH - 2.0))) y="15" width="2" height="13" {}
                }
            }
        }
    };
    frame(name, rows.len() as f32 * ROW_HEIGHT, drawn)
}

pub fn columns(name: &str, columns: &[Column], top: f32, unit: fn(f32) -> String) -> Markup {
    // A few weeks keep to the left at the usual width, and do not swell to fill the chart.
    let step = (RIGHT - LEFT) / columns.len().max(8) as f32;
    let drawn = html! {
        (scale(0.0, top, unit))
        @for (index, column) in columns.iter().enumerate() {
            @let middle = tidy(LEFT + step * (index as f32 + 0.5));
            g {
                title { "Week from " (column.week) ": " (column.tip) }
                @if let Some(value) = column.value {
                    @let y = level((value / top).min(1.0));
                    rect.bar x=(tidy(middle - step * 0.35)) y=(y) width=(tidy(step * 0.7))
                        height=(tidy(BOTTOM - y)) rx="2" {}
                } @else {
                    circle.few cx=(middle) cy=(BOTTOM - 8.0) r="4" {}
                }
            }
            @if index % 2 == 0 {
                text.middle x=(middle) y=(HEIGHT - 6.0) { (column.week.format("%-d %b")) }
            }
        }
    };
    frame(name, HEIGHT, drawn)
}

/// Half a year from a Monday.
pub fn calendar(stats: &Stats, start: NaiveDate) -> Markup {
    let y = |row: usize| 16.0 + row as f32 * CELL;
    let drawn = html! {
        @for (row, name) in [(0, "Mon"), (2, "Wed"), (4, "Fri"), (6, "Sun")] {
            text y=(y(row) + 9.0) { (name) }
        }
        @for (column, monday) in start.iter_weeks().take(CALENDAR_COLUMNS as usize).enumerate() {
            @let x = 28.0 + column as f32 * CELL;
            @if let Some(month) = month_starting(monday) {
                text x=(x.min(WIDTH - 22.0)) y="10" { (month) }
            }
            @for (row, date) in days_of_week(monday).into_iter().enumerate() {
                @let attempts = stats.attempts_on(date);
                @if date <= stats.today {
                    rect class={ "shade" (shade(attempts)) } x=(x) y=(y(row))
                        width="10" height="10" rx="2" {
                        title { (date) ": " (count(attempts, "attempt")) }
                    }
                }
            }
        }
    };
    frame(&format!("Attempts a day from {start}"), y(7), drawn)
}

pub fn curve(curve: &Curve, today: NaiveDate) -> Markup {
    let floor = curve.axis_minimum();
    let x = |position: f32| tidy(LEFT + position * (RIGHT - LEFT));
    let y = |recall: f32| level((recall - floor) / (1.0 - floor));
    let points = curve.points().into_iter();
    let points = points.map(|(position, recall)| format!("{},{}", x(position), y(recall)));
    let now = x(curve.position(today).max(0.0));
    let drawn = html! {
        (scale(floor, 1.0, percent))
        line.today x1=(now) x2=(now) y1=(TOP) y2=(BOTTOM) {}
        text.middle x=(now.min(RIGHT - 12.0)) y=(BOTTOM - 4.0) { "today" }
        polyline points=(Vec::from_iter(points).join(" ")) {}
        @for review in &curve.reviews {
            @if let Some(rating) = review.rating {
                @let (label, _) = rating_label(rating, review.result);
                circle class=(label) cx=(x(curve.position(review.day)))
                    cy=(y(review.predicted.unwrap_or(1.0).max(floor))) r="3.5" {
                    title { (review.day) ": " (label) }
                }
            }
        }
        text x=(LEFT) y=(HEIGHT - 6.0) { (curve.from) }
        text.end x=(RIGHT) y=(HEIGHT - 6.0) { (curve.until) }
    };
    frame("Forgetting curve", HEIGHT, drawn)
}

fn frame(name: &str, height: f32, drawn: Markup) -> Markup {
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (height) } role="img" aria-label=(name) { (drawn) }
    }
}

fn scale(low: f32, high: f32, unit: fn(f32) -> String) -> Markup {
    html! {
        @for share in [0.0, 0.5, 1.0] {
            line x1=(LEFT) x2=(RIGHT) y1=(level(share)) y2=(level(share)) {}
            text.end x=(LEFT - 5.0) y=(level(share) + 4.0) { (unit(low + (high - low) * share)) }
        }
    }
}

fn level(share: f32) -> f32 {
    tidy(BOTTOM - share * (BOTTOM - TOP))
}

/// More digits would only swell the page.
fn tidy(coordinate: f32) -> f32 {
    (coordinate * 10.0).round() / 10.0
}
