//! Keeps compilers that are slow to start running between builds, and a spare harness with them.

use std::any::Any;
use std::sync::{Arc, Mutex};

/// Where compilers wait between builds. The default keeps none. Clones share the compilers, which
/// end when the last clone is dropped.
#[derive(Clone, Default)]
pub struct CompilerPool(Option<Arc<Mutex<Vec<Compiler>>>>);

/// Only its own language knows its type.
type Compiler = Box<dyn Any + Send>;

impl CompilerPool {
    pub(super) fn enabled() -> Self {
        Self(Some(Arc::default()))
    }

    /// A compiler is taken out while it works, so that no build ever waits for another.
    pub(super) fn take<C: Any>(&self) -> Option<C> {
        let mut waiting = self.0.as_ref()?.lock().ok()?;
        let at = waiting.iter().rposition(|compiler| compiler.is::<C>())?;
        waiting.remove(at).downcast().ok().map(|compiler| *compiler)
    }

    pub(super) fn keep(&self, compiler: impl Any + Send) {
        if let Some(mut waiting) = self.0.as_ref().and_then(|pool| pool.lock().ok()) {
            waiting.push(Box::new(compiler));
        }
    }
}
