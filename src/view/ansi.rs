//! Styled text as the escape codes that a plain command prints.

use anstyle::{AnsiColor, Effects};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Text;

const EFFECTS: [(Modifier, Effects); 4] = [
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::DIM, Effects::DIMMED),
    (Modifier::UNDERLINED, Effects::UNDERLINE),
    (Modifier::REVERSED, Effects::INVERT),
];

pub fn ansi(text: &Text) -> String {
    let mut out = String::new();
    for line in &text.lines {
        for span in line.spans.iter().filter(|span| !span.content.is_empty()) {
            let style = convert(text.style.patch(line.style).patch(span.style));
            out += &format!("{style}{}{style:#}", span.content);
        }
        out.truncate(out.trim_end_matches(' ').len());
        out.push('\n');
    }
    out
}

fn convert(style: Style) -> anstyle::Style {
    let colour = match style.fg {
        Some(Color::Red) => Some(AnsiColor::Red),
        Some(Color::Green) => Some(AnsiColor::Green),
        Some(Color::Magenta) => Some(AnsiColor::Magenta),
        Some(Color::Cyan) => Some(AnsiColor::Cyan),
        _ => None,
    };
    let used = EFFECTS
        .iter()
        .filter(|(modifier, _)| style.add_modifier.contains(*modifier));
    let plain = anstyle::Style::new().fg_color(colour.map(Into::into));
    used.fold(plain, |style, (_, effect)| style | *effect)
}
