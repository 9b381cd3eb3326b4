//! Keeps accidents inside the temp folder, as far as this Linux kernel allows.

use std::path::Path;

use landlock::{
    ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// Made before the fork, because the child may not allocate.
pub struct Confinement {
    files: Option<RulesetCreated>,
    calls: Option<BpfProgram>,
}

impl Confinement {
    pub fn new(writable: &Path) -> Self {
        Self {
            files: file_rules(writable),
            calls: call_filter(),
        }
    }

    /// Binds the calling process and its descendants. A kernel that refuses still runs the code.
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

/// No sockets of any kind, and no leaving the process group that is killed at the end.
fn call_filter() -> Option<BpfProgram> {
    let refused = [
        libc::SYS_socket,
        libc::SYS_io_uring_setup,
        libc::SYS_setsid,
        libc::SYS_setpgid,
    ];
    let filter = SeccompFilter::new(
        refused.map(|call| (call, Vec::new())).into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EPERM.unsigned_abs()),
        std::env::consts::ARCH.try_into().ok()?,
    );
    filter.ok()?.try_into().ok()
}
