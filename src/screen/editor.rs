//! Chooses and starts the learner's editor.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::Screen;
use crate::practice::{ActiveAttempt, cursor_line};
use crate::process::threads;

/// These editors have windows of their own, so the practice screen stays up beside them.
const WINDOWED: &str =
    "code code-insiders codium cursor subl zed zeditor gvim mvim gedit kate mate";
/// Under these names an editor runs in the terminal, even where the name is a link to `mvim` or `gvim`.
const IN_TERMINAL: &str = "vi vim view vimdiff";
/// These take the cursor's line as `+7 FILE`, `FILE:7` and `--goto FILE:7`. Any other editor gets
/// only the file, since it might take `+7` for the name of another.
const PLUS_LINE: &str = "vi vim nvim gvim mvim nano pico emacs emacsclient kak micro joe mg gedit";
const COLON_LINE: &str = "hx helix subl zed zeditor";
const GOTO_LINE: &str = "code code-insiders codium cursor";

pub struct Editor {
    program: String,
    args: Vec<String>,
}

impl Editor {
    /// The editor that the learner has set, or else the fallback.
    pub fn choose(configured: Option<&str>) -> Result<Self> {
        let fallback = Self::fallback().map(|name| match name {
            // Nano's tabs would not mix with the stub's spaces. On other systems `nano` may be
            // pico, which lacks these options.
            "nano" if cfg!(target_os = "linux") => "nano --autoindent --tabstospaces --tabsize=4",
            other => other,
        });
        let cure = "no editor is set; open the file in any, or run `etude config editor NAME`";
        Self::parse(configured.or(fallback).context(cure)?)
    }

