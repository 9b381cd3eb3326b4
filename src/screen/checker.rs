//! Watches the scratch file and grades it in the background, so that keys keep working meanwhile.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock, Weak};
use std::thread::Scope;

use anyhow::Result;

use super::watcher::FileWatcher;
use super::{Screen, ScreenEvent};
use crate::grade::read_source;
use crate::judge::GradeReport;
use crate::lang::{self, Toolchains};
use crate::practice::{ActiveAttempt, Check, CheckCost, Input, Practice};
use crate::process::Cancel;
use crate::process::threads::spawn_scoped;
use crate::record::Moment;

/// What asked for a check.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    /// The watcher saw new content. An editor may save by itself, so this need not be the
    /// learner's own act, as the other two are.
    Save,
    /// The learner left an editor that had the terminal.
    EditorClosed,
    /// The learner pressed a key that checks or submits.
    Key,
}

impl Trigger {
    pub fn cost(self) -> CheckCost {
        match self {
            Self::Save => CheckCost::Free,
            Self::EditorClosed | Self::Key => CheckCost::Counts,
        }
    }
}

/// Which cases a check runs.
#[derive(Clone, PartialEq, Eq)]
pub enum Cases {
    Examples,
    All,
    /// One input that the learner chose, which makes it a run and no check.
    One(Input),
}

#[derive(Clone, PartialEq, Eq)]
pub struct CheckRequest {
    pub trigger: Trigger,
    pub cases: Cases,
    /// Whether the learner has agreed to download the language's libraries first.
    pub installs: bool,
}

impl CheckRequest {
    pub fn new(trigger: Trigger, cases: Cases) -> Self {
        let installs = false;
        Self {
            trigger,
            cases,
            installs,
        }
    }
}

/// A check that has been graded, and that nothing has recorded yet.
pub struct FinishedCheck<'a> {
    pub request: CheckRequest,
    pub check: Check<'a>,
    pub report: GradeReport,
}

struct RunningCheck<'a> {
    request: CheckRequest,
    cancel: Cancel,
    so_far: Arc<OnceLock<GradeReport>>,
    result: Receiver<Result<FinishedCheck<'a>>>,
}

/// Runs one check at a time. Each has a thread of its own, since the process that runs the
/// learner's code dies with the thread that started it. Dropping the checker cancels its work.
pub struct Checker<'scope, 'a> {
    threads: &'scope Scope<'scope, 'a>,
    tools: Toolchains,
    events: Sender<ScreenEvent>,
    watcher: Option<FileWatcher>,
    /// The code of the latest check. Saving the same code again starts no new check.
    checked_code: String,
    running: Option<RunningCheck<'a>>,
    /// The thread that warms up a toolchain holds the only strong reference, until it ends.
    warm_up: Weak<()>,
}

impl<'scope, 'a> Checker<'scope, 'a> {
    pub fn new(threads: &'scope Scope<'scope, 'a>, tools: &Toolchains, screen: &Screen) -> Self {
        Self {
            threads,
            tools: tools.clone(),
            events: screen.sender(),
            watcher: None,
            checked_code: String::new(),
            running: None,
            warm_up: Weak::new(),
        }
    }

    /// Starts sending `ScreenEvent::Saved` for this attempt's file, and warms up its toolchain.
    pub fn watch(&mut self, open: &ActiveAttempt<'a>) -> Result<()> {
        let code = &open.state.code;
        let watcher = FileWatcher::new(open.path.clone(), code.clone(), self.events.clone())?;
        (self.watcher, self.checked_code) = (Some(watcher), code.clone());
        if !open.drill.is_judged() {
            return Ok(());
        }
        let (language, signature) = (open.language, &open.drill.manifest().signature);
        let (tools, alive) = (self.tools.clone(), Arc::new(()));
        self.warm_up = Arc::downgrade(&alive);
        spawn_scoped(self.threads, move || {
            // Whatever goes wrong here goes wrong again in the first check, which reports it.
            lang::warm_up(language, signature, &tools).ok();
            drop(alive);
        })?;
        Ok(())
    }

    pub fn stop_watching(&mut self) {
        self.cancel();
        self.watcher = None;
    }

