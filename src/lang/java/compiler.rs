//! Compiles through a JVM that runs `Compiler.java`, once or for as long as it is kept warm.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;
use tempfile::TempDir;

use super::Java;
use super::jdk::Runtime;
use crate::lang::toolbox::COMPILE_LIMIT;
use crate::lang::{Language, Toolbox};
use crate::process::{Served, Server, work_dir};

pub struct Compiler {
    server: Server,
    /// It names the JDK and its flags.
    cache: PathBuf,
    _dir: TempDir,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Compiled {
    Classes(Value),
    Errors(String),
}

pub fn compile(runtime: &Runtime, request: &Value, tools: &Toolbox) -> Result<Compiled> {
    tools.cancel.check()?;
    let request = request.to_string();
    let mut warm = tools.warm.take().filter(|warm| warm.cache == runtime.cache);
    loop {
        let is_fresh = warm.is_none();
        let mut compiler = warm.take().map_or_else(|| Compiler::start(runtime), Ok)?;
        match compiler
            .server
            .ask(&request, COMPILE_LIMIT, &tools.cancel)?
        {
            Served::Reply(reply) => {
                if !compiler.server.is_worn() {
                    tools.warm.keep(compiler);
                }
                return serde_json::from_slice(&reply)
                    .context("the Java compiler's reply is garbled");
            }
            Served::Stopped(limit) => return Ok(Compiled::Errors(limit)),
            Served::Died(said) if is_fresh => {
                anyhow::bail!(
                    "the Java compiler does not work; {}\n{said}",
                    Java.about().install
                )
            }
            // Anything may have befallen it while it waited.
            Served::Died(_) => {}
        }
    }
}

impl Compiler {
    fn start(runtime: &Runtime) -> Result<Self> {
        let dir = work_dir()?;
        let launch =
            runtime
                .install(dir.path())?
                .args(["-Xms128m", "-Xmx1g", "-Xmn64m", "etude.Compiler"]);
        Ok(Self {
            server: Server::start(launch)?,
            cache: runtime.cache.clone(),
            _dir: dir,
        })
    }
}
