//! Compiles through a JVM that runs `Compiler.java`, once or for as long as it is kept warm.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde_json::Value;
use tempfile::TempDir;

use super::Java;
use super::jdk::Runtime;
use crate::lang::files::TrackedFiles;
use crate::lang::{Language, Toolchains};
use crate::process::{COMPILE_LIMIT, CompilerServer, MachineFault, ServerReply, work_dir};

struct Compiler {
    server: CompilerServer,
    /// The cache entry that it came from, which identifies the JDK and its flags.
    cache: PathBuf,
    _dir: TempDir,
}

/// Either the errors, or the classes and the slips in them.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Compiled {
    pub errors: Option<String>,
    pub classes: Value,
    pub slips: Value,
}

pub fn compile(runtime: &Runtime, request: &Value, tools: &Toolchains) -> Result<Compiled> {
    tools.cancel.check()?;
    let request = request.to_string();
    let warm = tools.compiler_pool.take::<Compiler>();
    let mut warm = warm.filter(|warm| warm.cache == runtime.cache);
    loop {
        let is_fresh = warm.is_none();
        let mut compiler = warm.take().map_or_else(|| Compiler::start(runtime), Ok)?;
        match compiler
            .server
            .ask(&request, COMPILE_LIMIT, &tools.cancel)?
        {
            ServerReply::Line(reply) => {
                if !compiler.server.needs_replacing() {
                    tools.compiler_pool.keep(compiler);
                }
                return serde_json::from_slice(&reply)
                    .context("the Java compiler's reply is garbled");
            }
            ServerReply::Stopped(limit) => {
                return Ok(Compiled {
                    errors: Some(limit),
                    ..Compiled::default()
                });
            }
            // It may have been killed while it waited in the pool.
            ServerReply::Died(..) if !is_fresh => {}
            ServerReply::Died(status, output) if status.code().is_none() => {
                let what = format!("the Java compiler was ended ({status})");
                return Err(MachineFault::new(&what, &output).into());
            }
            ServerReply::Died(status, output) => {
                let (install, output) = (Java.about().install, output.trim());
                bail!("the Java compiler does not work; {install}\n{output}\n{status}")
            }
        }
    }
}

impl Compiler {
    fn start(runtime: &Runtime) -> Result<Self> {
        let dir = work_dir()?;
        let launch = runtime
            .install(dir.path(), &TrackedFiles::default())?
            .args(["-Xms128m", "-Xmx1g", "-Xmn64m", "etude.Compiler"]);
        Ok(Self {
            server: CompilerServer::start(launch)?,
            cache: runtime.cache.clone(),
            _dir: dir,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::{env, io, thread};

    use crate::lang::java::Java;
    use crate::lang::{CompilerPool, Language, Source, Toolchains, build, warm_up};
    use crate::process::Cancel;

    #[test]
    fn one_compiler_serves_every_thread_until_the_last_clone_of_the_pool_is_gone() {
        let tools = Toolchains {
            // The cache of the other tests.
            cache: env::current_exe()
                .unwrap()
                .ancestors()
                .nth(3)
                .unwrap()
                .join("tmp/cache"),
            commands: Default::default(),
            cancel: Cancel::default(),
            progress: None,
            compiler_pool: CompilerPool::default(),
            as_on_leetcode: false,
        };
        if let Err(missing) = tools.tool(Java.about()) {
            assert!(env::var_os("ETUDE_TEST_NO_SKIPS").is_none(), "{missing}");
            return writeln!(io::stderr(), "SKIPPED the warm compiler: {missing}").unwrap();
        }
        let tools = tools.with_compiler_pool();
        let signature = &"same(n: int) -> int".parse().unwrap();
        let folder = |tools: &Toolchains| {
            let compiler: super::Compiler = tools.compiler_pool.take().unwrap();
            let folder = compiler._dir.path().to_owned();
            tools.compiler_pool.keep(compiler);
            folder
        };
        let compiles = |text: &str, tools: &Toolchains| {
            let source = Source {
                language: &Java,
                path: "a.java".as_ref(),
                text,
            };
            build(source, signature, tools).map(|built| built.is_ok())
        };
        thread::scope(|threads| {
            threads
                .spawn(|| warm_up(&Java, signature, &tools.clone()))
                .join()
                .unwrap()
        })
        .unwrap();
        let first = folder(&tools);

        assert!(compiles("class Helper {}", &tools).unwrap());
        assert!(!compiles("class Solution { Helper fromTheLastSave; }", &tools).unwrap());
        let cancelled = Toolchains {
            cancel: Cancel::default(),
            ..tools.clone()
        };
        cancelled.cancel.cancel();
        let error = compiles("", &cancelled).unwrap_err();
        assert!(error.to_string().starts_with("interrupted"), "{error}");
        assert_eq!(folder(&tools), first);

        drop(tools);
        assert!(first.exists());
        drop(cancelled);
        assert!(!first.exists());
    }
}
