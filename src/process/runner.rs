//! Keeps a harness running for the judge. What the code does becomes a reply; a fault of the
//! machine leads to another try, and then to an error.

use std::ops::ControlFlow;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::Result;

use super::harness::{Harness, HarnessEvent};
use super::machine_fault::MachineFault;
use super::protocol::{READY, STARTED, parse_reply};
use super::ulimit::{self, Symptom};
use super::watchdog::MEMORY_LIMIT;
use super::{
    Answerer, Cancel, Cost, Explained, Fault, FaultKind, Mode, Program, Question, Reply, Slip,
    SpareHarness, unfold_table,
};

/// The CPU time of a case this short may be mostly decoding, so it cannot stand for that of the calls.
const SHORT_CASE: Duration = Duration::from_millis(20);
const TRIES_IF_INTERRUPTED: u32 = 6;
/// How long a runtime may take to say `started`.
const START_LIMIT: Duration = Duration::from_secs(10);
/// How long the top level of the learner's file may then take.
const LOAD_LIMIT: Duration = Duration::from_secs(2);
/// A first case also loads classes and modules.
const FIRST_CASE_GRACE: Duration = Duration::from_millis(100);
/// How long an interrupted harness has to say where the code was.
const LOCATE_LIMIT: Duration = Duration::from_millis(300);
/// Code that only just makes the limit on every case would otherwise run for minutes.
const BATCH_LIMIT: Duration = Duration::from_secs(30);
/// An overflow that the harness survives is slow. Once faults have taken this long, the process is
/// ended as if it had crashed, and the judge decides whether to go on.
const FAULTS_LIMIT: Duration = Duration::from_millis(200);
const SHOWN_OUTPUT: usize = 4 << 10;
/// This many faults of the machine in a row are an error.
const MOST_MACHINE_FAULTS: u32 = 3;
/// These come from a person, from a lack of memory in the whole system, or from `ulimit -t`.
const OUTSIDE_SIGNALS: [i32; 5] = [
    libc::SIGKILL,
    libc::SIGTERM,
    libc::SIGINT,
    libc::SIGHUP,
    libc::SIGXCPU,
];

pub struct Runner {
    /// They are declared first, so that they are killed before the program's files are removed.
    harness: Option<Harness>,
    confirmer: Option<Harness>,
    program: Box<dyn Program>,
    /// It keeps the folder of a harness that was started ahead.
    _spare: Option<SpareHarness>,
    cancel: Cancel,
    /// Code that fails before its first case would fail the same way at every restart.
    load_fault: Option<Fault>,
    /// The time used by harnesses that have ended.
    spent_before: Duration,
    /// How many there have been since the last reply.
    machine_faults: u32,
    mode: Mode,
    /// Those of the replies to the latest questions.
    costs: Vec<Option<Cost>>,
}

impl Runner {
    pub fn new(program: Box<dyn Program>, cancel: &Cancel) -> Self {
        Self {
            harness: None,
            confirmer: None,
            program,
            _spare: None,
            cancel: cancel.clone(),
            load_fault: None,
            spent_before: Duration::ZERO,
            machine_faults: 0,
            mode: Mode::Quiet,
            costs: Vec::new(),
        }
    }

    /// Starts the process ahead of the first case, without waiting for it.
    pub fn start(&mut self) -> Result<()> {
        self.harness = Some(self.take_harness()?);
        Ok(())
    }

    /// Takes over a harness that is waiting, if it suits this program.
    pub fn adopt(&mut self, mut spare: SpareHarness) {
        self.harness = spare.take_for(&*self.program);
        self._spare = Some(spare);
    }

    /// Starts a harness that any other code in this language can adopt.
    pub fn into_spare(self) -> Result<Option<SpareHarness>> {
        SpareHarness::start(self.program)
    }

