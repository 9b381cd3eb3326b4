//! What `etude today` prints.

use ratatui::text::Text;

use super::page::{Page, padded, span};
use super::progress::readiness;
use super::style::{FAINT, PLAIN, STRONG};
use super::words::{NOT_JUDGED, backlog, extra, goal, load};
use crate::practice::ActiveAttempt;
use crate::schedule::{Course, DayPlan, GoalProgress, Schedule};

/// A drill with a longer id has its reason on the next line, which keeps the column narrow.
const MAX_ID_WIDTH: usize = 26;

pub fn today(
    plan: &DayPlan,
    goals: &[GoalProgress],
    schedule: &Schedule,
    open: Option<&ActiveAttempt>,
    set_aside: &[&str],
    streak: u32,
    width: usize,
) -> Text<'static> {
    let mut page = Page::new(width);
    if plan.drills.is_empty() {
        let tomorrow = format!(" Tomorrow: {}.", load(&schedule.tomorrow()));
        page.wrapped(vec![span("Done for today.", STRONG), span(tomorrow, PLAIN)]);
        if let Some(it) = schedule.readiness() {
            page.prose(&readiness::summary(Some(&it), &[]));
        }
    } else {
        page.heading(&format!("Left for today: {}.", load(plan)));
        page.gap();
        write_drills(&mut page, plan, schedule.course());
        page.gap();
    }
    for it in goals {
        page.prose(&format!(
            "Goal {}: {}.",
            it.drill,
            goal(it, schedule.today())
        ));
    }
    for it in &plan.extras {
        page.prose(&extra(it));
    }
    page.prose(&backlog(plan));
    if let [first, ..] = set_aside {
        let all = set_aside.join(", ");
        page.prose(&format!(
            "Set aside: {all}. `etude start {first}` resumes it."
        ));
    }
    if streak > 1 {
        page.prose(&format!("Your streak is {streak} days."));
    }
    page.prose(&match open {
        Some(open) if open.state.interview => "`etude interview` resumes your mock.".to_owned(),
        Some(open) => format!("`etude next` resumes {}.", open.drill.id),
        None if plan.drills.is_empty() => "`etude next --more` goes on.".to_owned(),
        None => "`etude next` opens the first.".to_owned(),
    });
    page.finish()
}

fn write_drills(page: &mut Page, plan: &DayPlan, course: &Course) {
    let widths = plan.drills.iter().map(|planned| planned.drill.len());
    let column = widths.filter(|&width| width <= MAX_ID_WIDTH).max();
    let column = column.unwrap_or(0);
    for planned in &plan.drills {
        let prefix =
            |minutes: &str, id| span(format!("{minutes:>7}  {}  ", padded(id, column)), PLAIN);
        let mut marker = prefix(&format!("{} min", planned.minutes), &planned.drill);
        if planned.drill.len() > column {
            page.whole(std::mem::replace(&mut marker, prefix("", "")));
        }
        let reason = match course.is_judged(&planned.drill) {
            true => planned.reason.to_string(),
            false => format!("({NOT_JUDGED}) {}", planned.reason),
        };
        page.item(marker, &reason, FAINT);
    }
}
