fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("one long run", [3000, s::MAX_LEN], |len| "a".repeat(len)),
        Large::new("many short runs", rng.text(s::MAX_LEN / 2, "ab")),
    ]
}

/// Lengthens the latest run, or opens a new one, at each letter.
fn brute(s: String) -> Vec<Vec<i32>> {
    let (s, mut runs) = (s.as_bytes(), Vec::<Vec<i32>>::new());
    for at in 0..s.len() {
        match runs.last_mut() {
            Some(run) if s[at - 1] == s[at] => run[1] += 1,
            _ => runs.push(vec![at as i32, 1]),
        }
    }
    runs
}
