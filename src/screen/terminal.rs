//! Owns the terminal, and restores it however etude ends.

use std::io::{self, BufWriter, Stdout, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{env, mem, panic, thread};

use anyhow::{Context, Result};
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::style::Color;
use ratatui::text::Text;
use signal_hook::consts::SIGTSTP;

use super::event::{send_keys, send_signals};
use super::{Body, BodySize, Chrome, ScreenEvent};
use crate::lang::DebuggerSession;
use crate::process::threads;

/// Short enough that a clock on the screen skips no second.
const TICK: Duration = Duration::from_millis(250);
const NO_TERMINAL: &str = "cannot use this terminal; `etude next` and `etude check` need none";

type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// A process can open only one, since its thread reads the keyboard until the process ends.
pub struct Screen {
    /// `None` while an editor has the terminal.
    terminal: Option<Terminal>,
    colour: bool,
    sender: Sender<ScreenEvent>,
    events: Receiver<ScreenEvent>,
    /// Lets the keyboard's thread read one more key.
    permit_key: Sender<()>,
    keyboard_is_paused: bool,
    /// A signal came while an editor had the terminal. Quitting waits for the editor to close,
    /// since restoring the terminal would disturb it.
    quit_is_pending: bool,
    terminal_is_gone: bool,
}

impl Screen {
    pub fn open() -> Result<Self> {
        let ((sender, events), (permit_key, permits)) = (mpsc::channel(), mpsc::channel());
        send_signals(sender.clone())?;
        let (default_hook, owner) = (panic::take_hook(), thread::current().id());
        panic::set_hook(Box::new(move |panic| {
            if thread::current().id() == owner {
                restore_terminal();
            }
            default_hook(panic);
        }));
        let mut screen = Self {
            terminal: None,
            colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            sender: sender.clone(),
            events,
            permit_key,
            keyboard_is_paused: false,
            quit_is_pending: false,
            terminal_is_gone: false,
        };
        screen.enter()?;
        send_keys(sender, permits)?;
        Ok(screen)
    }

    /// A way for other threads to send events.
    pub fn sender(&self) -> Sender<ScreenEvent> {
        self.sender.clone()
    }

    pub fn editor_has_terminal(&self) -> bool {
        self.terminal.is_none()
    }

    /// Waits for the next event, and returns `ScreenEvent::Tick` if none comes within `TICK`.
    pub fn next_event(&mut self) -> ScreenEvent {
        if self.terminal_is_gone || (self.quit_is_pending && !self.editor_has_terminal()) {
            return ScreenEvent::Quit;
        }
        if !self.editor_has_terminal() && mem::take(&mut self.keyboard_is_paused) {
            self.permit_key.send(()).ok();
        }
        let event = match self.events.recv_timeout(TICK) {
            Ok(ScreenEvent::Interrupt) => ScreenEvent::Quit,
            received => received.unwrap_or(ScreenEvent::Tick),
        };
        match event {
            ScreenEvent::Key(_) | ScreenEvent::Suspend => self.keyboard_is_paused = true,
            ScreenEvent::EditorClosed(_) if self.editor_has_terminal() => self.enter_again(),
            ScreenEvent::Quit if self.editor_has_terminal() => {
                self.quit_is_pending = true;
                return ScreenEvent::Tick;
            }
            _ => {}
        }
        event
    }

    /// `panes` is called only when the body has been invalidated or its size has changed.
    pub fn draw(
        &mut self,
        chrome: &Chrome,
        body: &mut Body,
        panes: impl FnOnce(BodySize) -> Vec<Text<'static>>,
    ) {
        let Some(terminal) = &mut self.terminal else {
            return;
        };
        let drawn = terminal.draw(|frame| {
            chrome.render(frame.buffer_mut(), body, panes);
            if !self.colour {
                let cells = frame.buffer_mut().content.iter_mut();
                cells.for_each(|cell| cell.fg = Color::Reset);
            }
        });
        self.terminal_is_gone |= drawn.is_err();
    }

    /// Stops the process, as Ctrl-Z should. It returns when the shell brings etude back.
    pub fn suspend(&mut self) {
        self.leave();
        signal_hook::low_level::raise(SIGTSTP).ok();
        self.enter_again();
    }

    /// Hands the terminal to a debugger, and waits for it to end. Call it only in answer to a key.
    pub(super) fn run_debugger(&mut self, session: DebuggerSession) -> Result<()> {
        self.leave();
        writeln!(
            io::stdout(),
            "{}\n",
            textwrap::fill(session.debugger.help, 80)
        )
        .ok();
        let ended = session.run();
        self.enter_again();
        // Ctrl-C in a debugger stops the code, and reaches etude too.
        let mut waiting = Vec::from_iter(self.events.try_iter());
        waiting.retain(|event| !matches!(event, ScreenEvent::Interrupt));
        waiting
            .into_iter()
            .for_each(|event| drop(self.sender.send(event)));
        ended
    }

    /// Hands the terminal to an editor until `ScreenEvent::EditorClosed`. Call it only in answer to
    /// a key, when the keyboard is not being read. Other events still arrive meanwhile.
    pub(super) fn run_editor(&mut self, command: &mut Command) -> io::Result<()> {
        self.leave();
        // The thread starts first, so that no editor is left with nothing to wait for it.
        let (sender, (hand_over, child)) = (self.sender(), mpsc::channel::<Child>());
        let waiting = threads::spawn(move || {
            if let Ok(mut child) = child.recv() {
                sender.send(ScreenEvent::EditorClosed(child.wait())).ok();
            }
        });
        let started = waiting.and_then(|_| command.spawn());
        hand_over
            .send(started.inspect_err(|_| self.enter_again())?)
            .ok();
        Ok(())
    }

    /// Switches the terminal to raw mode and the alternate screen.
    fn enter(&mut self) -> Result<()> {
        enable_raw_mode().context(NO_TERMINAL)?;
        // Pasted code must not be taken for commands.
        let entered = execute!(
            io::stdout(),
            EnterAlternateScreen,
            EnableBracketedPaste,
            Clear(ClearType::All)
        );
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal = entered.and_then(|()| Terminal::new(backend));
        self.terminal = Some(
            terminal
                .inspect_err(|_| restore_terminal())
                .context(NO_TERMINAL)?,
        );
        Ok(())
    }

    fn enter_again(&mut self) {
        self.terminal_is_gone |= self.enter().is_err();
    }

    fn leave(&mut self) {
        if let Some(mut terminal) = self.terminal.take() {
            // Ratatui panics in `drop` if it cannot show the cursor on a terminal that has closed.
            if terminal.show_cursor().is_err() {
                mem::forget(terminal);
            }
            restore_terminal();
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.leave();
    }
}

fn restore_terminal() {
    disable_raw_mode().ok();
    execute!(
        io::stdout(),
        DisableBracketedPaste,
        LeaveAlternateScreen,
        cursor::Show
    )
    .ok();
}
