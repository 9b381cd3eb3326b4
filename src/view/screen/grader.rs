//! Grades in the background, so that keys keep working while code runs.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread::Scope;

use super::Event;
use crate::lang::Toolbox;
use crate::process::Cancel;

/// Runs one job at a time, which gives a `T`. Each has a thread of its own, since a graded child
/// dies with the thread that started it. Dropping the grader cancels whatever is under way.
pub struct Grader<'scope, 'env, T> {
    threads: &'scope Scope<'scope, 'env>,
    tools: Toolbox,
    events: Sender<Event>,
    job: Option<(Cancel, Receiver<T>)>,
    /// Alive while a toolchain is being warmed.
    warming: Weak<()>,
}

impl<'scope, 'env, T: Send + 'scope> Grader<'scope, 'env, T> {
    pub fn new(
        threads: &'scope Scope<'scope, 'env>,
        tools: Toolbox,
        events: Sender<Event>,
    ) -> Self {
        Self {
            threads,
            tools,
            events,
            job: None,
            warming: Weak::new(),
        }
    }

    /// Cancels the job under way and starts this one. `Event::Graded` tells of its end.
    pub fn start(&mut self, job: impl FnOnce(&Toolbox) -> T + Send + 'scope) {
        self.cancel();
        let tools = Toolbox {
            cancel: Cancel::default(),
            ..self.tools.clone()
        };
        let ((done, result), events) = (mpsc::channel(), self.events.clone());
        self.job = Some((tools.cancel.clone(), result));
        self.threads.spawn(move || {
            if done.send(job(&tools)).is_ok() {
                events.send(Event::Graded).ok();
            }
        });
    }

    /// Runs beside any job, and gives nothing back.
    pub fn warm(&mut self, work: impl FnOnce(&Toolbox) + Send + 'scope) {
        let (tools, alive) = (self.tools.clone(), Arc::new(()));
        self.warming = Arc::downgrade(&alive);
        self.threads.spawn(move || {
            work(&tools);
            drop(alive);
        });
    }

    /// The result of the latest job, once it has one.
    pub fn take(&mut self) -> Option<T> {
        let result = self.job.as_ref()?.1.try_recv().ok()?;
        self.job = None;
        Some(result)
    }
}

impl<T> Grader<'_, '_, T> {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_warming(&self) -> bool {
        self.warming.strong_count() > 0
    }

    pub fn cancel(&mut self) {
        if let Some((cancel, _)) = self.job.take() {
            cancel.cancel();
        }
    }
}

impl<T> Drop for Grader<'_, '_, T> {
    fn drop(&mut self) {
        self.cancel();
        self.tools.cancel.cancel();
    }
}
