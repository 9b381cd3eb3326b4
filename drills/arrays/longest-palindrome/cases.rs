fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.pick(&[s::ALPHABET, "abc", "aAzZ"]);
    draw.text(s::LEN, alphabet)
}

/// Sorts the letters, and takes equal neighbours off in pairs.
fn brute(s: String) -> i32 {
    let mut letters = s.into_bytes();
    letters.sort_unstable();
    let (mut sides, mut middle) = (0, 0);
    while let Some(letter) = letters.pop() {
        if letters.last() == Some(&letter) {
            letters.pop();
            sides += 2;
        } else {
            middle = 1;
        }
    }
    sides + middle
}