    /// Runs one case in a process of its own, in a mode that the program must have.
    pub fn ask_afresh(&mut self, mode: Mode, question: &Question) -> Result<Explained> {
        let started = self.confirmer.take_if(|_| mode == Mode::Confirm);
        let mut harness = started.map_or_else(|| self.spawn(mode), Ok)?;
        if !self.has_started(&mut harness)? {
            return self.ask_afresh(mode, question);
        }
        let limit = question.limit + FIRST_CASE_GRACE;
        let hangs_at_load = self.load_fault.as_ref().is_some_and(Fault::is_limit);
        let load_limit = if hangs_at_load { limit } else { LOAD_LIMIT };
        let mut event = harness.next_event(load_limit, &self.cancel)?;
        if event.is_line(READY) {
            harness.send(std::slice::from_ref(question));
            event = harness.next_event(limit, &self.cancel)?;
        }
        let is_running = matches!(event, HarnessEvent::OverLimit(_));
        let bytes_printed = harness.stdout.total() + harness.stderr.total();
        let Some(mut reply) = self.interpret(event, &mut harness, question.limit)? else {
            return self.ask_afresh(mode, question);
        };
        if let Err(fault) = &mut reply
            && is_running
            && mode == Mode::Explain
            && fault.is_limit()
            && let Some(place) = self.locate(&mut harness)?.filter(|place| !place.is_empty())
        {
            fault.message = format!("{}\n{place}", fault.message);
        }
        harness.finish()?;
        Ok(Explained {
            reply: reply.and_then(|answer| unfold_table(answer, &question.args)),
            output: self.prints(&harness),
            bytes_printed,
        })
    }

    fn take_harness(&mut self) -> Result<Harness> {
        let harness = self.harness.take();
        harness.map_or_else(|| self.spawn(self.mode), Ok)
    }

    fn spawn(&self, mode: Mode) -> Result<Harness> {
        Harness::spawn(&self.program.launch(mode), mode).or_else(|error| {
            self.program.check_files()?;
            Err(ulimit::add_advice(error))
        })
    }

    /// The process, once it is ready for cases.
    fn ready(&mut self) -> Result<Result<Harness, Fault>> {
        if let Some(fault) = &self.load_fault {
            return Ok(Err(fault.clone()));
        }
        loop {
            let mut harness = self.take_harness()?;
            if std::mem::replace(&mut harness.is_ready, true) {
                return Ok(Ok(harness));
            }
            if !self.has_started(&mut harness)? {
                continue;
            }
            let event = harness.next_event(LOAD_LIMIT, &self.cancel)?;
            if event.is_line(READY) {
                return Ok(Ok(harness));
            }
            if let Some(reply) = self.interpret(event, &mut harness, LOAD_LIMIT)? {
                let unasked = Fault::new(FaultKind::Error, "It answered before it was asked.");
                self.stop(harness);
                let fault = self.load_fault.insert(reply.err().unwrap_or(unasked));
                return Ok(Err(fault.clone()));
            }
        }
    }

    /// Until a harness says `started` it has run none of the learner's code, so a failure up to
    /// then is the machine's.
    fn has_started(&mut self, harness: &mut Harness) -> Result<bool> {
        let how = match harness.next_event(START_LIMIT, &self.cancel)? {
            event if event.is_line(STARTED) => return Ok(true),
            HarnessEvent::Exited(status) => status.to_string(),
            _ => "it did not respond".to_owned(),
        };
        self.count_machine_fault(&format!("the harness could not start ({how})"), harness)?;
        Ok(false)
    }

    /// `Ok` means that it is worth another try.
    fn count_machine_fault(&mut self, what: &str, harness: &Harness) -> Result<()> {
        self.program.check_files()?;
        self.machine_faults += 1;
        if self.machine_faults < MOST_MACHINE_FAULTS {
            return Ok(());
        }
        let output = harness.stdout.text() + &harness.stderr.text();
        Err(ulimit::add_advice(MachineFault::new(what, &output).into()))
    }

    fn exchange(
        &mut self,
        questions: &[Question],
        receive: &mut dyn FnMut(Reply) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut harness = match self.ready()? {
            Ok(harness) => harness,
            Err(fault) => {
                let _ = questions
                    .iter()
                    .try_for_each(|_| receive(Err(fault.clone())));
                return Ok(());
            }
        };
        harness.send(questions);
        let began = harness.watchdog.spent();
        let (mut last, mut on_faults) = (began, Duration::ZERO);
        for (index, question) in questions.iter().enumerate() {
            let is_first = harness.cases_answered == 0;
            let grace = FIRST_CASE_GRACE * u32::from(is_first);
            let event = harness.next_event(question.limit + grace, &self.cancel)?;
            let mut alive = matches!(event, HarnessEvent::Line(_));
            // Never freeing memory is no fault, since the limit is for one case.
            let inherited_memory = matches!(event, HarnessEvent::OverLimit(FaultKind::MemoryLimit))
                && !is_first
                && harness.watchdog.began_with_much_memory();
            let reply = self.interpret(event, &mut harness, question.limit)?;
            let Some(mut reply) = reply.filter(|_| !inherited_memory) else {
                self.stop(harness);
                return self.exchange(&questions[index..], receive);
            };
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
            self.costs.push(harness.cost);
            let reply = reply.and_then(|answer| unfold_table(answer, &question.args));
            let abandoned = receive(reply).is_break() && index + 1 < questions.len();
            if abandoned || !alive {
                self.stop(harness);
                return Ok(());
            }
        }
        self.harness = Some(harness);
        Ok(())
    }

