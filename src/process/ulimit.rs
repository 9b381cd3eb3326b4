//! The resource limits that etude inherits. One that is too low can make right code fail.

use std::sync::Arc;

use anyhow::{Error, Result, anyhow};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

const MIB: u64 = 1 << 20;
/// These two stop a child that has outlived etude. The watchdog enforces the real limits.
const CPU_SECONDS: u64 = 180;
const FILE_BYTES: u64 = 512 * MIB;

/// How a failure shows itself, which tells which limits could be behind it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symptom {
    /// A compile error, an exception, or a crash that the harness reported.
    Reported,
    FailedAllocation,
    /// An overflow of the stack that the system gave the process.
    MainStackOverflow,
    /// The process died and left no report.
    SilentDeath,
}

/// A hard limit under `least` can cause the `symptoms` in right code.
struct Need {
    resource: Resource,
    least: u64,
    symptoms: &'static [Symptom],
}

const NEEDS: [Need; 9] = {
    use Symptom::{FailedAllocation, MainStackOverflow, Reported, SilentDeath};
    const ANY: &[Symptom] = &[Reported, FailedAllocation, MainStackOverflow, SilentDeath];
    const fn need(resource: Resource, least: u64, symptoms: &'static [Symptom]) -> Need {
        Need {
            resource,
            least,
            symptoms,
        }
    }
    [
        // The memory and the stack that a case may use, and some more for the runtime.
        need(Resource::As, 900 * MIB, ANY),
        need(Resource::Data, 900 * MIB, ANY),
        // Go, Java and Node.js reserve far more than they use.
        need(Resource::As, 4096 * MIB, &[FailedAllocation, SilentDeath]),
        // Any such limit may keep a runtime from starting, so it is always worth a mention.
        need(Resource::As, u64::MAX, &[]),
        // Just under the most that macOS allows.
        need(Resource::Stack, 62 * MIB, &[MainStackOverflow, SilentDeath]),
        need(Resource::Nofile, 64, ANY),
        need(Resource::Nproc, 256, ANY),
        need(Resource::Fsize, FILE_BYTES, &[SilentDeath]),
        need(Resource::Cpu, CPU_SECONDS, &[SilentDeath]),
    ]
};

impl Need {
    fn is_unmet(&self) -> bool {
        let hard = getrlimit(self.resource).maximum;
        hard.is_some_and(|hard| hard < self.least)
    }

    /// With the limit in the unit that bash's `ulimit` uses.
    fn describe(&self) -> String {
        let (flag, what, unit) = match self.resource {
            Resource::As => ('v', "address space", 1024),
            Resource::Data => ('d', "memory", 1024),
            Resource::Stack => ('s', "the stack", 1024),
            Resource::Fsize => ('f', "the size of files", 1024),
            Resource::Nofile => ('n', "open files", 1),
            Resource::Nproc => ('u', "processes", 1),
            _ => ('t', "CPU time", 1),
        };
        let value = getrlimit(self.resource).maximum.unwrap_or(u64::MAX) / unit;
        format!("`ulimit -{flag} {value}` limits {what}")
    }
}

/// Fails if a low limit, and not the code, could be the cause of a failure with this message.
pub fn rule_out(symptom: Symptom, message: &str) -> Result<()> {
    match advice(|need| need.symptoms.contains(&symptom)) {
        None => Ok(()),
        Some(advice) => Err(anyhow!(
            "no verdict, since the code may be right. {advice}\n{message}"
        )),
    }
}

/// Adds the limits that may be behind this error, if there are any.
pub fn add_advice(error: Error) -> Error {
    match advice(|_| true) {
        None => error,
        Some(advice) => anyhow!("{error:#}\n{advice}"),
    }
}

/// Whether any limit is low enough that it might make a tool fail.
pub fn any_is_low() -> bool {
    NEEDS.iter().any(Need::is_unmet)
}

/// The address sanitizer reserves terabytes, so it cannot start under any such limit.
pub fn limits_address_space() -> bool {
    let limited = |resource| getrlimit(resource).maximum.is_some();
    limited(Resource::As) || limited(Resource::Data)
}

/// Makes a write past `ulimit -f` fail with an error, where by default a signal would end etude.
pub fn catch_file_size_signal() -> Result<()> {
    signal_hook::flag::register(libc::SIGXFSZ, Arc::default())?;
    Ok(())
}

/// Sets each soft limit to what a child needs, as far as the hard limit allows. It runs between
/// fork and exec, so it must not allocate.
pub(super) fn set_for_child(stack_bytes: Option<u64>) {
    let at_least = |resource, least: u64| {
        let soft = getrlimit(resource).current;
        soft.map(|soft| soft.max(least))
    };
    let stack = stack_bytes.or_else(|| at_least(Resource::Stack, 8 * MIB));
    let limits = [
        (Resource::Core, Some(0)),
        (Resource::Cpu, Some(CPU_SECONDS)),
        (Resource::Fsize, Some(FILE_BYTES)),
        (Resource::Stack, stack),
        (Resource::As, None),
        (Resource::Data, None),
        (Resource::Nofile, at_least(Resource::Nofile, 256)),
        (Resource::Nproc, at_least(Resource::Nproc, 4096)),
    ];
    for (resource, wanted) in limits {
        let maximum = getrlimit(resource).maximum;
        let current = wanted.into_iter().chain(maximum).min();
        let _ = setrlimit(resource, Rlimit { current, maximum });
    }
}

fn advice(is_relevant: impl Fn(&Need) -> bool) -> Option<String> {
    let unmet = NEEDS
        .iter()
        .filter(|need| is_relevant(need) && need.is_unmet());
    let mut limits: Vec<String> = unmet.map(Need::describe).collect();
    limits.sort();
    limits.dedup();
    (!limits.is_empty()).then(|| {
        let limits = limits.join(", and ");
        format!("The cause may be that {limits}; run etude from a shell with a higher limit.")
    })
}
