//! Finds the JDK, and keeps etude's own classes and an archive that makes the JVM start quickly.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Java;
use crate::lang::files::TrackedFiles;
use crate::lang::{Job, Language, Tool, Toolchains};
use crate::process::{Launch, MachineFault};

macro_rules! sources {
    ($($name:literal)*) => {
        [$((concat!($name, ".java"), include_str!(concat!("runtime/", $name, ".java")))),*]
    };
}

const RUNTIME: [(&str, &str); 16] = sources!(
    "BoundType" "Call" "Channel" "Compiler" "Cost" "Decoder" "Encoder" "Fault" "Harness" "Json"
    "LimitedOutput" "NodeClass" "Slips" "Solution" "Trace" "WarmUp"
);

/// The JVM gets only relative paths, since it would split an absolute one at any colon.
pub const JAR: &str = "etude.jar";
const ARCHIVE: &str = "etude.jsa";

const JVM_FLAGS: [&str; 13] = [
    // Flags come and go between versions.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:ArchiveRelocationMode=0",
    "-XX:+UseSerialGC",
    // The optimising compiler's own time would count against the code, and make it erratic.
    "-XX:TieredStopAtLevel=1",
    // With reserved pages, a stack overflow takes hundreds of MiB and looks like a leak.
    "-XX:StackReservedPages=0",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
    "-Djava.io.tmpdir=.",
    // Reflection would otherwise generate classes, which costs more than it saves here.
    "-Djdk.reflect.useNativeAccessorOnly=true",
    "-Dsun.reflect.inflationThreshold=2147483647",
    // Leaves SIGQUIT to end the process.
    "-Xrs",
];

#[derive(Debug, Clone, Hash)]
pub struct Jdk {
    java: Tool,
    /// The learner's own flags.
    pub compiler_flags: Vec<String>,
    /// The JDK's `release` file, which changes in an upgrade even if the launcher does not.
    release: String,
}

/// A JDK whose cache is filled.
pub struct Runtime {
    pub jdk: Jdk,
    pub cache: PathBuf,
}

impl Jdk {
    /// The configured command is `javac` with the compiler's flags, or `java` with the JVM's.
    pub fn find(tools: &Toolchains) -> Result<Self> {
        let tool = tools.tool(Java.about())?;
        let name = tool.program.file_name().unwrap_or_default();
        let is_javac = name.to_string_lossy().starts_with("javac");
        let home = home(&tool, is_javac)?;
        let (java, javac) = (home.join("bin/java"), home.join("bin/javac"));
        ensure!(
            java.is_file() && javac.is_file(),
            "{} is a Java runtime without `javac`; {}",
            home.display(),
            Java.about().install
        );
        let (mut jvm_flags, mut compiler_flags) = (Vec::new(), Vec::new());
        for arg in tool.args {
            match arg.strip_prefix("-J") {
                Some(flag) => jvm_flags.push(flag.to_owned()),
                None if is_javac => compiler_flags.push(arg),
                None => jvm_flags.push(arg),
            }
        }
        jvm_flags.extend(
            compiler_flags
                .iter()
                .find(|flag| *flag == "--enable-preview")
                .cloned(),
        );
        Ok(Self {
            java: Tool::new(java, jvm_flags),
            compiler_flags,
            release: fs::read_to_string(home.join("release")).unwrap_or_default(),
        })
    }

    /// `warm_up` is the task for `WarmUp.java`.
    pub fn prepare(self, warm_up: &Value, job: &Job) -> Result<Runtime> {
        let warm_up = warm_up.to_string();
        let key = (&self, JVM_FLAGS, RUNTIME, &warm_up);
        let cache = job.cached("java", key, |dir| self.fill(dir, &warm_up, job))?;
        Ok(Runtime { jdk: self, cache })
    }

