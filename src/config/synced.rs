//! The settings that travel with the history, as JSON values.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::key::expand_home;
use super::{Change, Config, Folders, Key};

impl Key {
    /// These describe the learner's course. The others describe a machine.
    pub const SYNCED: [Self; 4] = [Self::InterviewDate, Self::Level, Self::List, Self::Goals];
}

impl Config {
    /// Whether any of the settings that travel differs from its default.
    pub fn has_synced_settings(&self) -> bool {
        let is_set = |key: Key| self.json_value(key) != Self::default().json_value(key);
        Key::SYNCED.into_iter().any(is_set)
    }

    /// The value of a setting outside the table `commands`.
    pub fn json_value(&self, key: Key) -> Value {
        json!(self)[key.to_string()].take()
    }
}

impl Change {
    /// `None` if the setting cannot take this value, which a later release may have written.
    pub fn from_json(key: Key, value: &Value) -> Option<Self> {
        Self::new(key, &as_typed(value)).ok()
    }
}

impl Folders {
    /// A path as `config.toml` gives it, where it may start with `~` or be relative to that file.
    pub fn path_in_config(&self, text: &str) -> PathBuf {
        let folder = self.config_file.parent().unwrap_or(Path::new(""));
        folder.join(expand_home(text).unwrap_or_default())
    }
}

/// The value as it would be typed.
pub fn as_typed(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        _ => value.to_string(),
    }
}
