//! Values are kept as JSON text: a parsed tree of the largest cases would be ten times the size.

use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::Value;
use serde_json::value::RawValue;

/// One valid JSON value on one line. A case's arguments are one array.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Json(Arc<str>);

impl Json {
    pub fn of(value: &impl Serialize) -> Self {
        // Only a map whose keys are not strings can fail, and no drill's value is a map.
        let text = serde_json::to_string(value).unwrap_or_else(|_| "null".to_owned());
        Self(text.into())
    }

    /// Reads text as a person wrote it, and drops its spacing.
    pub fn parse(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str::<Value>(text).map(|value| Self::of(&value))
    }

    /// Takes one line that a program wrote, without building a tree.
    pub fn from_line(line: &str) -> serde_json::Result<Self> {
        serde_json::from_str::<&RawValue>(line).map(|raw| Self(raw.get().into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn read<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        serde_json::from_str(&self.0)
    }

    /// The list with this as its only item.
    pub fn in_list(&self) -> Self {
        Self(format!("[{}]", self.0).into())
    }

    /// The parsed items of a list, and none for anything else.
    pub fn items(&self) -> Vec<Value> {
        self.read().unwrap_or_default()
    }

    /// The parsed value; `null` where it nests too deeply or holds a number beyond a double.
    pub fn value(&self) -> Value {
        self.read().unwrap_or_default()
    }
}

impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let raw: &RawValue = serde_json::from_str(&self.0).map_err(ser::Error::custom)?;
        raw.serialize(out)
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Value::deserialize(input).map(|value| Self::of(&value))
    }
}
