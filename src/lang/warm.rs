//! Gets a toolchain ready before it is needed, and keeps it so.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::Result;

use super::java::Compiler;
use super::{Language, Source, Toolbox, build};
use crate::drill::Signature;

/// Where compilers wait between builds. By default none does. Clones share it, and they end with
/// the last of them.
#[derive(Clone, Default)]
pub struct Warm(Option<Arc<Mutex<Vec<Compiler>>>>);

/// Fills the caches that a first check would wait for, by building the stub. It blocks, and may run
/// on any thread, also during a check.
pub fn warm_up(
    language: &'static dyn Language,
    signature: &Signature,
    tools: &Toolbox,
) -> Result<()> {
    let source = Source {
        language,
        path: &PathBuf::from(format!("stub.{}", language.about().extensions[0])),
        text: &language.stub(signature),
    };
    build(source, signature, tools).map(drop)
}

impl Toolbox {
    /// Keeps Java's compiler running between builds, for as long as this toolbox or a clone lives.
    pub fn keeping_warm(self) -> Self {
        Self {
            warm: Warm(Some(Arc::default())),
            ..self
        }
    }
}

impl Warm {
    /// A compiler is taken out while it works, so that no build ever waits for another.
    pub(super) fn take(&self) -> Option<Compiler> {
        self.0.as_ref()?.lock().ok()?.pop()
    }

    pub(super) fn keep(&self, compiler: Compiler) {
        if let Some(mut place) = self.0.as_ref().and_then(|place| place.lock().ok()) {
            place.push(compiler);
        }
    }
}
