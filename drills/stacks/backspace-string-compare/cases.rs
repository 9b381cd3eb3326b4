/// `t` is what `s` leaves, typed with slips that are erased again, and often with one key more.
fn generate(draw: &mut Draw) -> (String, String) {
    let s = draw.text_like(s::LEN, s::ALPHABET, |rng| {
        let (len, keys) = (rng.len(s::LEN), rng.pick(&["ab#", "abcxyz##"]));
        rng.text(len, keys)
    });
    let t = draw.text_like(t::LEN, t::ALPHABET, |rng| {
        let mut t = rng.pick(&["", "", "#", "a##"]).to_owned();
        t += &typed(s.clone());
        for _ in 0..rng.below(4) {
            t.insert_str(rng.below(t.len() + 1), rng.pick(&["a#", "b#", "ba##"]));
        }
        if rng.chance(0.55) {
            let any = rng.below(t.len() + 1);
            t.insert(
                rng.pick(&[0, any, any, t.len()]),
                rng.pick(&['a', 'b', '#']),
            );
        }
        t
    });
    (s, t)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let (text, half) = (rng.text(s::MAX_LEN, LOWERCASE), s::MAX_LEN / 2);
    vec![
        Large::new("no backspaces", (&text, &text)),
        Large::new(
            "all erased",
            ("a".repeat(half) + &"#".repeat(half), "b#".repeat(half)),
        ),
    ]
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "very long texts",
        [200, 300_000],
        |len| ("abcdx#".repeat(len / 6), "ay#bcd".repeat(len / 6)),
    )]
}

fn small_space() -> Vec<(String, String)> {
    let texts = every_text("ab#", 3);
    every_pair(&texts, &texts)
}

fn brute(s: String, t: String) -> bool {
    typed(s) == typed(t)
}

fn typed(mut keys: String) -> String {
    while let Some(at) = keys.find('#') {
        keys.replace_range(at.saturating_sub(1)..=at, "");
    }
    keys
}
