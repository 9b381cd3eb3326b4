fn generate(draw: &mut Draw) -> (String, usize, usize) {
    let before = draw.text(0..=s::MAX_LEN, s::ALPHABET);
    let mirror = draw.mirrored_text(0..=s::MAX_LEN, s::ALPHABET);
    let arm = draw.text(s::LEN, s::ALPHABET);
    let even = usize::from(draw.chance(0.5));
    let mut s = if draw.chance(0.6) {
        before
    } else {
        String::new()
    };
    s += &arm;
    let centre = s.len() - 1;
    s.extend(arm.chars().rev().skip(1 - even));
    if draw.chance(0.6) {
        s += &mirror;
    }
    let last = (s.len() - 1 - even) as i32;
    let left = draw.int_like(0..=last, |rng| {
        if rng.chance(0.6) {
            centre as i32
        } else {
            rng.int(0..=last)
        }
    }) as usize;
    (s, left, left + even)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let arm = rng.text(40_000, s::ALPHABET);
    let mirrored: String = arm.chars().rev().collect();
    vec![
        Large::growing("one letter throughout", [3_000, s::MAX_LEN], |len| {
            ("a".repeat(len), len / 2 - 1, len / 2)
        })
        .exposes("inside-checked-again"),
        Large::new(
            "a long palindrome of odd length",
            (format!("ab{arm}m{mirrored}ca"), 40_002, 40_002),
        ),
    ]
}

/// Tests the substrings around the centre whole, from the widest.
fn brute(s: String, left: usize, right: usize) -> i32 {
    let reaches = 0..=left.min(s.len() - 1 - right);
    let mut parts = reaches.rev().map(|reach| &s[left - reach..=right + reach]);
    let widest = parts.find(|part| part.bytes().eq(part.bytes().rev()));
    widest.map_or(0, str::len) as i32
}
