//! Everything that can happen, as one enum on one channel.

use std::io;
use std::process::ExitStatus;
use std::sync::mpsc::{Receiver, Sender};
use std::thread;

use anyhow::Result;
pub use ratatui::crossterm::event::KeyCode as Key;
use ratatui::crossterm::event::{self, KeyEvent, KeyModifiers};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

#[derive(Debug)]
pub enum Event {
    Key(Key),
    /// Time has passed, or the terminal has a new size.
    Tick,
    /// The watched file has new content.
    Saved,
    /// `Grader::take` has a result, unless that check has been cancelled since.
    Graded,
    EditorClosed(io::Result<ExitStatus>),
    /// Ctrl-Z, which `Screen::next` sees to.
    Suspend,
    /// Ctrl-C, a signal or a closed terminal.
    Quit,
}

/// After each key it waits for a word on `go_on`, so that it never reads keys meant for an editor.
pub(super) fn send_keys(events: Sender<Event>, go_on: Receiver<()>) {
    thread::spawn(move || {
        loop {
            let event = match event::read() {
                Ok(event::Event::Key(key)) if !key.is_release() => meaning(key),
                Ok(_) => Event::Tick,
                Err(_) => break drop(events.send(Event::Quit)),
            };
            let waits = matches!(event, Event::Key(_) | Event::Suspend);
            if events.send(event).is_err() || (waits && go_on.recv().is_err()) {
                break;
            }
        }
    });
}

pub(super) fn send_signals(events: Sender<Event>) -> Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || signals.forever().try_for_each(|_| events.send(Event::Quit)));
    Ok(())
}

fn meaning(key: KeyEvent) -> Event {
    match key.code {
        code if !key.modifiers.contains(KeyModifiers::CONTROL) => Event::Key(code),
        Key::Char('c') => Event::Quit,
        Key::Char('z') => Event::Suspend,
        Key::Char('d' | 'f') => Event::Key(Key::PageDown),
        Key::Char('u' | 'b') => Event::Key(Key::PageUp),
        Key::Char('h') => Event::Key(Key::Backspace),
        Key::Char('j') => Event::Key(Key::Enter),
        _ => Event::Tick,
    }
}
