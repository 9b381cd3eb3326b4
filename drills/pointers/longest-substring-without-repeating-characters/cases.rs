fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.pick(&["abc", "abcde", "aAbB 1", LOWERCASE, s::ALPHABET]);
    draw.text(s::LEN, alphabet)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let in_turn: String = s::ALPHABET.chars().cycle().take(s::MAX_LEN / 2).collect();
    vec![
        Large::new("random characters", rng.text(s::MAX_LEN, s::ALPHABET)),
        Large::new("every character in turn", in_turn),
    ]
}

fn brute(s: String) -> i32 {
    let occurs = |&len: &usize| {
        let mut runs = s.as_bytes().windows(len);
        runs.any(|run| all_distinct("characters", run).is_ok())
    };
    (1..=s.len()).take_while(occurs).count() as i32
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a long text", [300, 120_000], |len| {
        rng.text(len, LOWERCASE)
    })]
}
