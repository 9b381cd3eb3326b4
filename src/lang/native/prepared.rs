//! What is made once for a compiler: the flags that it takes, the host and the precompiled prelude.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::Setup;
use super::host::{self, HOST, LIBRARY, launch_sanitized};
use crate::lang::{Job, Tool, cache};
use crate::process::{Launch, run_tool, ulimit};

/// On some versions of macOS, a program with the address sanitizer never gets to `main`.
const PROBE_LIMIT: Duration = Duration::from_secs(3);

const PRELUDE: &str = "etude_prelude.h";
/// The file in the cache that holds the compiler's flags, one on each line.
const FLAGS_FILE: &str = "flags";

const FLAGS: [&str; 11] = [
    "-O1",
    // In clang's newer format, GNU `addr2line` misses the calls that were inlined.
    "-gdwarf-4",
    // Line tables only, which cost little.
    "-g1",
    "-fPIC",
    "-fvisibility=hidden",
    "-pipe",
    // As on LeetCode's processors.
    "-fsigned-char",
    // Recursion without end must overflow the stack, and leave frames to show.
    "-fno-optimize-sibling-calls",
    "-fasynchronous-unwind-tables",
    "-fno-delete-null-pointer-checks",
    "-fdiagnostics-color=never",
];

/// Each is used if the compiler knows it.
const OPTIONAL_FLAGS: [&str; 5] = [
    // An endless loop with no effect keeps its line.
    "-gstatement-frontiers",
    // Templates that have been inlined are then not also compiled by themselves.
    "-fwhole-program",
    "-fno-finite-loops",
    "-fmax-errors=3",
    "-ferror-limit=3",
];

/// Flags are tried on this. In C++23, clang 14 miscompiles the library's `if consteval`.
const FLAG_PROBE: &str = "#if __clang__ && __clang_major__ < 15 && __cplusplus > 202002L
#error
#endif
";

const UNDEFINED: &str = "-fsanitize=bounds,return,shift-exponent,signed-integer-overflow";
const ALL_SANITIZERS: &[&str] = &[
    UNDEFINED,
    "-fsanitize=address",
    "-fno-sanitize-recover=all",
    // It adds a third to the time that templates take to compile.
    "-fno-sanitize-address-use-after-scope",
];
/// These need no runtime library.
const TRAPS_ONLY: &[&str] = &[UNDEFINED, "-fsanitize-undefined-trap-on-error"];

/// The host has the libraries loaded already, and reading them is most of a link.
const LINK_FLAGS: &[&str] = if cfg!(target_os = "macos") {
    &["-shared", "-Wl,-undefined,dynamic_lookup"]
} else {
    // Parts of these two, such as `atexit`, exist only as static code.
    &["-shared", "-nodefaultlibs", "-lgcc", "-lc"]
};

const HOST_LINK_FLAGS: &[&str] = if cfg!(target_os = "macos") {
    &["-rdynamic"]
} else {
    // At a fixed address, since older sanitizers crash now and then on kernels that randomise more.
    &[
        "-rdynamic",
        "-no-pie",
        "-Wl,--no-as-needed",
        "-ldl",
        "-lm",
        "-pthread",
    ]
};

pub struct PreparedCompiler {
    tool: Tool,
    dir: PathBuf,
    flags: Vec<String>,
}

struct Preparer<'a> {
    setup: &'a Setup,
    tool: &'a Tool,
    job: &'a Job<'a>,
}

impl PreparedCompiler {
    pub fn find(setup: &Setup, job: &Job) -> Result<Self> {
        let tool = job.tools.tool(job.about)?;
        let preparer = Preparer {
            setup,
            tool: &tool,
            job,
        };
        let dir = preparer.best_cache_entry()?;
        let flags = fs::read_to_string(dir.join(FLAGS_FILE))?;
        let flags = flags.lines().map(str::to_owned).collect();
        Ok(Self { tool, dir, flags })
    }

    /// The compiler, with the prelude included. The learner's own flags come last, and so win.
    pub fn launch(&self, dir: &Path) -> Launch {
        without_flags(&self.tool, dir)
            .args(&self.flags)
            .arg("-include")
            .arg(self.dir.join(PRELUDE))
    }

    /// The prelude is precompiled for other flags, so a copy of its text is included.
    pub fn launch_for_debugger(&self, job: &Job) -> Result<Launch> {
        let launch = without_flags(&self.tool, job.dir).args(&self.flags);
        let prelude = job.copy_from(&self.dir, PRELUDE)?;
        Ok(launch
            .args(["-O0", "-g", "-I"])
            .arg(&self.dir)
            .arg("-include")
            .arg(prelude))
    }

    pub fn link_flags(&self) -> Vec<&'static str> {
        [&["-o", LIBRARY], LINK_FLAGS].concat()
    }

    pub fn copy_host(&self, job: &Job) -> Result<PathBuf> {
        job.copy_from(&self.dir, HOST)
    }

    /// Has the next `find` prepare the compiler again.
    pub fn invalidate(&self) {
        cache::invalidate(&self.dir);
    }
}

