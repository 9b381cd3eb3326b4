//! What is made once for a compiler: the flags that it takes, the host and the precompiled prelude.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Dialect, Setup};
use crate::lang::files::{write, write_all};
use crate::lang::{About, Tool, Toolchains};
use crate::process::Launch;

pub const LIBRARY: &str = "solution.so";

const HOST: [(&str, &str); 8] = [
    ("etude_host.h", include_str!("host/etude_host.h")),
    ("parts.h", include_str!("host/parts.h")),
    ("main.c", include_str!("host/main.c")),
    ("crash.c", include_str!("host/crash.c")),
    ("library.c", include_str!("host/library.c")),
    ("nodes.c", include_str!("host/nodes.c")),
    ("read.c", include_str!("host/read.c")),
    ("write.c", include_str!("host/write.c")),
];

const FLAGS: [&str; 10] = [
    "-O1",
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
const PROBE: &str = "#if __clang__ && __clang_major__ < 15 && __cplusplus > 202002L
#error
#endif
";

const UNDEFINED: &str = "-fsanitize=bounds,return,shift-exponent,signed-integer-overflow";

/// The first that works on this machine is used, or else none. The second needs no runtime.
const SANITIZERS: [&[&str]; 2] = [
    &[
        UNDEFINED,
        "-fsanitize=address",
        "-fno-sanitize-recover=all",
        // It adds a third to the time that templates take to compile.
        "-fno-sanitize-address-use-after-scope",
    ],
    &[UNDEFINED, "-fsanitize-undefined-trap-on-error"],
];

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

pub struct Kit {
    tool: Tool,
    dir: PathBuf,
    flags: Vec<String>,
}

struct Maker<'a> {
    about: &'a About,
    setup: &'a Setup,
    tool: &'a Tool,
    tools: &'a Toolchains,
    dir: &'a Path,
}

impl Kit {
    pub fn find(dialect: &dyn Dialect, tools: &Toolchains) -> Result<Self> {
        let (about, setup) = (dialect.about(), dialect.setup());
        let tool = tools.tool(about)?;
        let key = (
            &tool,
            setup,
            HOST,
            PROBE,
            FLAGS,
            OPTIONAL_FLAGS,
            SANITIZERS,
            HOST_LINK_FLAGS,
        );
        let dir = tools.cached(about.name, key, |dir| {
            let maker = Maker {
                about,
                setup,
                tool: &tool,
                tools,
                dir,
            };
            maker.make()
        })?;
        let flags = fs::read_to_string(dir.join("flags"))
            .context("the cache was removed while it was in use; try again")?;
        let flags = flags.lines().map(str::to_owned).collect();
        Ok(Self { tool, dir, flags })
    }

    /// The compiler, with the prelude in force. The learner's own flags come last, and so win.
    pub fn compiler(&self, dir: &Path) -> Launch {
        bare(&self.tool, dir)
            .args(&self.flags)
            .arg("-include")
            .arg(self.dir.join("etude_prelude.h"))
    }

    pub fn link_flags(&self) -> Vec<&'static str> {
        [&["-o", LIBRARY], LINK_FLAGS].concat()
    }

    pub fn host(&self) -> PathBuf {
        self.dir.join("host")
    }

    pub fn is_whole(&self) -> bool {
        let parts = ["flags", "host", "etude_prelude.h"];
        parts.iter().all(|part| self.dir.join(part).exists())
    }

    /// Leaves it incomplete, so that it is made again.
    pub fn discard(&self) {
        let _ = fs::remove_file(self.dir.join("flags"));
    }
}

impl Maker<'_> {
    fn make(&self) -> Result<()> {
        write_all(self.dir, &HOST)?;
        let parts = HOST.map(|(name, _)| format!("#include \"{name}\"\n"));
        write(&self.dir.join("host.c"), &parts.concat())?;
        write(&self.dir.join("probe.c"), PROBE)?;

        let mut standards = self.setup.standards.iter().copied();
        let mut flags = Vec::from_iter(standards.find(|flag| self.knows(flag)));
        flags.extend(FLAGS.iter().chain(self.setup.flags));
        flags.extend(OPTIONAL_FLAGS.iter().filter(|flag| self.knows(flag)));
        flags.extend(self.make_host()?);
        flags.extend(own_flags(self.tool).iter().map(String::as_str));

        let prelude = self.setup.prelude.concat();
        write(&self.dir.join("etude_prelude.h"), &prelude)?;
        let language = format!("{}-header", self.setup.language);
        let precompile = bare(self.tool, self.dir)
            .args(&flags)
            .args(["-c", "-x", &language])
            .arg(self.dir.join("etude_prelude.h"))
            .args(["-o", "etude_prelude.h.gch"]);
        self.tools.prepare(self.about, &precompile)?;
        write(&self.dir.join("flags"), &flags.join("\n"))
    }

    /// Returns the sanitizer flags that it could be linked and started with.
    fn make_host(&self) -> Result<&'static [&'static str]> {
        let compile = self
            .launch()
            .args(["-O2", "-w", "-D_GNU_SOURCE", "-fvisibility=hidden", "-fPIC"])
            .args(["-c", "-x", self.setup.language, "host.c"]);
        self.tools.prepare(self.about, &compile)?;
        let attempt = |sanitizers: &[&str]| {
            let link = self.launch().args(["host.o", "-o", "host"]);
            let link = link.args(sanitizers).args(HOST_LINK_FLAGS);
            self.tools.prepare(self.about, &link)?;
            let start = super::crash::host_launch(&self.dir.join("host"), self.dir);
            self.tools.prepare(self.about, &start)
        };
        for sanitizers in SANITIZERS {
            if attempt(sanitizers).is_ok() {
                return Ok(sanitizers);
            }
        }
        attempt(&[]).map(|_| &[][..])
    }

    fn knows(&self, flag: &str) -> bool {
        let probe =
            self.launch()
                .args([flag, "-fsyntax-only", "-x", self.setup.language, "probe.c"]);
        let complaints = self.tools.prepare(self.about, &probe);
        complaints.is_ok_and(|complaints| !complaints.contains(flag))
    }

    fn launch(&self) -> Launch {
        bare(self.tool, self.dir).args(own_flags(self.tool))
    }
}

/// The compiler with no flags, which may be several words, as in `xcrun clang` or `zig cc`.
fn bare(tool: &Tool, dir: &Path) -> Launch {
    let words = &tool.args[..tool.args.len() - own_flags(tool).len()];
    // Where the compiler is a link to ccache, that may not write to its own folder.
    Launch::new(&tool.program, dir)
        .args(words)
        .env("CCACHE_DISABLE", "1")
}

fn own_flags(tool: &Tool) -> &[String] {
    let words = tool.args.iter().take_while(|arg| !arg.starts_with('-'));
    &tool.args[words.count()..]
}
