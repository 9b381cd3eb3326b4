//! What each view shows.

use ratatui::text::{Line, Text};

use super::{App, Day, Question, View, Work, help};
use crate::catalogue::Drill;
use crate::view::attempt::{lesson, model, teaching};
use crate::view::page::{Page, span};
use crate::view::screen::{Key, Room, Scene};
use crate::view::statement::facts;
use crate::view::style::{ACCENT, FAINT, NOTICE, STRONG};

impl App<'_, '_> {
    pub(super) fn scene(&self) -> Scene {
        let mut scene = match (&self.view, &self.work) {
            (View::Trace(stepper), _) => {
                let mut scene = stepper.scene();
                scene.keys.push(("esc", "leave"));
                scene
            }
            (View::Browse(browser), _) => browser.scene(),
            (View::Ended(ended), _) => Scene {
                heading: self.heading(ended.lesson.drill, ended.result()),
                status: ended.ratings(),
                keys: vec![
                    ("enter", "next"),
                    ("tab", "compare"),
                    ("1-4", "rate"),
                    ("r", "once more"),
                    ("b", "browse"),
                ],
            },
            (View::Help(_), _) => Scene {
                heading: [
                    (span("Keys", STRONG).into(), Line::default()),
                    Default::default(),
                ],
                status: Line::default(),
                keys: vec![("esc", "back")],
            },
            (View::Elsewhere, _) => Scene {
                keys: vec![("enter", "go on here")],
                ..self.day.scene()
            },
            (View::Today, _) | (_, None) => self.day.scene(),
            (_, Some(work)) => self.scene_of(work),
        };
        if let Some(message) = &self.message {
            scene.status = message.clone();
        }
        if let Some(question) = self.question {
            scene.status = span(self.wording(question), NOTICE.bold()).into();
            scene.keys = match question {
                Question::Language => vec![("esc", "no change")],
                _ => vec![("y", "yes"), ("n", "no")],
            };
        }
        if self.is_quit(Key::Char('q')) {
            scene.keys.push(("q", "quit"));
        }
        scene
    }

    fn wording(&self, question: Question) -> String {
        let words = match question {
            Question::LastHint => "Show the last hint? The rating will then be `again`.",
            Question::Learn => "Show the lesson and the solution? The rating will then be `again`.",
            Question::GiveUp => "Give up and see the solution? Your code is kept.",
            Question::Language => {
                let numbered = self.setup.tools.installed().into_iter().zip(1..);
                let choices = numbered.map(|(it, key)| format!("  {key} {}", it.about().title));
                return format!("Write it in{}", choices.collect::<String>());
            }
        };
        words.to_owned()
    }

    fn scene_of(&self, work: &Work) -> Scene {
        let mut status = Line::from(span(self.setup.short(&work.open.path), FAINT));
        let keys = match self.view {
            View::Paused => vec![("p", "resume"), ("e", "edit"), ("b", "browse")],
            View::Lesson(_) => {
                status = span("Read until you could write it. Then it is hidden.", FAINT).into();
                vec![("e", "hide it and type it from memory"), ("esc", "hide it")]
            }
            _ => work.keys(),
        };
        if self.grader.is_busy() {
            status = Line::from(vec![
                span("Checking…", ACCENT.bold()),
                span("  esc stops it", FAINT),
            ]);
            if self.grader.is_warming() {
                status.push_span(span(" · the toolchain is still warming up", FAINT));
            }
        }
        let mut heading = self.heading(work.open.drill, work.clock(self.now()));
        let language = work.open.language.about().title;
        heading[1]
            .0
            .push_span(span(format!(" · {language}"), FAINT));
        Scene {
            heading,
            status,
            keys,
        }
    }

    fn heading(&self, drill: &Drill, corner: Line<'static>) -> [(Line<'static>, Line<'static>); 2] {
        [
            (span(&drill.manifest().title, STRONG).into(), corner),
            (span(facts(drill), FAINT).into(), self.day.progress()),
        ]
    }
}

pub(super) fn panes(view: &View, work: Option<&Work>, day: &Day, room: Room) -> Vec<Text<'static>> {
    match (view, work) {
        (View::Trace(stepper), _) => stepper.panes(room),
        (View::Browse(browser), _) => vec![browser.list(room)],
        (View::Help(_), _) => vec![help::page(room.pane_width(1))],
        (View::Ended(ended), _) => vec![ended.page(day.date, room)],
        (View::Lesson(shown), _) if room.panes(2) == 2 => {
            let width = room.pane_width(2);
            vec![teaching(shown.drill, width), model(&shown.model, width)]
        }
        (View::Lesson(shown), _) => vec![lesson(shown, room.pane_width(1))],
        (View::Paused, _) => vec![centred("Paused", "The clock has stopped.", room)],
        (View::Elsewhere, _) => {
            vec![centred(
                "Standing by",
                "etude was opened in another terminal.",
                room,
            )]
        }
        (View::Today, _) | (_, None) => vec![day.page(room.pane_width(1))],
        (View::Work, Some(work)) => work.panes(room),
    }
}

fn centred(title: &str, note: &str, room: Room) -> Text<'static> {
    let mut page = Page::new(room.width);
    page.lines(vec![Line::default(); room.height.saturating_sub(2) / 2]);
    page.line(span(format!("{title:^0$}", room.width), STRONG));
    page.line(span(format!("{note:^0$}", room.width), FAINT));
    page.finish()
}
