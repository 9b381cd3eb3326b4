fn generate(draw: &mut Draw) -> (i32, char) {
    let mask = draw.uniform_int(mask::RANGE);
    (mask, draw.pick(cell::ALPHABET.as_bytes()).into())
}

fn large(_: &mut Rng) -> Vec<Large> {
    vec![Large::new("the last key, with all the others", (31, 'f'))]
}

/// Reads the keys off the mask's binary digits.
fn brute(mask: i32, cell: char) -> Option<i32> {
    let digits = format!("{mask:06b}");
    let mut after = String::new();
    for (key, digit) in "fedcba".chars().zip(digits.chars()) {
        if cell == '#' || (cell == key.to_ascii_uppercase() && digit == '0') {
            return Some(-1);
        }
        after.push(if cell == key { '1' } else { digit });
    }
    i32::from_str_radix(&after, 2).ok()
}
