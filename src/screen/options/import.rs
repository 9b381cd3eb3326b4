//! Imports a folder of old solutions on the full screen: a progress bar, and then the report.

use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use anyhow::Result;
use ratatui::text::{Line, Text};

use super::OptionsEnd;
use crate::import::{FolderImport, import_folder};
use crate::lang::Toolchains;
use crate::practice::Practice;
use crate::process::Cancel;
use crate::process::threads::spawn_scoped;
use crate::screen::{Body, Chrome, Key, Screen, ScreenEvent, ScreenSetup};
use crate::view::import_report;
use crate::view::page::{Page, span};
use crate::view::style::{ACCENT, FAINT, PLAIN, STRONG};

const BAR_WIDTH: usize = 30;

pub fn run(
    screen: &mut Screen,
    practice: &Practice,
    setup: &ScreenSetup,
    folder: &Path,
) -> Result<OptionsEnd> {
    let tools = Toolchains {
        cancel: Cancel::default(),
        ..setup.tools.clone()
    };
    let (counts, is_finished) = (Mutex::new((0, 0)), AtomicBool::new(false));
    let request = FolderImport {
        folder,
        dry_run: false,
        now: (setup.clock)(),
        tools: &tools,
        progress: &|done, total| *counts.lock().unwrap() = (done, total),
    };
    let path = setup.display_path(folder);
    let chrome = |keys| Chrome {
        heading: [span("Old solutions", STRONG), span(&path, FAINT)]
            .map(|left| (left.into(), Line::default())),
        status: Line::default(),
        keys,
    };
    // The database cannot leave this thread, so it is the screen that moves to another.
    let (report, end) = thread::scope(|threads| {
        let waiting = spawn_scoped(threads, || {
            let (chrome, mut end) = (chrome(vec![("esc", "stop")]), OptionsEnd::Practise);
            while end != OptionsEnd::Quit && !is_finished.load(Ordering::Relaxed) {
                let (done, total) = *counts.lock().unwrap();
                screen.draw(&chrome, &mut Body::default(), |size| {
                    vec![progress(done, total, size.pane_width(1))]
                });
                match screen.next_event() {
                    ScreenEvent::Quit | ScreenEvent::Key(Key::Char('q')) => end = OptionsEnd::Quit,
                    ScreenEvent::Key(Key::Esc) => {}
                    _ => continue,
                }
                tools.cancel.cancel();
            }
            end
        })?;
        let report = {
            let _finish = SetOnDrop(&is_finished);
            import_folder(practice, &request)
        };
        anyhow::Ok((report, waiting.join().unwrap_or(OptionsEnd::Quit)))
    })?;
    if end == OptionsEnd::Quit {
        return Ok(end);
    }
    let (report, mut body) = (report?, Body::default());
    let chrome = chrome(vec![("enter", "go on"), ("q", "quit")]);
    loop {
        screen.draw(&chrome, &mut body, |size| {
            vec![import_report(
                &report,
                practice.catalogue,
                size.pane_width(1),
            )]
        });
        match screen.next_event() {
            ScreenEvent::Quit | ScreenEvent::Key(Key::Char('q')) => return Ok(OptionsEnd::Quit),
            ScreenEvent::Key(Key::Enter | Key::Esc) => return Ok(OptionsEnd::Practise),
            ScreenEvent::Key(key) => drop(body.scroll(key)),
            ScreenEvent::Suspend => screen.suspend(),
            _ => {}
        }
    }
}

/// Sets the flag even in a panic, which would otherwise wait for the screen's thread for ever.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn progress(done: usize, total: usize, width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    match (done * BAR_WIDTH).checked_div(total) {
        None => page.prose("Looking for solutions…"),
        Some(filled) => page.line(vec![
            span("Grading  ", PLAIN),
            span("■".repeat(filled), ACCENT),
            span("·".repeat(BAR_WIDTH.saturating_sub(filled)), FAINT),
            span(format!("  {done} of {total}"), PLAIN),
        ]),
    }
    page.finish()
}
