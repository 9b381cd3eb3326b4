//! The events that a screen's loop handles, and the threads that send keys and signals.

use std::io;
use std::process::ExitStatus;
use std::sync::mpsc::{Receiver, Sender};

use anyhow::Result;
pub use ratatui::crossterm::event::KeyCode as Key;
use ratatui::crossterm::event::{self, KeyEvent, KeyModifiers};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::process::threads;

#[derive(Debug)]
pub enum ScreenEvent {
    Key(Key),
    /// Only a field that takes text uses it, so that pasted code is not taken for keys.
    Paste(String),
    /// Time has passed, the terminal has a new size, or a check has something to show.
    Tick,
    /// The watched file has new content.
    Saved,
    /// `Checker::take_finished` has a result, unless that check has been cancelled since.
    CheckFinished,
    /// An editor that had the terminal has ended.
    EditorClosed(io::Result<ExitStatus>),
    /// Ctrl-Z. The program answers it by calling `Screen::suspend`.
    Suspend,
    /// SIGINT. `Screen` turns it into `Quit`, unless it was meant for a debugger.
    Interrupt,
    /// Ctrl-C, a signal or a closed terminal.
    Quit,
}

/// Starts a thread that reads the keyboard. After each key it waits for a message on `permits`,
/// since that key may have started an editor, whose input it must not read.
pub(super) fn send_keys(events: Sender<ScreenEvent>, permits: Receiver<()>) -> Result<()> {
    threads::spawn(move || {
        loop {
            let event = match event::read() {
                Ok(event::Event::Key(key)) if !key.is_release() => key_event(key),
                Ok(event::Event::Paste(text)) => ScreenEvent::Paste(text),
                Ok(_) => ScreenEvent::Tick,
                Err(_) => break drop(events.send(ScreenEvent::Quit)),
            };
            let waits = matches!(event, ScreenEvent::Key(_) | ScreenEvent::Suspend);
            if events.send(event).is_err() || (waits && permits.recv().is_err()) {
                break;
            }
        }
    })?;
    Ok(())
}

pub(super) fn send_signals(events: Sender<ScreenEvent>) -> Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    threads::spawn(move || {
        signals
            .forever()
            .map(|signal| {
                if signal == SIGINT {
                    ScreenEvent::Interrupt
                } else {
                    ScreenEvent::Quit
                }
            })
            .try_for_each(|event| events.send(event))
    })?;
    Ok(())
}

fn key_event(key: KeyEvent) -> ScreenEvent {
    match key.code {
        code if !key.modifiers.contains(KeyModifiers::CONTROL) => ScreenEvent::Key(code),
        Key::Char('c') => ScreenEvent::Quit,
        Key::Char('z') => ScreenEvent::Suspend,
        Key::Char('d' | 'f') => ScreenEvent::Key(Key::PageDown),
        Key::Char('u' | 'b') => ScreenEvent::Key(Key::PageUp),
        Key::Char('h') => ScreenEvent::Key(Key::Backspace),
        Key::Char('j') => ScreenEvent::Key(Key::Enter),
        _ => ScreenEvent::Tick,
    }
}
