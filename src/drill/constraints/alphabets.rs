//! Common alphabets. The plainest characters come first, since text shrinks towards them.

pub const LOWERCASE: &str = "abcdefghijklmnopqrstuvwxyz";
pub const UPPERCASE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const DIGITS: &str = "0123456789";
pub const PRINTABLE: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 \
    !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

/// The alphabets that a constraint can call by name.
pub fn named() -> [(&'static str, String); 7] {
    [
        ("lowercase letters", LOWERCASE.to_owned()),
        ("uppercase letters", UPPERCASE.to_owned()),
        ("English letters", [LOWERCASE, UPPERCASE].concat()),
        ("digits", DIGITS.to_owned()),
        ("spaces", " ".to_owned()),
        ("printable ASCII", PRINTABLE.to_owned()),
        ("ASCII codes 1 to 127", ('\x01'..='\x7f').collect()),
    ]
}
