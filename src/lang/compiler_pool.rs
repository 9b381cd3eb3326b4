//! Gets a toolchain ready before it is needed, and keeps it so.

use std::any::Any;
use std::sync::{Arc, Mutex};

use anyhow::Result;

use super::{Language, Source, Toolchains, build};
use crate::drill::Signature;

/// Where compilers wait between builds. By default none does. Clones share it, and they end with
/// the last of them.
#[derive(Clone, Default)]
pub struct CompilerPool(Option<Arc<Mutex<Vec<Compiler>>>>);

/// Only its own language knows its type.
type Compiler = Box<dyn Any + Send>;

/// Fills the caches that a first check would wait for, by building the stub. It blocks, and may run
/// on any thread, also during a check.
pub fn fill_caches(
    language: &'static dyn Language,
    signature: &Signature,
    tools: &Toolchains,
) -> Result<()> {
    let source = Source {
        language,
        path: &language.about().file_name("stub"),
        text: &language.stub(signature),
    };
    build(source, signature, tools).map(drop)
}

impl Toolchains {
    /// Keeps a slow starter among the compilers running, while this toolchains or a clone lives.
    pub fn with_compiler_pool(self) -> Self {
        Self {
            compiler_pool: CompilerPool(Some(Arc::default())),
            ..self
        }
    }
}

impl CompilerPool {
    /// A compiler is taken out while it works, so that no build ever waits for another.
    pub(super) fn take<C: Any>(&self) -> Option<C> {
        let mut waiting = self.0.as_ref()?.lock().ok()?;
        let at = waiting.iter().rposition(|compiler| compiler.is::<C>())?;
        waiting.remove(at).downcast().ok().map(|compiler| *compiler)
    }

    pub(super) fn keep(&self, compiler: impl Any + Send) {
        if let Some(mut place) = self.0.as_ref().and_then(|place| place.lock().ok()) {
            place.push(Box::new(compiler));
        }
    }
}
