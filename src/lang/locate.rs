//! Turns the addresses at which compiled code died into the learner's own lines.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;

use super::{Job, Toolchains};
use crate::process::Launch;

const LOAD_ADDRESS: u64 = 1 << 32;
const FRAMES_SHOWN: usize = 6;
const OUTSIDE_THE_CODE: &str =
    "\nThis happened while its answer was read: check the pointers and sizes that it returns.";

pub struct Locator {
    dir: PathBuf,
    binary: &'static str,
    /// The name that the compiler knew the file by.
    file: String,
    /// The name of the file that reads the answer through pointers, if the language has those.
    glue: Option<&'static str>,
    path: String,
    source: String,
    tools: Toolchains,
    /// The trace for each list of offsets so far, since a crash report is read twice.
    traces: RefCell<HashMap<String, String>>,
}

impl Locator {
    /// `binary` is in the job's folder, and has line tables.
    pub fn new(job: &Job, binary: &'static str, file: &str, glue: Option<&'static str>) -> Self {
        Self {
            dir: job.dir.to_owned(),
            binary,
            file: file.to_owned(),
            glue,
            path: job.path.display().to_string(),
            source: job.source.to_owned(),
            tools: job.tools.clone(),
            traces: RefCell::default(),
        }
    }

    /// The learner's innermost frames, each once and after a line break. It may find none.
    pub fn trace(&self, offsets: &str) -> String {
        if offsets.is_empty() {
            return String::new();
        }
        let mut traces = self.traces.borrow_mut();
        let trace = traces.entry(offsets.to_owned());
        trace.or_insert_with(|| self.frames(offsets)).clone()
    }

    fn frames(&self, offsets: &str) -> String {
        let listing = self.symbolize(offsets).unwrap_or_default();
        let prefix = format!("{}:", self.file);
        let mut numbers: Vec<usize> = Vec::new();
        for (at, _) in listing.match_indices(&prefix) {
            let mut digits = listing[at + prefix.len()..].split(|c: char| !c.is_ascii_digit());
            let number = digits.next().and_then(|digits| digits.parse().ok());
            numbers.extend(number.filter(|number| !numbers.contains(number)));
        }
        if numbers.is_empty() && self.glue.is_some_and(|glue| listing.contains(glue)) {
            return OUTSIDE_THE_CODE.to_owned();
        }
        let frame = |number: &usize| {
            let line = self.source.lines().nth(number.checked_sub(1)?)?.trim();
            Some(format!("\n  at {}:{number}\n    {line}", self.path))
        };
        numbers
            .iter()
            .filter_map(frame)
            .take(FRAMES_SHOWN)
            .collect()
    }

    /// Text that has `FILE:LINE` for each frame, inlined ones included.
    fn symbolize(&self, offsets: &str) -> Option<String> {
        let offsets = Vec::from_iter(offsets.split(' ').map(str::to_owned));
        // `atos` takes addresses, and the one at which the file was loaded. Any will do for that.
        let as_loaded = |offset: &String| {
            let offset = u64::from_str_radix(offset.trim_start_matches("0x"), 16);
            format!("{:#x}", LOAD_ADDRESS + offset.unwrap_or_default())
        };
        let loaded = ["-l".to_owned(), format!("{LOAD_ADDRESS:#x}")].into_iter();
        let loaded = Vec::from_iter(loaded.chain(offsets.iter().map(as_loaded)));
        let symbolizers = [
            ("addr2line", "-e", &offsets),
            ("llvm-addr2line", "-e", &offsets),
            ("atos", "-o", &loaded),
        ];
        symbolizers.into_iter().find_map(|(name, flag, places)| {
            let launch =
                Launch::new(which::which(name).ok()?, &self.dir).args(["-i", flag, self.binary]);
            let output = self.tools.compile(&launch.args(places)).ok()?;
            output.succeeded.then_some(output.text)
        })
    }
}