impl Preparer<'_> {
    /// The entry with the most sanitizers that work. That a sanitizer does not work is never
    /// remembered, since the cause may pass.
    fn best_cache_entry(&self) -> Result<PathBuf> {
        let (job, name) = (self.job, self.job.about.name);
        let sources = (host::SOURCES, FLAG_PROBE);
        let flags = (FLAGS, OPTIONAL_FLAGS, HOST_LINK_FLAGS);
        let key = |sanitizers| (self.tool, self.setup, sources, flags, sanitizers);
        let make = |sanitizers| job.cached(name, key(sanitizers), |dir| self.fill(dir, sanitizers));
        let all = (!ulimit::limits_address_space()).then_some(ALL_SANITIZERS);
        for sanitizers in all.into_iter().chain([TRAPS_ONLY]) {
            if let Some(dir) = job.find_cached(name, key(sanitizers)) {
                return Ok(dir);
            }
            if self.can_link_and_start(sanitizers)? {
                return make(sanitizers);
            }
        }
        make(&[])
    }

    fn can_link_and_start(&self, sanitizers: &[&str]) -> Result<bool> {
        let Job { tools, dir, .. } = self.job;
        self.job
            .write("probe.c", "int main(void) { return 0; }\n")?;
        let link = self
            .launch(dir)
            .args(["-x", self.setup.language, "probe.c", "-o", "probe"])
            .args(sanitizers)
            .args(HOST_LINK_FLAGS);
        if !tools.compile(&link)?.succeeded {
            return Ok(false);
        }
        // A sanitizer that cannot start dies of a signal, as a process that is killed does.
        let start = launch_sanitized(&self.job.output("probe"), dir, true);
        let starts = || run_tool(&start, PROBE_LIMIT, &tools.cancel).is_ok_and(|it| it.succeeded);
        let has_started = starts() || starts();
        tools.cancel.check().map(|()| has_started)
    }

    fn fill(&self, dir: &Path, sanitizers: &[&'static str]) -> Result<()> {
        let (setup, files) = (self.setup, &self.job.files);
        self.build_host(dir, sanitizers)?;

        files.write(&dir.join("probe.c"), FLAG_PROBE)?;
        let mut flags = Vec::new();
        for standard in setup.standards {
            if flags.is_empty() && self.accepts(dir, standard)? {
                flags.push(*standard);
            }
        }
        flags.extend(FLAGS.iter().chain(setup.flags));
        for flag in OPTIONAL_FLAGS {
            if self.accepts(dir, flag)? {
                flags.push(flag);
            }
        }
        flags.extend(sanitizers);
        flags.extend(own_flags(self.tool).iter().map(String::as_str));

        files.write(&dir.join(PRELUDE), &setup.prelude.concat())?;
        let precompile = without_flags(self.tool, dir)
            .args(&flags)
            .args(["-c", "-x", &format!("{}-header", setup.language)])
            .arg(dir.join(PRELUDE))
            .args(["-o", &format!("{PRELUDE}.gch")]);
        self.run(&precompile)?;
        files.write(&dir.join(FLAGS_FILE), &flags.join("\n"))
    }

    fn build_host(&self, dir: &Path, sanitizers: &[&str]) -> Result<()> {
        let files = &self.job.files;
        files.write_all(dir, &host::SOURCES)?;
        let includes = host::SOURCES.map(|(name, _)| format!("#include \"{name}\"\n"));
        files.write(&dir.join("host.c"), &includes.concat())?;
        // Apple's clang would otherwise take C++98.
        let compile = without_flags(self.tool, dir)
            .args(self.setup.standards.last())
            .args(own_flags(self.tool))
            .args(["-O2", "-w", "-D_GNU_SOURCE", "-fvisibility=hidden", "-fPIC"])
            .args(["-c", "-x", self.setup.language, "host.c"]);
        self.run(&compile)?;
        let link = self.launch(dir).args(["host.o", "-o", HOST]);
        self.run(&link.args(sanitizers).args(HOST_LINK_FLAGS))
    }

    fn accepts(&self, dir: &Path, flag: &str) -> Result<bool> {
        let args = [flag, "-fsyntax-only", "-x", self.setup.language, "probe.c"];
        let probe = self.launch(dir).args(args);
        let mut output = self.job.tools.compile(&probe)?;
        // The answer is cached, so a failure that does not name the flag gets a second try.
        if !output.succeeded && !output.text.contains(flag) {
            output = self.job.tools.compile(&probe)?;
        }
        Ok(output.succeeded && !output.text.contains(flag))
    }

    fn run(&self, launch: &Launch) -> Result<()> {
        self.job.tools.prepare(self.job.about, launch).map(drop)
    }

    fn launch(&self, dir: &Path) -> Launch {
        without_flags(self.tool, dir).args(own_flags(self.tool))
    }
}

/// The compiler with no flags, which may be several words, as in `xcrun clang` or `zig cc`.
fn without_flags(tool: &Tool, dir: &Path) -> Launch {
    let words = &tool.args[..tool.args.len() - own_flags(tool).len()];
    // The compiler may be a link to ccache, which would not be allowed to write to its folder.
    Launch::new(&tool.program, dir)
        .args(words)
        .env("CCACHE_DISABLE", "1")
}

fn own_flags(tool: &Tool) -> &[String] {
    let words = tool.args.iter().take_while(|arg| !arg.starts_with('-'));
    &tool.args[words.count()..]
}
