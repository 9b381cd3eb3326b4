//! Keeps a child's changes inside its temp folder, as far as this Linux kernel allows.

use std::path::Path;

use landlock::{
    ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};
use seccompiler::BpfProgram;

use super::launch::Role;
use super::seccomp;

/// It is made before the fork, because the child may not allocate.
pub struct Confinement {
    files: Option<RulesetCreated>,
    calls: Option<BpfProgram>,
}

impl Confinement {
    pub fn new(writable: &Path, role: Role) -> Self {
        Self {
            files: file_rules(writable),
            calls: seccomp::filter(role),
        }
    }

    /// Confines the calling thread and its descendants. A kernel that refuses still runs the code.
    pub fn enter(&mut self) {
        if let Some(files) = self.files.take() {
            let _ = files.restrict_self();
        }
        if let Some(calls) = &self.calls {
            let _ = seccompiler::apply_filter(calls);
        }
    }
}

fn file_rules(writable: &Path) -> Option<RulesetCreated> {
    let writes = AccessFs::from_write(ABI::V3);
    let paths = [writable, Path::new("/dev/null")];
    let ruleset = Ruleset::default().handle_access(writes).ok()?;
    let ruleset = ruleset.scope(Scope::Signal).ok()?.create().ok()?;
    ruleset.add_rules(path_beneath_rules(paths, writes)).ok()
}