    fn fill(&self, dir: &Path, warm_up: &str, job: &Job) -> Result<()> {
        let Job { tools, files, .. } = job;
        let run = |launch: Launch| tools.prepare(Java.about(), &launch);
        let sibling = |name: &str| {
            let flags = JVM_FLAGS.map(|flag| format!("-J{flag}"));
            Launch::new(self.java.program.with_file_name(name), dir).args(flags)
        };
        fs::create_dir(dir.join("build"))?;
        files.write_all(&dir.join("build"), &RUNTIME)?;
        files.write(&dir.join("build/task.json"), warm_up)?;
        let sources = RUNTIME.map(|(name, _)| format!("build/{name}"));
        run(sibling("javac")
            .args(["-XDstringConcat=inline", "-d", "build"])
            .args(sources))?;
        run(sibling("jar").args(["cf0", JAR, "-C", "build", "etude"]))?;
        let list_classes = [
            "-XX:DumpLoadedClassList=build/classes",
            "etude.WarmUp",
            "build/task.json",
        ];
        run(self.jvm(dir).args(list_classes))?;
        let dump = self
            .jvm(dir)
            .args(["-Xshare:dump", "-XX:SharedClassListFile=build/classes"]);
        match run(dump.arg(format!("-XX:SharedArchiveFile={ARCHIVE}"))) {
            Ok(_) => {}
            Err(error) if error.is::<MachineFault>() => return Err(error),
            // A JVM that cannot make an archive only starts more slowly.
            Err(_) => {
                tools.cancel.check()?;
                let _ = fs::remove_file(dir.join(ARCHIVE));
            }
        }
        Ok(fs::remove_dir_all(dir.join("build"))?)
    }

    fn jvm(&self, dir: &Path) -> Launch {
        Launch::new(&self.java.program, dir)
            .args(JVM_FLAGS)
            .args(["-cp", JAR])
            .args(&self.java.args)
    }
}

impl Runtime {
    /// A JVM that works in `dir`, and goes on working if the cache is deleted.
    pub fn install(&self, dir: &Path, files: &TrackedFiles) -> Result<Launch> {
        let (jar, copy) = (self.cache.join(JAR), dir.join(JAR));
        files.copy(&jar, &copy)?;
        // The archive knows its jar by size and time.
        File::open(&copy)?.set_modified(fs::metadata(jar)?.modified()?)?;
        files.track_as_it_is(copy);
        // It is too large to copy, and without it the JVM only starts more slowly.
        let link = dir.join(ARCHIVE);
        std::os::unix::fs::symlink(std::path::absolute(self.cache.join(ARCHIVE))?, &link)
            .with_context(|| format!("cannot write {}; free some space", link.display()))?;
        let archive = format!("-XX:SharedArchiveFile={ARCHIVE}");
        Ok(self.jdk.jvm(dir).args(["-Xshare:auto", &archive]))
    }
}

/// The folder of the JDK. Only a version manager's shim or a wrapper has to be asked for it.
fn home(tool: &Tool, is_javac: bool) -> Result<PathBuf> {
    let real = fs::canonicalize(&tool.program)?;
    if let Some(home) = real.ancestors().nth(2)
        && home.join("lib/modules").is_file()
    {
        return Ok(home.to_owned());
    }
    let prefix = if is_javac { "-J" } else { "" };
    let output = Command::new(&tool.program)
        .args(&tool.args)
        .args([&format!("{prefix}-XshowSettings:properties"), "-version"])
        .stdin(Stdio::null())
        .output();
    let said = output.map_or_else(
        |error| error.to_string(),
        |output| {
            format!(
                "{}\n{}",
                output.status,
                String::from_utf8_lossy(&output.stderr)
            )
        },
    );
    let home = said
        .lines()
        .find_map(|line| line.trim().strip_prefix("java.home = "));
    home.map(PathBuf::from).with_context(|| {
        let (program, install) = (tool.program.display(), Java.about().install);
        format!("{program} does not work ({}); {install}", said.trim())
    })
}
