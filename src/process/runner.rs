//! Keeps a harness running for the judge, and turns whatever befalls it into replies.

use std::ops::ControlFlow;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Context, Result};

use super::harness::{Event, Harness};
use super::protocol::{READY, parse_reply};
use super::watchdog::MEMORY_LIMIT;
use super::{Answerer, Cancel, Explained, Fault, FaultKind, Mode, Program, Question, Reply};

/// How long a harness may take to say `ready`.
const START_LIMIT: Duration = Duration::from_secs(2);
/// A first case also loads classes and modules.
const FIRST_CASE_GRACE: Duration = Duration::from_millis(100);
/// How long an interrupted harness has to say where the code was.
const LAST_WORDS: Duration = Duration::from_millis(300);
/// Code that only just makes the limit on every case would otherwise run for minutes.
const BATCH_LIMIT: Duration = Duration::from_secs(30);
/// An overflow that the harness survives is slow. After this much of them, the process is ended as
/// if it had crashed, and the judge decides whether to go on.
const FAULTS_LIMIT: Duration = Duration::from_millis(200);
const SHOWN_OUTPUT: usize = 4 << 10;

pub struct Runner {
    /// Declared first, so that it is killed before the program's files are removed.
    running: Option<Running>,
    program: Box<dyn Program>,
    cancel: Cancel,
    /// Code that fails before its first case would fail the same way at every restart.
    start_fault: Option<Fault>,
    spent_before: Duration,
}

struct Running {
    harness: Harness,
    is_ready: bool,
}

impl Runner {
    pub fn new(program: Box<dyn Program>, cancel: &Cancel) -> Self {
        Self {
            running: None,
            program,
            cancel: cancel.clone(),
            start_fault: None,
            spent_before: Duration::ZERO,
        }
    }

    /// Starts the process ahead of the first case, without waiting for it.
    pub fn start(&mut self) -> Result<()> {
        self.running = Some(self.take_running()?);
        Ok(())
    }

    fn take_running(&mut self) -> Result<Running> {
        self.running
            .take()
            .map_or_else(|| self.spawn(Mode::Quiet), Ok)
    }

    fn spawn(&self, mode: Mode) -> Result<Running> {
        let launch = self.program.launch(mode)?;
        Ok(Running {
            harness: Harness::spawn(&launch, mode)?,
            is_ready: false,
        })
    }

    /// The process, once it is ready for cases.
    fn ready(&mut self) -> Result<Result<Running, Fault>> {
        if let Some(fault) = &self.start_fault {
            return Ok(Err(fault.clone()));
        }
        let mut running = self.take_running()?;
        if std::mem::replace(&mut running.is_ready, true) {
            return Ok(Ok(running));
        }
        let event = running.harness.next_event(START_LIMIT, &self.cancel)?;
        if matches!(&event, Event::Line(line) if line == READY) {
            return Ok(Ok(running));
        }
        let reply = self.interpret(event, &running.harness, START_LIMIT);
        let fault = reply
            .err()
            .unwrap_or(Fault::new(FaultKind::Error, "It answered unasked."));
        self.retire(running);
        Ok(Err(self.start_fault.insert(fault).clone()))
    }

    fn retire(&mut self, running: Running) {
        self.spent_before += running.harness.watchdog.spent();
    }

    fn interpret(&self, event: Event, harness: &Harness, limit: Duration) -> Reply {
        if let Event::Broke(_) = event
            && let stderr = harness.stderr.text()
            && self.program.is_crashing(&stderr)
            && let Some(crash) = self.program.read_crash(&stderr)
        {
            return Err(crash.fault);
        }
        let (kind, message) = match event {
            Event::Line(line) => return parse_reply(&line),
            Event::Oversized => (FaultKind::Invalid, "The answer is far too long.".to_owned()),
            Event::Exited(status) => match self.program.read_crash(&harness.stderr.text()) {
                Some(crash) => return Err(crash.fault),
                None => (FaultKind::Error, describe_exit(status)),
            },
            Event::Broke(FaultKind::MemoryLimit) => {
                let mib = MEMORY_LIMIT >> 20;
                let message = format!("Its memory kept growing; the limit is {mib} MiB.");
                (FaultKind::MemoryLimit, message)
            }
            Event::Broke(kind) => {
                let seconds = limit.as_secs_f64();
                (kind, format!("It gave no answer within {seconds:.1} s."))
            }
        };
        Err(Fault::new(kind, message))
    }

    /// Where the code was when it broke a limit, if its harness can tell.
    fn locate(&self, harness: &mut Harness) -> Result<Option<String>> {
        harness.interrupt();
        Ok(match harness.next_event(LAST_WORDS, &self.cancel)? {
            Event::Line(line) => parse_reply(&line).err().map(|fault| fault.message),
            _ => {
                let crash = self.program.read_crash(&harness.stderr.text());
                crash.map(|crash| crash.fault.message)
            }
        })
    }

    fn prints(&self, harness: &Harness) -> String {
        let mut stderr = harness.stderr.text();
        if let Some(crash) = self.program.read_crash(&stderr) {
            stderr.truncate(stderr.floor_char_boundary(crash.starts_at));
        }
        let mut output = harness.stdout.text() + &stderr;
        if output.len() > SHOWN_OUTPUT {
            output.truncate(output.floor_char_boundary(SHOWN_OUTPUT));
            output.push_str("\n…");
        }
        output
    }
}

