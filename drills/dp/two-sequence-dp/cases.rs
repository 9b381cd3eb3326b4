fn generate(draw: &mut Draw) -> (String, String) {
    draw.similar_texts(0..=80, a::ALPHABET)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new(
            "one letter throughout",
            ("a".repeat(a::MAX_LEN), "a".repeat(b::MAX_LEN)),
        )
        .exposes("runs-measured-again"),
        Large::new(
            "random text of two letters",
            (rng.text(a::MAX_LEN, "yz"), rng.text(400, "yz")),
        ),
    ]
}

fn brute(a: String, b: String) -> i32 {
    let shared = |&len: &usize| (len..=a.len()).any(|end| b.contains(&a[end - len..end]));
    (1..=a.len()).take_while(shared).count() as i32
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("two long runs", [8, 1000], |len| {
            ("a".repeat(len), "a".repeat(len))
        })
        .work_of(|n| n * n)
        .exposes("runs-measured-again"),
    ]
}

fn small_space() -> Vec<(String, String)> {
    every_pair(&every_text("abc", 3), &every_text("ab", 4))
}