    /// Whether this trigger should start a check now. A key always does, and the others only for
    /// new code. While an editor has the terminal no verdict could be seen, so saves wait until it
    /// closes.
    pub fn should_check(
        &self,
        trigger: Trigger,
        open: &ActiveAttempt,
        screen: &Screen,
    ) -> Result<bool> {
        Ok(match trigger {
            Trigger::Save => self.has_unchecked_code(open)? && !screen.editor_has_terminal(),
            Trigger::EditorClosed => self.has_unchecked_code(open)?,
            Trigger::Key => true,
        })
    }

    /// Cancels the running check and starts this one, which sends `ScreenEvent::CheckFinished`.
    pub fn start(&mut self, check: Check<'a>, request: CheckRequest) -> Result<()> {
        self.cancel();
        if !matches!(request.cases, Cases::One(_)) {
            self.checked_code.clone_from(&check.open.state.code);
        }
        let tools = Toolchains {
            cancel: Cancel::default(),
            ..self.tools.clone()
        };
        let ((done, result), events) = (mpsc::channel(), self.events.clone());
        let so_far = Arc::<OnceLock<_>>::default();
        let running = RunningCheck {
            so_far: so_far.clone(),
            request: request.clone(),
            cancel: tools.cancel.clone(),
            result,
        };
        let (language, drill, idle_tools) =
            (check.open.language, check.open.drill, self.tools.clone());
        spawn_scoped(self.threads, move || {
            let packages = language.packages().filter(|_| request.installs);
            let installed = packages.map_or(Ok(()), |it| it.install(&tools));
            let report = installed.and_then(|()| match &request.cases {
                Cases::One(input) => check.run(&input.args, &tools),
                Cases::Examples => check.grade_examples(&tools),
                Cases::All => check.grade(&tools, &|report| {
                    so_far.get_or_init(|| report.clone());
                    events.send(ScreenEvent::Tick).ok();
                }),
            });
            let finished = report.map(|report| FinishedCheck {
                request,
                check,
                report,
            });
            if done.send(finished).is_ok() {
                events.send(ScreenEvent::CheckFinished).ok();
                // This check has used up the harness that was waiting.
                lang::replace_spare(language, &drill.manifest().signature, &idle_tools).ok();
            }
        })?;
        self.running = Some(running);
        Ok(())
    }

    /// Runs the open attempt's file on an input as it was typed, and keeps that with the attempt.
    pub fn start_run(&mut self, practice: &Practice<'a>, typed: &str, now: Moment) -> Result<()> {
        let check = practice.begin_check(CheckCost::Free, now)?;
        let input = Input::typed(check.open.drill, typed, &self.tools)?;
        practice.keep_input(&input.args, now)?;
        let (trigger, cases) = (Trigger::Key, Cases::One(input));
        self.start(check, CheckRequest::new(trigger, cases))
    }

    /// The latest check, if it has finished and has not been cancelled.
    pub fn take_finished(&mut self) -> Result<Option<FinishedCheck<'a>>> {
        let running = self.running.as_ref();
        let Some(finished) = running.and_then(|running| running.result.try_recv().ok()) else {
            return Ok(None);
        };
        self.running = None;
        finished.map(Some)
    }

    /// What the running check was asked to do.
    pub fn running(&self) -> Option<&CheckRequest> {
        self.running.as_ref().map(|running| &running.request)
    }

    /// What the running check has found before its slow last step.
    pub fn so_far(&self) -> Option<&GradeReport> {
        self.running.as_ref()?.so_far.get()
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn is_warming_up(&self) -> bool {
        self.warm_up.strong_count() > 0
    }

    /// Stops the running check. Its code then counts as unchecked again.
    pub fn cancel(&mut self) {
        if let Some(running) = self.running.take() {
            running.cancel.cancel();
            self.checked_code.clear();
        }
    }

    /// Whether the file holds code that is neither the stub nor that of the latest check.
    fn has_unchecked_code(&self, open: &ActiveAttempt) -> Result<bool> {
        Ok(read_source(&open.path)? != self.checked_code && !open.is_untouched())
    }
}

impl Drop for Checker<'_, '_> {
    fn drop(&mut self) {
        self.cancel();
        self.tools.cancel.cancel();
    }
}
