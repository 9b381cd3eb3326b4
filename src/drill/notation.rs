//! How a language writes values.

use serde_json::Value;

use super::Type;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Notation {
    pub null: &'static str,
    /// False, then true.
    pub booleans: [&'static str; 2],
    /// Whether a character is a type of its own, in single quotes.
    pub has_chars: bool,
}

impl Notation {
    pub const JSON: Self = Self {
        null: "null",
        booleans: ["false", "true"],
        has_chars: false,
    };

    /// For a language that has characters, and differs from JSON only in its word for nothing.
    pub const fn with_chars(null: &'static str) -> Self {
        Self {
            null,
            has_chars: true,
            ..Self::JSON
        }
    }

    /// The value on one line, ending in `…` where it has more than `max_chars` characters.
    pub fn write_cut(self, value: &Value, max_chars: usize) -> String {
        let text = self.write(value, None, max_chars);
        match text.char_indices().nth(max_chars) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    }

    /// The value on one line. It stops soon after `max_chars` characters.
    pub fn write(self, value: &Value, ty: Option<&Type>, max_chars: usize) -> String {
        let is_char = self.has_chars && ty.is_some_and(|ty| *ty.innermost() == Type::Char);
        match value {
            Value::Null => self.null.to_owned(),
            Value::Bool(flag) => self.booleans[usize::from(*flag)].to_owned(),
            Value::String(text) if is_char && text.len() == 1 => {
                format!("{:?}", char::from(text.as_bytes()[0]))
            }
            Value::Array(items) => {
                let mut text = String::from("[");
                for (index, item) in items.iter().enumerate() {
                    let Some(left) = max_chars.checked_sub(text.chars().count()) else {
                        return text;
                    };
                    text += if index > 0 { ", " } else { "" };
                    text += &self.write(item, ty, left);
                }
                text + "]"
            }
            _ => value.to_string().chars().take(max_chars + 1).collect(),
        }
    }
}
