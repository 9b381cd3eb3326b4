//! A real terminal: a shell in a tmux server of the test's own.

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use crate::support::{Home, Run};
use crate::toolchain::skip;

/// Only a test that fails ever waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Terminal<'a> {
    home: &'a Home,
    name: String,
}

impl<'a> Terminal<'a> {
    /// Runs etude at 80×24. `line` is a shell command in which `etude` is the program under test.
    /// It does not know that it is in tmux, unless `line` sets `TMUX` to `$own_tmux`.
    pub fn run(home: &'a Home, line: &str) -> Self {
        let name = format!("tmux-{}", uuid::Uuid::new_v4().as_fields().0);
        let terminal = Self { home, name };
        let (etude, pid) = (
            env!("CARGO_BIN_EXE_etude"),
            home.path(&format!("{}.pid", terminal.name)),
        );
        let script = format!(
            "own_tmux=$TMUX; unset TMUX
             etude() {{ sh -c 'echo $$ > \"$0\"; exec \"$@\"' {pid:?} {etude:?} \"$@\"; }}
             before=$(stty -g); {line}; status=$?
             [ \"$(stty -g)\" = \"$before\" ] && echo \"exit $status, modes restored\"
             echo finished; exec cat"
        );
        terminal.tmux(&[
            "new-session",
            "-d",
            "-x",
            "80",
            "-y",
            "24",
            "sh",
            "-c",
            &script,
        ]);
        terminal
    }

    /// In tmux's names, such as `Enter` and `C-c`; any other word is typed as it is.
    pub fn keys(&self, keys: &[&str]) -> &Self {
        self.tmux(&[&["send-keys"], keys].concat());
        self
    }

    pub fn paste(&self, text: &str) -> &Self {
        self.tmux(&["set-buffer", text, ";", "paste-buffer", "-p"]);
        self
    }

    pub fn resize(&self, width: u16, height: u16) -> &Self {
        self.tmux(&[
            "resize-window",
            "-x",
            &width.to_string(),
            "-y",
            &height.to_string(),
        ]);
        self
    }

    /// From now on, copies every byte that the terminal is sent into this file of the home.
    pub fn record_to(&self, file: &str) -> &Self {
        let path = self.home.write(file, "");
        self.tmux(&["pipe-pane", &format!("cat > {path:?}")]);
        self
    }

    /// The screen, once it shows this text and has come to rest. The home's path is `$HOME` in it.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> String {
        let mut last = String::new();
        let found = eventually(|| {
            let before = std::mem::replace(&mut last, self.tmux(&["capture-pane", "-p"]));
            last.contains(text) && last == before
        });
        assert!(found, "no {text:?} on the screen:\n{last}");
        last.replace(self.home.path("").to_str().unwrap(), "$HOME/")
    }

    /// Waits for etude to end with status 0, and checks that it left the terminal as it was.
    #[track_caller]
    pub fn wait_for_exit(&self) -> String {
        let screen = self.wait_for("finished");
        assert!(screen.contains("exit 0, modes restored"), "{screen}");
        let modes = self.tmux(&["display", "-p", "#{alternate_on} #{cursor_flag}"]);
        assert_eq!(modes.trim(), "0 1");
        screen
    }

    /// The screen with its escape codes.
    pub fn styled(&self) -> String {
        self.tmux(&["capture-pane", "-p", "-e"])
    }

    pub fn signal(&self, signal: &str) {
        let pid = self.home.read(&format!("{}.pid", self.name));
        assert_eq!(
            Run::of(Command::new("sh").args(["-c", &format!("kill -{signal} {pid}")])).code,
            0
        );
    }

    #[track_caller]
    fn tmux(&self, args: &[&str]) -> String {
        let run = Run::of(self.command().args(args));
        assert_eq!(run.code, 0, "tmux {args:?}: {run:#?}");
        run.stdout
    }

    /// With the environment that the home gives etude.
    fn command(&self) -> Command {
        let mut tmux = Command::new("tmux");
        for (name, value) in self.home.command(&[]).get_envs() {
            match value {
                Some(value) => tmux.env(name, value),
                None => tmux.env_remove(name),
            };
        }
        tmux.env_remove("TMUX").current_dir(self.home.path(""));
        tmux.args(["-u", "-f", "/dev/null", "-S"])
            .arg(self.home.path(&self.name));
        tmux
    }
}

/// Closes the terminal.
impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        self.command().arg("kill-server").output().ok();
    }
}

/// Announces a skip where tmux or vim is missing.
pub fn is_available() -> bool {
    let missing = ["tmux", "vim"]
        .into_iter()
        .find(|program| which::which(program).is_err());
    missing
        .inspect(|program| skip(&format!("{program} is not on PATH")))
        .is_none()
}

pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        if Instant::now() > deadline {
            return false;
        }
        thread::sleep(Duration::from_millis(40));
    }
    true
}
