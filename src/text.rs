//! Reads text files as people save them, and makes text safe to print.

use std::fmt::Write;

use anyhow::{Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector favours the legacy encoding of the country whose domain it is given, which for this
/// one is Windows-1252. Without a country it takes a lone `£` or `ï` for Central European text.
const WESTERN_DOMAIN: &[u8] = b"uk";
/// A flag such as England's is this character followed by invisible tag characters.
const BLACK_FLAG: char = '\u{1f3f4}';

/// Decodes UTF-8, Windows-1252, or UTF-16 with a byte-order mark, and ends lines with `\n`. The
/// error does not name the file, which the caller adds.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow);
    // A byte-order mark overrides the guess, and is dropped.
    let (text, ..) = encoding.decode(bytes);
    ensure!(
        !text.contains('\0'),
        "it has zero bytes, so it is not text, or is UTF-16 without a byte-order mark; save it as \
         UTF-8"
    );
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The text with every character that could control a terminal or hide from a reader spelled out,
/// as in `\u{1b}`. Line feeds and tabs stay.
pub fn printable(text: &str) -> String {
    escape_hidden(text, |character, out| match character {
        '\n' | '\t' => out.push(character),
        _ => out.extend(character.escape_default()),
    })
}

/// JSON with the same characters written as `\uXXXX`, which leaves its value as it is.
pub fn printable_json(json: &str) -> String {
    escape_hidden(json, |character, out| match character {
        // In valid JSON these can only be white space between the values.
        '\0'..' ' => out.push(character),
        _ => {
            for unit in character.encode_utf16(&mut [0; 2]) {
                write!(out, "\\u{unit:04x}").ok();
            }
        }
    })
}

/// A number with its noun, as in `1 day` and `2 days`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The number, from 1, of the line that holds this byte.
pub fn line_at(text: &str, byte: Option<usize>) -> usize {
    let before = text.bytes().take(byte.unwrap_or(0));
    1 + before.filter(|&byte| byte == b'\n').count()
}

/// Copies the text, and has `escape` write each control or invisible character in its place.
fn escape_hidden(text: &str, escape: impl Fn(char, &mut String)) -> String {
    let mut out = String::with_capacity(text.len());
    let (mut copied, mut last_visible) = (0, ' ');
    for (at, character) in text.char_indices() {
        let is_hidden = match character {
            // Control characters, and the separators of lines and paragraphs.
            '\0'..' ' | '\x7f'..='\u{9f}' | '\u{2028}' | '\u{2029}' => true,
            // These change the direction of the text around them.
            '\u{61c}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}' => true,
            // No script needs these invisible operators and format controls.
            '\u{2061}'..='\u{2065}'
            | '\u{206a}'..='\u{206f}'
            | '\u{feff}'
            | '\u{fff9}'..='\u{fffb}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0001}' => true,
            // Joiners and word breaks belong to emoji and to scripts such as Persian and Thai.
            // Within ASCII, they only make two different words look the same.
            '\u{180e}' | '\u{200b}'..='\u{200d}' | '\u{2060}' => last_visible.is_ascii(),
            '\u{e0020}'..='\u{e007f}' => last_visible != BLACK_FLAG,
            _ => {
                last_visible = character;
                false
            }
        };
        if is_hidden {
            out.push_str(&text[copied..at]);
            escape(character, &mut out);
            (copied, last_visible) = (at + character.len_utf8(), ' ');
        }
    }
    out + &text[copied..]
}

/// Whether two names differ only in letter case, spaces, punctuation or a plural `s`.
pub fn is_same_name(a: &str, b: &str) -> bool {
    let letters = |name: &'_ str| {
        let name = name.trim();
        let singular = name.strip_suffix(['s', 'S']).unwrap_or(name);
        singular
            .to_lowercase()
            .replace(|it: char| !it.is_alphanumeric(), "")
    };
    letters(a) == letters(b)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{decode, printable, printable_json};
    use crate::fuzz::seeded;

    fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes_of).collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let text = "# café\nx = 1\n";
        let marked = format!("\u{feff}{text}");
        let saved = [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into_bytes(),
            b"# caf\xe9\nx = 1\n".to_vec(),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).unwrap(), text, "{bytes:?}");
        }
    }

    #[test]
    fn one_word_is_enough_to_read_windows_1252() {
        for word in [
            "naïve", "£5", "µs", "±1", "così", "it’s", "€", "n²", "Größe",
        ] {
            let text = format!("x = 1  # {word}\n");
            let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(&text);
            assert_eq!(decode(&bytes).unwrap(), text);
        }
    }

    #[test]
    fn utf16_without_a_byte_order_mark_is_refused() {
        for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
            let error = decode(&utf16("# café\n", bytes_of)).unwrap_err();
            assert!(error.to_string().contains("save it as UTF-8"));
        }
    }

    #[test]
    fn control_and_invisible_characters_are_spelled_out() {
        let hidden = "\x1b\x7f\u{85}\u{9b}\u{61c}\u{200b}\u{200d}\u{200f}\u{2028}\u{202e}\u{2060}\
                      \u{2066}\u{206f}\u{feff}\u{fffb}\u{e0041}";
        for character in hidden.chars() {
            let spelled = format!("a\\u{{{:x}}}b", u32::from(character));
            assert_eq!(printable(&format!("a{character}b")), spelled);
        }
        assert_eq!(printable("é\u{202e}\n\t"), "é\\u{202e}\n\t");
        assert_eq!(
            printable_json("[\"\u{9b}\u{202e}\u{e0041}\",\n1]"),
            "[\"\\u009b\\u202e\\udb40\\udc41\",\n1]"
        );
    }

    #[test]
    fn scripts_and_emoji_stay_as_they_are() {
        for text in [
            "naïve 日本語 שלום مرحبا",
            "می\u{200c}خواهم",
            "क्\u{200d}ष",
            "ภาษา\u{200b}ไทย",
            "👩\u{200d}💻 ❤\u{fe0f}\u{200d}🔥 1\u{fe0f}\u{20e3}",
            "🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}",
        ] {
            assert_eq!(printable(text), text);
            assert_eq!(printable_json(text), text);
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn utf8_is_never_misread(text in "[^\0\r\u{feff}]{0,12}") {
            prop_assert_eq!(decode(text.as_bytes()).unwrap(), text);
        }

        #[test]
        fn printable_json_has_the_same_value(text in "[\\\\\"a\\p{Cc}\\p{Cf}é]{0,12}") {
            let json = printable_json(&serde_json::to_string(&text).unwrap());
            prop_assert_eq!(&printable(&json), &json);
            prop_assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
        }
    }
}