    fn stop(&mut self, harness: Harness) {
        self.spent_before += harness.watchdog.spent();
    }

    /// `None` means that the machine ended the harness, and that the case should be asked again.
    fn interpret(
        &mut self,
        event: HarnessEvent,
        harness: &mut Harness,
        limit: Duration,
    ) -> Result<Option<Reply>> {
        let reply = match event {
            HarnessEvent::Line(line) => {
                let reply = parse_reply(&line, self.program.missing_function());
                if let Err(fault) = &reply {
                    rule_out_low_limits(fault, false)?;
                }
                reply
            }
            HarnessEvent::LineTooLong => Err(Fault::too_long()),
            HarnessEvent::OverLimit(kind) => Err(self.limit_fault(kind, harness, limit)),
            HarnessEvent::Exited(status) => {
                let stderr = harness.stderr.text();
                let was_killed = OUTSIDE_SIGNALS.map(Some).contains(&status.signal());
                if was_killed || self.program.runtime_failed(status, &stderr) {
                    let what = format!("the harness was ended ({status})");
                    return self.count_machine_fault(&what, harness).map(|()| None);
                }
                if let Some(crash) = self.program.read_crash(&stderr) {
                    rule_out_low_limits(&crash.fault, harness.uses_main_stack)?;
                    Err(crash.fault)
                } else {
                    let fault = describe_exit(status);
                    ulimit::rule_out(Symptom::SilentDeath, &fault.message)?;
                    Err(fault)
                }
            }
        };
        // Once is enough: if the files were there at the first fault, the code is wrong anyway.
        if reply.is_err() && !std::mem::replace(&mut harness.has_had_fault, true) {
            self.program.check_files()?;
        }
        self.machine_faults = 0;
        Ok(Some(reply))
    }

    fn limit_fault(&self, kind: FaultKind, harness: &Harness, limit: Duration) -> Fault {
        let stderr = harness.stderr.text();
        if self.program.is_crashing(&stderr)
            && let Some(crash) = self.program.read_crash(&stderr)
        {
            return crash.fault;
        }
        let (mib, seconds) = (MEMORY_LIMIT >> 20, limit.as_secs_f64());
        let message = match kind {
            FaultKind::MemoryLimit => format!("Its memory kept growing; the limit is {mib} MiB."),
            _ => format!("It gave no answer within {seconds:.1} s."),
        };
        Fault::new(kind, message)
    }

    /// Where the code was when it exceeded a limit, if its harness can tell.
    fn locate(&self, harness: &mut Harness) -> Result<Option<String>> {
        harness.interrupt();
        let fault = match harness.next_event(LOCATE_LIMIT, &self.cancel)? {
            HarnessEvent::Line(line) => parse_reply(&line, "").err(),
            _ => {
                let crash = self.program.read_crash(&harness.stderr.text());
                crash.map(|crash| crash.fault)
            }
        };
        Ok(fault.map(|fault| fault.message))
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

    /// The reply, the time of the calls by the harness's clock, and the CPU time of the whole case.
    fn time_once(&mut self, question: &Question) -> Result<(Reply, Duration, Duration)> {
        let spent_exactly = |runner: &Self| {
            let harness = runner.harness.as_ref();
            let spent = harness.map(|harness| harness.watchdog.spent_exactly());
            runner.spent_before + spent.unwrap_or_default()
        };
        self.harness = self.ready()?.ok();
        let before = spent_exactly(self);
        let reply = self.ask_one(question)?;
        let whole = spent_exactly(self).saturating_sub(before);
        let own = self.costs.pop().flatten().map_or(whole, |cost| cost.time);
        Ok((reply, own, whole))
    }
}

impl Answerer for Runner {
    fn ask(
        &mut self,
        questions: &[Question],
        receive: &mut dyn FnMut(Reply) -> ControlFlow<()>,
    ) -> Result<()> {
        self.costs.clear();
        self.exchange(questions, receive)
    }

