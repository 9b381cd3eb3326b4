//! Watches the scratch file and grades it in the background, so that keys keep working meanwhile.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread::Scope;

use anyhow::Result;

use super::Event;
use super::watch::Watch;
use crate::grade::read_source;
use crate::judge::GradeReport;
use crate::lang::{self, Toolbox};
use crate::practice::{ActiveAttempt, Check};
use crate::process::Cancel;

type Graded<'a> = (Check<'a>, Result<GradeReport>);

/// Runs one check at a time. Each has a thread of its own, since a graded child dies with the
/// thread that started it. Dropping the grader cancels whatever is under way.
pub struct Grader<'scope, 'a> {
    threads: &'scope Scope<'scope, 'a>,
    tools: Toolbox,
    events: Sender<Event>,
    watch: Option<Watch>,
    /// A save of this is no reason to check.
    checked_code: String,
    job: Option<(Cancel, Receiver<Graded<'a>>)>,
    /// Alive while a toolchain is being warmed.
    warming: Weak<()>,
}

impl<'scope, 'a> Grader<'scope, 'a> {
    pub fn new(threads: &'scope Scope<'scope, 'a>, tools: Toolbox, events: Sender<Event>) -> Self {
        Self {
            threads,
            tools,
            events,
            watch: None,
            checked_code: String::new(),
            job: None,
            warming: Weak::new(),
        }
    }

    /// Sends `Event::Saved` for this attempt's file, and warms its toolchain.
    pub fn watch(&mut self, open: &ActiveAttempt<'a>) {
        let code = &open.state.code;
        let watch = Watch::new(open.path.clone(), code.clone(), self.events.clone());
        (self.watch, self.checked_code) = (Some(watch), code.clone());
        let (language, signature) = (open.language, &open.drill.manifest().signature);
        let (tools, alive) = (self.tools.clone(), Arc::new(()));
        self.warming = Arc::downgrade(&alive);
        self.threads.spawn(move || {
            // Whatever goes wrong here goes wrong again in the first check, which tells of it.
            lang::warm_up(language, signature, &tools).ok();
            drop(alive);
        });
    }

    pub fn stop_watching(&mut self) {
        self.cancel();
        self.watch = None;
    }

    /// Whether the file holds code of the learner's that has not been checked.
    pub fn has_news(&self, open: &ActiveAttempt) -> Result<bool> {
        Ok(read_source(&open.path)? != self.checked_code && !open.is_untouched())
    }

    /// Cancels the check under way and starts this one. `Event::Graded` tells of its end.
    pub fn start(
        &mut self,
        check: Check<'a>,
        grade: fn(&Check<'a>, &Toolbox) -> Result<GradeReport>,
    ) {
        self.cancel();
        self.checked_code.clone_from(&check.open.state.code);
        let tools = Toolbox {
            cancel: Cancel::default(),
            ..self.tools.clone()
        };
        let ((done, result), events) = (mpsc::channel(), self.events.clone());
        self.job = Some((tools.cancel.clone(), result));
        self.threads.spawn(move || {
            let report = grade(&check, &tools);
            if done.send((check, report)).is_ok() {
                events.send(Event::Graded).ok();
            }
        });
    }

    /// The result of the latest check, once it has one.
    pub fn take(&mut self) -> Option<Graded<'a>> {
        let result = self.job.as_ref()?.1.try_recv().ok()?;
        self.job = None;
        Some(result)
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_warming(&self) -> bool {
        self.warming.strong_count() > 0
    }

    /// The code of a check that is cancelled counts as news again.
    pub fn cancel(&mut self) {
        if let Some((cancel, _)) = self.job.take() {
            cancel.cancel();
            self.checked_code.clear();
        }
    }
}

impl Drop for Grader<'_, '_> {
    fn drop(&mut self) {
        self.cancel();
        self.tools.cancel.cancel();
    }
}