    /// The editor for a learner who has set none. Nano comes first, since it shows how to quit.
    pub fn fallback() -> Option<&'static str> {
        let is_installed = |name: &&str| which::which(name).is_ok();
        ["nano", "vim", "vi"].into_iter().find(is_installed)
    }

    /// Reads a command line with arguments and quotes, or a path with spaces in it.
    fn parse(line: &str) -> Result<Self> {
        let words = match Path::new(line) {
            path if path.is_absolute() && path.is_file() => Some(vec![line.to_owned()]),
            _ => shlex::split(line),
        };
        let mut words = words.into_iter().flatten();
        let program = words.next().with_context(|| {
            format!(
                "the editor {line:?} is no command line; check its quotes, or run `etude \
                 config editor vim`"
            )
        })?;
        let args = words.collect();
        Ok(Self { program, args })
    }

    /// Opens the scratch file with the cursor in the stub. Unless the editor is known to have a
    /// window, it gets the terminal until `ScreenEvent::EditorClosed`. Call it only in answer to a
    /// key.
    pub fn open(&self, open: &ActiveAttempt, screen: &mut Screen) -> Result<()> {
        let mut command = Command::new(self.found_program());
        command.args(self.arguments(open));
        // A language server looks for its project from the editor's working folder.
        command.current_dir(open.path.parent().unwrap_or(Path::new("/")));
        let started = if self.has_window() {
            command
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            // In a process group of its own, the editor outlives this terminal.
            let child = command.process_group(0).spawn();
            child.map(|mut child| drop(threads::spawn(move || child.wait())))
        } else {
            screen.run_editor(&mut command)
        };
        started.with_context(|| {
            format!(
                "cannot start the editor {:?}; name another with `etude config editor NAME`",
                self.program
            )
        })
    }

    /// Whether `open_beside` can work.
    pub fn fits_beside(&self) -> bool {
        std::env::var_os("TMUX").is_some() && !self.has_window()
    }

    /// Opens the scratch file in a new pane of tmux, so that the statement and the verdicts stay in sight.
    pub fn open_beside(&self, open: &ActiveAttempt) -> Result<()> {
        // tmux would expand a `#` in the folder that it is given, and run a single word through a shell.
        let in_folder = ["sh", "-c", r#"cd "$0" && exec "$@""#];
        let output = Command::new("tmux")
            .args(["split-window", "-h"])
            .args(in_folder)
            .arg(open.path.parent().unwrap_or(Path::new("/")))
            .arg(self.found_program())
            .args(self.arguments(open))
            .stdin(Stdio::null())
            .output()
            .context("cannot start tmux; press `e` to edit here")?;
        let said = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "tmux says \"{}\"; press `e` to edit here",
            said.trim()
        );
        Ok(())
    }

    /// It starts in another folder, where a relative path would not lead to it.
    fn found_program(&self) -> PathBuf {
        let found = which::which(&self.program).ok();
        found
            .and_then(|it| std::path::absolute(it).ok())
            .unwrap_or_else(|| self.program.clone().into())
    }

    fn arguments(&self, open: &ActiveAttempt) -> Vec<OsString> {
        let line = cursor_line(
            &open.state.code,
            &open.drill.manifest().signature,
            open.language,
        );
        let own = self.args.iter().map(OsString::from);
        own.chain(self.file_arguments(&open.path, line)).collect()
    }

    fn has_window(&self) -> bool {
        let name = Path::new(&self.program).file_name().unwrap_or_default();
        self.is_one_of(WINDOWED) && !IN_TERMINAL.split(' ').any(|it| name == it)
    }

    /// The arguments that open the file at this line.
    fn file_arguments(&self, path: &Path, line: usize) -> Vec<OsString> {
        let mut with_line = OsString::from(path);
        with_line.push(format!(":{line}"));
        match () {
            () if self.is_one_of(PLUS_LINE) => vec![format!("+{line}").into(), path.into()],
            () if self.is_one_of(COLON_LINE) => vec![with_line],
            () if self.is_one_of(GOTO_LINE) => vec!["--goto".into(), with_line],
            () => vec![path.into()],
        }
    }

    /// Whether the program has one of these names. A link's target counts too, since Debian's
    /// `editor` is a link to a program such as `vim.basic`.
    fn is_one_of(&self, names: &str) -> bool {
        let target = which::which(&self.program)
            .ok()
            .and_then(|path| path.canonicalize().ok());
        let mut paths = [Path::new(&self.program)]
            .into_iter()
            .chain(target.as_deref());
        paths.any(|path| {
            names
                .split(' ')
                .any(|name| path.file_stem() == Some(name.as_ref()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_editor_is_told_the_line_in_its_own_way() {
        for (line, expected) in [
            ("nvim -u 'my rc'", "nvim|-u|my rc|+7|/a b.py"),
            ("\"/opt/my apps/hx\"", "/opt/my apps/hx|/a b.py:7"),
            ("code --wait", "code|--wait|--goto|/a b.py:7"),
            ("unheard-of", "unheard-of|/a b.py"),
        ] {
            let editor = Editor::parse(line).unwrap();
            let file_arguments = editor.file_arguments(Path::new("/a b.py"), 7);
            let file_arguments = file_arguments
                .into_iter()
                .map(|word| word.into_string().unwrap());
            let words = [editor.program]
                .into_iter()
                .chain(editor.args)
                .chain(file_arguments);
            assert_eq!(Vec::from_iter(words).join("|"), expected);
        }
        assert!(Editor::parse("vim 'oops").is_err());
    }

    #[test]
    fn macvim_has_a_window_only_under_its_own_name() {
        use std::os::unix::fs::symlink;

        let folder = tempfile::tempdir().unwrap();
        let [mvim, vim, alias] = ["mvim", "vim", "edit"].map(|name| folder.path().join(name));
        std::fs::copy(which::which("true").unwrap(), &mvim).unwrap();
        symlink(&mvim, &vim).unwrap();
        symlink(&mvim, &alias).unwrap();
        let has_window =
            |path: PathBuf| Editor::parse(path.to_str().unwrap()).unwrap().has_window();
        assert_eq!([mvim, vim, alias].map(has_window), [true, false, true]);
    }
}