    fn time(&mut self, question: &Question) -> Result<(Reply, Duration)> {
        let mut tries = 0;
        loop {
            let (reply, own, whole) = self.time_once(question)?;
            // The harness's clock also runs while a busy machine keeps the code waiting. `ps` is too
            // coarse to correct a short time.
            let can_correct = cfg!(target_os = "linux") || whole > Duration::from_millis(50);
            if own <= whole || !can_correct {
                return Ok((reply, own));
            }
            tries += 1;
            if whole > SHORT_CASE || tries == TRIES_IF_INTERRUPTED {
                return Ok((reply, whole));
            }
            // Otherwise the time slice tends to end at the same point of each try.
            std::thread::sleep(Duration::from_micros(700) * tries);
        }
    }

    fn ask_in(&mut self, mode: Mode, questions: &[Question]) -> Result<Vec<(Reply, Cost)>> {
        let usual = (self.harness.take(), self.load_fault.take());
        let mut replies = Vec::new();
        self.mode = mode;
        let asked = self.ask(questions, &mut |reply| {
            let has_failed = reply.is_err();
            replies.push(reply);
            match has_failed {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        self.mode = Mode::Quiet;
        (self.harness, self.load_fault) = usual;
        asked?;
        self.costs.resize(replies.len(), None);
        let costs = self.costs.drain(..).map(Option::unwrap_or_default);
        Ok(replies.into_iter().zip(costs).collect())
    }

    fn explain(&mut self, question: &Question) -> Result<Explained> {
        self.ask_afresh(Mode::Explain, question)
    }

    fn confirm(&mut self, question: &Question) -> Result<Explained> {
        self.ask_afresh(Mode::Confirm, question)
    }

    fn prepare_to_confirm(&mut self) -> Result<()> {
        if self.confirmer.is_none() {
            self.confirmer = Some(self.spawn(Mode::Confirm)?);
        }
        Ok(())
    }

    fn slips(&mut self, question: &Question, fault: Option<FaultKind>) -> Result<Vec<Slip>> {
        let mode = match fault.is_some_and(FaultKind::is_endless) {
            true => Mode::SlipsOfEndless,
            false => Mode::Slips,
        };
        let mut slips = self.program.slips().to_vec();
        // Where the search itself fails, the verdict is complete without it.
        if self.load_fault.is_none()
            && self.program.finds_slips(mode)
            && let Ok(found) = self.ask_afresh(mode, question)?.reply
        {
            slips.extend(Slip::parse_all(&found.value()));
        }
        slips.retain(|slip| fault.is_some() || !slip.ends_in_a_fault);
        Ok(slips)
    }

    fn spent(&self) -> Duration {
        let harness = self.harness.as_ref();
        let spent = harness.map(|harness| harness.watchdog.spent());
        self.spent_before + spent.unwrap_or_default()
    }
}

/// `ulimit -s` has no say in an overflow that a runtime finds by its own count or on its own stack.
fn rule_out_low_limits(fault: &Fault, on_main_stack: bool) -> Result<()> {
    let symptom = match fault.kind {
        FaultKind::Invalid | FaultKind::TimeLimit => return Ok(()),
        FaultKind::MemoryLimit => Symptom::FailedAllocation,
        FaultKind::StackOverflow if on_main_stack => Symptom::MainStackOverflow,
        FaultKind::StackOverflow | FaultKind::Error | FaultKind::Rejected => Symptom::Reported,
    };
    ulimit::rule_out(symptom, &fault.message)
}

fn describe_exit(status: ExitStatus) -> Fault {
    let message = match (status.code(), status.signal()) {
        (Some(code), _) => format!("The program exited with status {code} instead of returning."),
        // The languages with pointers report their own, so this is nearly always the stack.
        (_, Some(libc::SIGSEGV | libc::SIGBUS)) => {
            let message = "Segmentation fault: a bad pointer or index, or recursion without end.";
            return Fault::new(FaultKind::StackOverflow, message);
        }
        (_, Some(libc::SIGFPE)) => return Fault::arithmetic(""),
        (_, signal) => {
            let name = signal.and_then(signal_hook::low_level::signal_name);
            format!("The program was ended by {}.", name.unwrap_or("a signal"))
        }
    };
    Fault::new(FaultKind::Error, message)
}
