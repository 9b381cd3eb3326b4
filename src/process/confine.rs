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
            files: file_rules(writable, role, kernel_abi()),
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

/// Zero without Landlock.
fn kernel_abi() -> i32 {
    const ASK_FOR_THE_VERSION: u32 = 1;
    let none = std::ptr::null::<u8>();
    // SAFETY: with this flag the call reads no memory and makes no ruleset.
    let abi = unsafe {
        libc::syscall(
            libc::SYS_landlock_create_ruleset,
            none,
            0,
            ASK_FOR_THE_VERSION,
        )
    };
    abi.max(0) as i32
}

fn file_rules(writable: &Path, role: Role, abi: i32) -> Option<RulesetCreated> {
    // The first ABI refuses every move from one folder to another, which rustc and Go need. A compiler
    // runs none of the learner's code, so there it goes without.
    if abi < 1 || (abi == 1 && role == Role::Compiler) {
        return None;
    }
    let writes = AccessFs::from_write(ABI::from(abi.min(3)));
    let paths = [writable, Path::new("/dev/null")];
    let mut ruleset = Ruleset::default().handle_access(writes).ok()?;
    if abi >= 6 {
        ruleset = ruleset.scope(Scope::Signal).ok()?;
    }
    let ruleset = ruleset.create().ok()?;
    ruleset.add_rules(path_beneath_rules(paths, writes)).ok()
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use rustix::fs::{Mode, OFlags};

    use super::{Confinement, Role, file_rules, kernel_abi, seccomp};

    /// A newer kernel treats the rules of an older ABI as that one's kernel did.
    #[test]
    fn at_each_abi_a_compiler_can_move_its_output_and_code_can_change_nothing_outside() {
        for abi in 1..=kernel_abi() {
            let [inside, outside] = [(); 2].map(|()| tempfile::tempdir().unwrap());
            let (inside, outside) = (inside.path(), outside.path());
            let notes = &outside.join("notes");
            fs::write(notes, "kept").unwrap();
            let confined = |role, work: &(dyn Fn() + Sync)| {
                let (files, calls) = (file_rules(inside, role, abi), seccomp::filter(role));
                thread::scope(|threads| {
                    threads.spawn(|| {
                        Confinement { files, calls }.enter();
                        work();
                    });
                });
            };
            confined(Role::Compiler, &|| {
                fs::create_dir(inside.join("temp")).unwrap();
                fs::write(inside.join("temp/main"), "").unwrap();
                fs::rename(inside.join("temp/main"), inside.join("main")).unwrap();
            });
            confined(Role::Harness, &|| {
                fs::write(inside.join("own"), "").unwrap();
                let path = std::ffi::CString::new(notes.to_str().unwrap()).unwrap();
                let were_allowed = [
                    fs::write(outside.join("new"), "").is_ok(),
                    fs::write(notes, "").is_ok(),
                    fs::remove_file(notes).is_ok(),
                    fs::rename(notes, inside.join("taken")).is_ok(),
                    rustix::fs::open(notes, OFlags::RDONLY | OFlags::TRUNC, Mode::empty()).is_ok(),
                    // SAFETY: the path ends in a zero byte.
                    unsafe { libc::truncate(path.as_ptr(), 0) } == 0,
                ];
                assert_eq!(were_allowed, [false; 6], "ABI {abi}");
            });
            assert_eq!(fs::read_to_string(notes).unwrap(), "kept");
        }
    }
}
