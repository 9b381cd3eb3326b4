//! How the day stands: what is done, what is left, the streak and tomorrow.

use anyhow::Result;
use chrono::NaiveDate;
use ratatui::text::{Line, Text};

use crate::practice::{ActiveAttempt, Practice};
use crate::record::{Moment, Outcome};
use crate::schedule::{DayPlan, Extra, PlanRequest, Rated, ReviewResult, day_of};
use crate::screen::Chrome;
use crate::text::count;
use crate::view::attempt::attempt_label;
use crate::view::list::marked_title;
use crate::view::page::{Page, cut, padded, span};
use crate::view::progress::readiness;
use crate::view::style::{ACCENT, BAD, FAINT, GOOD, PLAIN, STRONG};
use crate::view::words::{backlog, clock, day, extra, goal, load};

/// With more drills than this the progress is a number, since so many dots are hard to count.
const MAX_DOTS: usize = 12;
const TITLE_WIDTH: usize = 40;

pub struct DaySummary {
    pub date: NaiveDate,
    done: Vec<DoneDrill>,
    left: DayPlan,
    /// The titles of the drills in `left`.
    titles: Vec<String>,
    tomorrow: DayPlan,
    streak: u32,
    interview: Option<NaiveDate>,
    /// The title of each goal, with the progress towards it.
    goals: Vec<String>,
    readiness: String,
}

struct DoneDrill {
    title: String,
    outcome: Outcome,
    seconds: u32,
    rated: Rated,
    due: Option<NaiveDate>,
}

impl DaySummary {
    pub fn load(practice: &Practice, now: Moment) -> Result<Self> {
        let date = day_of(now);
        let title = |id: &str| {
            let Some(drill) = practice.drill(id) else {
                return id.to_owned();
            };
            marked_title(drill, TITLE_WIDTH)
        };
        practice.with_schedule(now, |history, schedule| {
            let todays = history.practice().into_iter().filter(|it| it.day() == date);
            let done = todays.map(|it| DoneDrill {
                title: title(&it.attempt.drill),
                outcome: it.attempt.outcome,
                seconds: it.attempt.seconds.unwrap_or(0),
                rated: it.rated,
                due: schedule
                    .status(&it.attempt.drill)
                    .and_then(|status| status.due),
            });
            let left = schedule.plan(&PlanRequest::default());
            Self {
                date,
                done: done.collect(),
                titles: left.drills.iter().map(|it| title(&it.drill)).collect(),
                left,
                tomorrow: schedule.tomorrow(),
                goals: schedule
                    .goals()
                    .iter()
                    .map(|it| format!("{}: {}", title(&it.drill), goal(it, date)))
                    .collect(),
                readiness: readiness::summary(schedule.readiness().as_ref(), &schedule.tiers()),
                streak: history.streak(now),
                interview: practice.settings().interview.filter(|&day| day >= date),
            }
        })
    }

    pub fn is_over(&self, now: Moment) -> bool {
        day_of(now) != self.date
    }

    pub fn is_done(&self) -> bool {
        self.left.drills.is_empty()
    }

    pub fn extras(&self) -> &[Extra] {
        &self.left.extras
    }

    pub fn progress(&self) -> Line<'static> {
        let (done, left) = (self.done.len(), self.left.drills.len());
        let mut line = Line::from(match done + left {
            ..=MAX_DOTS => vec![span("●".repeat(done), GOOD), span("○".repeat(left), FAINT)],
            all => vec![span(format!("{done} of {all}"), PLAIN)],
        });
        line.push_span(match left {
            0 => span("  day done", FAINT),
            _ => span(format!("  {} min left", self.left.minutes), FAINT),
        });
        line
    }

    pub fn chrome(&self) -> Chrome {
        let (title, first_key) = match self.left.drills.len() {
            0 => ("Done for today", ("m", "one more")),
            _ => ("Today", ("enter", "next")),
        };
        let date = span(self.date.format("%A %-d %B").to_string(), FAINT);
        Chrome {
            heading: [
                (span(title, STRONG).into(), Line::default()),
                (date.into(), self.progress()),
            ],
            status: Line::default(),
            keys: vec![
                first_key,
                ("z", "quiz"),
                ("b", "browse"),
                ("v", "sheet"),
                ("o", "options"),
            ],
        }
    }

    pub fn page(&self, width: usize) -> Text<'static> {
        let mut page = Page::new(width);
        let mut row = |label: &str, text: String| {
            page.item(span(format!("  {label:11}"), FAINT), &text, PLAIN)
        };
        if !self.done.is_empty() {
            let seconds: u64 = self.done.iter().map(|it| u64::from(it.seconds)).sum();
            let minutes = count(seconds.div_ceil(60).max(1) as usize, "minute");
            row(
                "today",
                format!("{} in {minutes}", count(self.done.len(), "drill")),
            );
        }
        if self.streak > 0 {
            row("streak", count(self.streak as usize, "day"));
        }
        // Before today is done, tomorrow's plan would include what is left of today.
        if self.left.drills.is_empty() {
            row("tomorrow", load(&self.tomorrow));
        }
        if let Some(date) = self.interview {
            row("interview", day(date, self.date));
        }
        for goal in &self.goals {
            row("goal", goal.clone());
        }
        page.gap();
        let title = |text: &str| {
            let short = cut(span(text, PLAIN).into(), TITLE_WIDTH).to_string();
            span(padded(&short, TITLE_WIDTH), PLAIN)
        };
        for done in &self.done {
            let due = done
                .due
                .map(|due| format!("returns {}", day(due, self.date)));
            let (label, style) = attempt_label(done.rated, done.outcome);
            page.line(vec![
                if done.outcome == Outcome::Passed {
                    span("  ✓ ", GOOD)
                } else if done.rated.result == ReviewResult::Learned {
                    span("  · ", ACCENT)
                } else {
                    span("  ✗ ", BAD)
                },
                title(&done.title),
                span(format!("{:>6}  ", clock(done.seconds)), PLAIN),
                span(format!("{label:8}"), style),
                span(due.unwrap_or_default(), FAINT),
            ]);
        }
        for (planned, text) in self.left.drills.iter().zip(&self.titles) {
            let minutes = span(format!("{:>2} min", planned.minutes), FAINT);
            page.line(vec![span("  ○ ", ACCENT), title(text), minutes]);
        }
        page.gap();
        page.item(span("  ", PLAIN), &backlog(&self.left), FAINT);
        for it in &self.left.extras {
            let when = if self.is_done() {
                "Press Enter for"
            } else {
                "After the drills comes"
            };
            let text = match it {
                Extra::Mock => extra(it),
                // It is shown when its drill opens.
                Extra::Primer { .. } => continue,
                Extra::Lesson { name, missed } => {
                    format!("{when} the lesson of {name}, which the quiz on {missed} points to.")
                }
                Extra::Quiz { problems } => {
                    format!("{when} a quiz on {}.", count(*problems as usize, "problem"))
                }
            };
            page.item(span("  ", PLAIN), &text, ACCENT);
        }
        if self.left.drills.is_empty() {
            page.gap();
            page.item(span("  ", PLAIN), &self.readiness, PLAIN);
        }
        page.finish()
    }

    /// The line to print when the learner quits.
    pub fn farewell(&self, open: Option<&ActiveAttempt>) -> String {
        match open {
            Some(open) => format!("Paused {}. `etude` goes on from here.", open.drill.id),
            None if self.left.drills.is_empty() => {
                format!("Done for today. Tomorrow: {}.", load(&self.tomorrow))
            }
            None => format!("Left for today: {}.", load(&self.left)),
        }
    }
}
