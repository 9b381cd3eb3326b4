//! Reads the JSON that etude writes, and writes answers.

use std::fmt::Write;

use super::cost::{Cost, GivenNodes};

pub struct Reader<'a> {
    rest: &'a str,
    pub mode: &'a str,
    pub given: GivenNodes,
}

#[derive(Default)]
pub struct Writer {
    json: String,
    failure: Option<String>,
    pub cost: Cost,
}

/// A parameter may have any type that can hold its value, such as `usize` for an int.
pub trait Decode {
    fn decode(reader: &mut Reader) -> Self;
}

pub trait Encode {
    fn encode(&self, writer: &mut Writer);
}

impl<'a> Reader<'a> {
    pub fn new(rest: &'a str, mode: &'a str) -> Self {
        let given = GivenNodes::default();
        Self { rest, mode, given }
    }

    pub fn read<T: Decode>(&mut self) -> T {
        T::decode(self)
    }

    pub fn list<T>(&mut self, item: fn(&mut Self) -> T) -> Vec<T> {
        let mut items = Vec::new();
        self.open();
        while !self.close() {
            items.push(item(self));
        }
        items
    }

    pub fn open(&mut self) {
        self.skip_past(b'[');
    }

    /// Whether the list ends here.
    pub fn close(&mut self) -> bool {
        self.skip_past(b']')
    }

    fn skip_past(&mut self, mark: u8) -> bool {
        let skip = usize::from(self.rest.as_bytes()[0] == b',');
        let found = self.rest.as_bytes()[skip] == mark;
        self.rest = &self.rest[skip + usize::from(found)..];
        found
    }

    /// A number, `true`, `false` or `null`.
    fn word(&mut self) -> &'a str {
        self.skip_past(b',');
        let (bytes, mut end) = (self.rest.as_bytes(), 0);
        while bytes[end] != b',' && bytes[end] != b']' {
            end += 1;
        }
        let word;
        (word, self.rest) = self.rest.split_at(end);
        word
    }
}

impl Writer {
    pub fn write<T: Encode + ?Sized>(&mut self, value: &T) {
        value.encode(self);
    }

    pub fn list<T>(&mut self, items: &[T], item: impl Fn(&mut Self, &T)) {
        self.open();
        items.iter().for_each(|value| item(self, value));
        self.close();
    }

    pub fn open(&mut self) {
        self.next().push('[');
    }

    pub fn close(&mut self) {
        self.json.push(']');
    }

    /// An object with one key, which needs no escapes.
    pub fn object(&mut self, key: &str, value: impl FnOnce(&mut Self)) {
        let _ = write!(self.next(), "{{\"{key}\":");
        value(self);
        self.json.push('}');
    }

    /// Replies with a fault's kind and details instead of an answer.
    pub fn fail(&mut self, fault: &[&str]) {
        let mut fields = Self::default();
        fields.list(fault, |writer, field| writer.write(*field));
        self.failure = Some(format!("fault {}\n", fields.json));
    }

    pub fn into_line(self) -> String {
        let answer = || format!("{}answer {}\n", self.cost.line(), self.json);
        self.failure.unwrap_or_else(answer)
    }

    fn next(&mut self) -> &mut String {
        if !matches!(self.json.as_bytes(), [] | [.., b'[' | b':']) {
            self.json.push(',');
        }
        &mut self.json
    }
}

macro_rules! plain {
    ($($ty:ty)*) => {$(
        impl Decode for $ty {
            fn decode(reader: &mut Reader) -> Self {
                let (word, ty) = (reader.word(), stringify!($ty));
                let parsed = word.parse();
                parsed.unwrap_or_else(|_| panic!("a parameter of type {ty} cannot hold {word}"))
            }
        }

        impl Encode for $ty {
            fn encode(&self, writer: &mut Writer) {
                let _ = write!(writer.next(), "{self:?}");
            }
        }
    )*};
}

plain!(i32 i64 isize u8 u32 u64 usize f64 bool);

impl Decode for Option<i32> {
    fn decode(reader: &mut Reader) -> Self {
        reader.word().parse().ok()
    }
}

impl Decode for String {
    fn decode(reader: &mut Reader) -> Self {
        reader.skip_past(b'"');
        let (mut text, mut letters) = (String::new(), reader.rest.chars());
        while let Some(letter) = letters.next() {
            text.push(match letter {
                '"' => break,
                '\\' => unescape(&mut letters),
                _ => letter,
            });
        }
        reader.rest = letters.as_str();
        text
    }
}

/// etude writes `\u` only for control characters, so there are no surrogates to pair.
fn unescape(letters: &mut std::str::Chars) -> char {
    match letters.next().unwrap_or_default() {
        'b' => '\x08',
        'f' => '\x0c',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'u' => {
            let code = u32::from_str_radix(&letters.take(4).collect::<String>(), 16);
            code.ok().and_then(char::from_u32).unwrap_or_default()
        }
        other => other,
    }
}

impl Decode for char {
    fn decode(reader: &mut Reader) -> Self {
        String::decode(reader).pop().unwrap_or_default()
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(reader: &mut Reader) -> Self {
        reader.list(|reader| T::decode(reader))
    }
}

impl Encode for str {
    fn encode(&self, writer: &mut Writer) {
        let json = writer.next();
        json.push('"');
        for letter in self.chars() {
            match letter {
                '"' | '\\' => json.extend(['\\', letter]),
                '\0'..='\x1f' => json.push_str(&format!("\\u{:04x}", letter as u32)),
                _ => json.push(letter),
            }
        }
        json.push('"');
    }
}

impl Encode for String {
    fn encode(&self, writer: &mut Writer) {
        writer.write(self.as_str());
    }
}

impl Encode for char {
    fn encode(&self, writer: &mut Writer) {
        writer.write(&self.to_string());
    }
}

impl Encode for () {
    fn encode(&self, writer: &mut Writer) {
        writer.next().push_str("null");
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, writer: &mut Writer) {
        match self {
            Some(value) => writer.write(value),
            None => writer.write(&()),
        }
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, writer: &mut Writer) {
        writer.list(self, Writer::write);
    }
}
