/// Random characters, since equal ones would hide a wrong order.
fn generate(draw: &mut Draw) -> (String, i32) {
    let s = draw.text_like(s::LEN, s::ALPHABET, |rng| {
        let len = rng.len(s::LEN);
        rng.text(len, s::ALPHABET)
    });
    let most = draw.pick(&[3, 6, s.len() as i32 + 2]);
    (s, draw.uniform_int(1..=most.min(num_rows::MAX)))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let text = rng.text(s::MAX_LEN, s::ALPHABET);
    vec![
        Large::new("one row", (&text, 1)),
        Large::new("two rows", (&text, 2)),
        Large::new("down, up and down again", (&text, num_rows::MAX / 3)),
        Large::new("the most rows", (&text, num_rows::MAX)),
    ]
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a long text in many rows", [60, 30_000], |len| {
            (rng.text(len, s::ALPHABET), len / 4)
        })
        .exposes("whole-grid"),
    ]
}

/// Sorts the characters by row. The sort is stable.
fn brute(s: String, rows: usize) -> String {
    let period = (2 * rows - 2).max(1);
    let mut chars: Vec<(usize, char)> = s.chars().enumerate().collect();
    chars.sort_by_key(|&(at, _)| (at % period).min(period - at % period));
    chars.into_iter().map(|(_, c)| c).collect()
}
