//! What a running process has used.

use std::time::Duration;

pub use platform::{cpu, group, is_runnable, resident};

#[derive(Debug, Clone, Copy, Default)]
pub struct GroupUsage {
    pub cpu: Duration,
    pub resident: u64,
    pub is_runnable: bool,
}

#[cfg(target_os = "linux")]
mod platform {
    use std::fs;
    use std::path::Path;
    use std::time::Duration;

    use rustix::param::{clock_ticks_per_second, page_size};
    use rustix::process::Pid;

    use super::GroupUsage;

    /// The CPU time of all its threads.
    pub fn cpu(pid: Pid) -> Option<Duration> {
        let mut clock = 0;
        // SAFETY: a timespec is plain integers, and both calls only write to their last argument.
        let time = unsafe {
            let mut time: libc::timespec = std::mem::zeroed();
            let read = libc::clock_getcpuclockid(pid.as_raw_pid(), &mut clock) == 0
                && libc::clock_gettime(clock, &mut time) == 0;
            read.then_some(time)?
        };
        Some(Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }

    pub fn resident(pid: Pid) -> u64 {
        read_stat(Path::new(&format!("/proc/{pid}"))).map_or(0, |(_, usage)| usage.resident)
    }

    /// Whether any thread is computing, or waiting for a processor or the disk.
    pub fn is_runnable(pid: Pid) -> bool {
        stats(&format!("/proc/{pid}/task")).any(|(_, usage)| usage.is_runnable)
    }

    /// Reads every process on the machine, so it is for occasional use.
    pub fn group(leader: Pid) -> GroupUsage {
        let members = stats("/proc").filter(|(group, _)| *group == leader.as_raw_pid());
        members.fold(GroupUsage::default(), |sum, (_, usage)| GroupUsage {
            cpu: sum.cpu + usage.cpu,
            resident: sum.resident + usage.resident,
            is_runnable: sum.is_runnable || usage.is_runnable,
        })
    }

    fn stats(folder: &str) -> impl Iterator<Item = (i32, GroupUsage)> + use<> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries
            .filter(|entry| entry.file_name().as_encoded_bytes()[0].is_ascii_digit())
            .filter_map(|entry| read_stat(&entry.path()))
    }

    /// The process group and usage, from the fields after the name in proc_pid_stat(5).
    fn read_stat(folder: &Path) -> Option<(i32, GroupUsage)> {
        let bytes = fs::read(folder.join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
        let number = |index: usize| fields.get(index)?.parse::<u64>().ok();
        let ticks = (11..=14).map(number).sum::<Option<u64>>()?;
        let usage = GroupUsage {
            cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
            resident: number(21)? * page_size() as u64,
            is_runnable: matches!(fields[0], "R" | "D"),
        };
        Some((fields[2].parse().ok()?, usage))
    }
}

/// Without `/proc`, `ps` tells the same more coarsely.
#[cfg(not(target_os = "linux"))]
mod platform {
    use std::time::Duration;

    use rustix::process::Pid;

    pub use super::ps_group as group;

    pub fn cpu(pid: Pid) -> Option<Duration> {
        Some(group(pid).cpu)
    }

    pub fn resident(pid: Pid) -> u64 {
        group(pid).resident
    }

    pub fn is_runnable(pid: Pid) -> bool {
        group(pid).is_runnable
    }
}

#[cfg(any(test, not(target_os = "linux")))]
pub fn ps_group(leader: rustix::process::Pid) -> GroupUsage {
    let listing = std::process::Command::new("ps")
        .args(["-A", "-o", "pgid=,rss=,time=,state="])
        .output();
    let listing = listing.map(|listing| listing.stdout).unwrap_or_default();
    let mut sum = GroupUsage::default();
    for line in String::from_utf8_lossy(&listing).lines() {
        if let [group, kib, time, state] = line.split_whitespace().collect::<Vec<_>>()[..]
            && group.parse() == Ok(leader.as_raw_pid())
        {
            let parts = time.split(':').map(|part| part.parse().unwrap_or(0.0));
            sum.cpu += Duration::from_secs_f64(parts.fold(0.0, |high, low| high * 60.0 + low));
            sum.resident += kib.parse().unwrap_or(0) * 1024;
            sum.is_runnable |= state.starts_with(['R', 'U', 'D']);
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_ways_of_measuring_see_this_process_group() {
        let leader = rustix::process::getpgrp();
        assert!(super::group(leader).resident > 1 << 20);
        assert!(super::ps_group(leader).resident > 1 << 20);
    }
}
