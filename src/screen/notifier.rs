//! Tells when a file has been written and closed, or renamed into place, where the system can.

pub use platform::Notifier;

#[cfg(target_os = "linux")]
mod platform {
    use std::ffi::OsString;
    use std::mem::MaybeUninit;
    use std::os::fd::OwnedFd;
    use std::path::Path;
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::fs::inotify::{self, CreateFlags, WatchFlags};

    pub struct Notifier {
        events: OwnedFd,
        name: OsString,
    }

    impl Notifier {
        pub fn new(path: &Path) -> Option<Self> {
            let events = inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK).ok()?;
            let endings = WatchFlags::CLOSE_WRITE | WatchFlags::MOVED_TO;
            inotify::add_watch(&events, path.parent()?, endings).ok()?;
            let name = path.file_name()?.to_owned();
            Some(Self { events, name })
        }

        /// Waits for a change in the folder, and says whether it was a save of the file.
        pub fn wait(&self, longest: Duration) -> bool {
            let timeout = Timespec::try_from(longest).ok();
            let _ = poll(
                &mut [PollFd::new(&self.events, PollFlags::IN)],
                timeout.as_ref(),
            );
            let mut buffer = [MaybeUninit::uninit(); 4096];
            let mut reader = inotify::Reader::new(&self.events, &mut buffer);
            let mut was_saved = false;
            while let Ok(event) = reader.next() {
                let name = event.file_name().map(|name| name.to_bytes());
                was_saved |= name == Some(self.name.as_encoded_bytes());
            }
            was_saved
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    pub enum Notifier {}

    impl Notifier {
        pub fn new(_path: &std::path::Path) -> Option<Self> {
            None
        }

        pub fn wait(&self, _longest: std::time::Duration) -> bool {
            match *self {}
        }
    }
}
