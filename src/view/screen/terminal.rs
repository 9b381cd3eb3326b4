//! Owns the terminal, and gives it back however etude ends.

use std::io::{self, BufWriter, Stdout};
use std::process::Command;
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
use super::{Body, Event, Room, Scene};

/// Short enough that a clock on the screen skips no second.
const TICK: Duration = Duration::from_millis(250);
const NO_TERMINAL: &str = "cannot use this terminal; `etude next` and `etude check` need none";

type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// One to a process, since its thread reads the keyboard until the process ends.
pub struct Screen {
    /// `None` while an editor has the terminal.
    terminal: Option<Terminal>,
    colour: bool,
    sender: Sender<Event>,
    events: Receiver<Event>,
    read_on: Sender<()>,
    keys_wait: bool,
    /// Etude must not end, and restore the terminal, under an editor that is still using it.
    quit_is_due: bool,
    has_closed: bool,
}

impl Screen {
    pub fn open() -> Result<Self> {
        let ((sender, events), (read_on, go_on)) = (mpsc::channel(), mpsc::channel());
        send_signals(sender.clone())?;
        let (report, owner) = (panic::take_hook(), thread::current().id());
        panic::set_hook(Box::new(move |panic| {
            if thread::current().id() == owner {
                restore();
            }
            report(panic);
        }));
        let mut screen = Self {
            terminal: None,
            colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            sender: sender.clone(),
            events,
            read_on,
            keys_wait: false,
            quit_is_due: false,
            has_closed: false,
        };
        screen.take()?;
        send_keys(sender, go_on);
        Ok(screen)
    }

    /// For whatever else makes events.
    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// Whether an editor has the terminal.
    pub fn is_lent(&self) -> bool {
        self.terminal.is_none()
    }

    /// Waits for the next event, and at most for a tick.
    pub fn next(&mut self) -> Event {
        if self.has_closed || (self.quit_is_due && !self.is_lent()) {
            return Event::Quit;
        }
        if !self.is_lent() && mem::take(&mut self.keys_wait) {
            self.read_on.send(()).ok();
        }
        let event = self.events.recv_timeout(TICK).unwrap_or(Event::Tick);
        match event {
            Event::Key(_) | Event::Suspend => self.keys_wait = true,
            Event::EditorClosed(_) if self.is_lent() => self.take_back(),
            Event::Quit if self.is_lent() => {
                self.quit_is_due = true;
                return Event::Tick;
            }
            _ => {}
        }
        event
    }

    /// `panes` is asked only when the body is stale or the room has changed.
    pub fn draw(
        &mut self,
        scene: &Scene,
        body: &mut Body,
        panes: impl FnOnce(Room) -> Vec<Text<'static>>,
    ) {
        let Some(terminal) = &mut self.terminal else {
            return;
        };
        let drawn = terminal.draw(|frame| {
            scene.render(frame.buffer_mut(), body, panes);
            if !self.colour {
                let cells = frame.buffer_mut().content.iter_mut();
                cells.for_each(|cell| cell.fg = Color::Reset);
            }
        });
        self.has_closed |= drawn.is_err();
    }

    /// The answer to `Event::Suspend`. It returns when the shell brings etude back.
    pub fn suspend(&mut self) {
        self.release();
        signal_hook::low_level::raise(SIGTSTP).ok();
        self.take_back();
    }

    /// Runs a program on the terminal until `Event::EditorClosed`. Call it only in answer to a key,
    /// while the keyboard is not being read. Other events go on meanwhile.
    pub(super) fn lend(&mut self, command: &mut Command) -> io::Result<()> {
        self.release();
        let mut child = command.spawn().inspect_err(|_| self.take_back())?;
        let sender = self.sender();
        thread::spawn(move || sender.send(Event::EditorClosed(child.wait())));
        Ok(())
    }

    fn take(&mut self) -> Result<()> {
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
        self.terminal = Some(terminal.inspect_err(|_| restore()).context(NO_TERMINAL)?);
        Ok(())
    }

    fn take_back(&mut self) {
        self.has_closed |= self.take().is_err();
    }

    fn release(&mut self) {
        if let Some(mut terminal) = self.terminal.take() {
            // Ratatui panics in `drop` if it cannot show the cursor on a terminal that has closed.
            if terminal.show_cursor().is_err() {
                mem::forget(terminal);
            }
            restore();
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.release();
    }
}

fn restore() {
    disable_raw_mode().ok();
    execute!(
        io::stdout(),
        DisableBracketedPaste,
        LeaveAlternateScreen,
        cursor::Show
    )
    .ok();
}