impl Answerer for Runner {
    fn ask(
        &mut self,
        questions: &[Question],
        receive: &mut dyn FnMut(Reply) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut running = match self.ready()? {
            Ok(running) => running,
            Err(fault) => {
                let _ = questions
                    .iter()
                    .try_for_each(|_| receive(Err(fault.clone())));
                return Ok(());
            }
        };
        let harness = &mut running.harness;
        harness.send(questions);
        let began = harness.watchdog.spent();
        let (mut last, mut on_faults) = (began, Duration::ZERO);
        for (index, question) in questions.iter().enumerate() {
            let fresh = harness.cases_answered == 0;
            let grace = if fresh {
                FIRST_CASE_GRACE
            } else {
                Duration::ZERO
            };
            let event = harness.next_event(question.limit + grace, &self.cancel)?;
            let out_of_memory = matches!(event, Event::Broke(FaultKind::MemoryLimit));
            if out_of_memory && !fresh && harness.watchdog.began_crowded() {
                // Never freeing memory is no fault: the limit is for one case.
                self.retire(running);
                return self.ask(&questions[index..], receive);
            }
            let mut alive = matches!(event, Event::Line(_));
            let mut reply = self.interpret(event, harness, question.limit);
            // Without `/proc`, reading the clock for every case would take longer than the cases.
            if cfg!(target_os = "linux") || reply.is_err() || index % 64 == 63 {
                let took = harness.watchdog.spent().saturating_sub(last);
                last += took;
                on_faults += if reply.is_err() { took } else { Duration::ZERO };
            }
            alive &= on_faults < FAULTS_LIMIT;
            if last > began + BATCH_LIMIT {
                let seconds = BATCH_LIMIT.as_secs();
                let message = format!("The cases up to this one took over {seconds} s together.");
                (alive, reply) = (false, Err(Fault::new(FaultKind::TimeLimit, message)));
            }
            harness.cases_answered += 1;
            let abandoned = receive(reply).is_break() && index + 1 < questions.len();
            if abandoned || !alive {
                self.retire(running);
                return Ok(());
            }
        }
        self.running = Some(running);
        Ok(())
    }

    fn time_repeated(&mut self, question: &Question, times: usize) -> Result<(Reply, Duration)> {
        let settled = |runner: &Self| {
            let running = runner.running.as_ref();
            let spent = running.map(|running| running.harness.watchdog.spent_when_settled());
            runner.spent_before + spent.unwrap_or_default()
        };
        self.running = self.ready()?.ok();
        let before = settled(self);
        let (mut last, mut answered) = (None, 0);
        self.ask(&vec![question.clone(); times], &mut |reply| {
            (last, answered) = (Some(reply), answered + 1);
            ControlFlow::Continue(())
        })?;
        let reply = last.context("a case got no reply")?;
        Ok((reply, settled(self).saturating_sub(before) / answered))
    }

    fn explain(&mut self, question: &Question) -> Result<Explained> {
        let mut running = self.spawn(Mode::Explain)?;
        let harness = &mut running.harness;
        let limit = question.limit + FIRST_CASE_GRACE;
        let hangs_at_start = self.start_fault.as_ref().is_some_and(Fault::is_limit);
        let start_limit = if hangs_at_start { limit } else { START_LIMIT };
        let mut event = harness.next_event(start_limit, &self.cancel)?;
        if matches!(&event, Event::Line(line) if line == READY) {
            harness.send(std::slice::from_ref(question));
            event = harness.next_event(limit, &self.cancel)?;
        }
        let stopped = matches!(event, Event::Broke(_));
        let bytes_printed = harness.stdout.total() + harness.stderr.total();
        let mut reply = self.interpret(event, harness, question.limit);
        if let Err(fault) = &mut reply
            && stopped
            && fault.is_limit()
            && let Some(place) = self.locate(harness)?.filter(|place| !place.is_empty())
        {
            fault.message = format!("{}\n{place}", fault.message);
        }
        harness.finish()?;
        Ok(Explained {
            reply,
            output: self.prints(harness),
            bytes_printed,
        })
    }

    fn spent(&self) -> Duration {
        let running = self.running.as_ref();
        let spent = running.map(|running| running.harness.watchdog.spent());
        self.spent_before + spent.unwrap_or_default()
    }
}

fn describe_exit(status: ExitStatus) -> String {
    match (status.code(), status.signal()) {
        (Some(code), _) => format!("The program exited with status {code} instead of returning."),
        (_, Some(libc::SIGSEGV | libc::SIGBUS)) => {
            "Segmentation fault: a bad pointer or index, or recursion without end.".to_owned()
        }
        (_, Some(libc::SIGFPE)) => "Arithmetic fault: most likely a division by zero.".to_owned(),
        (_, signal) => {
            let name = signal.and_then(signal_hook::low_level::signal_name);
            format!("The program was ended by {}.", name.unwrap_or("a signal"))
        }
    }
}
