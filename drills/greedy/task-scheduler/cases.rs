fn generate(draw: &mut Draw) -> (Vec<char>, i32) {
    let alphabet = draw.pick(&["AB", "ABC", "AEMXZ", UPPERCASE]);
    let tasks = draw.text(tasks::LEN, alphabet);
    let most = draw.pick(&[2, 3, 3, 6, 6, n::MAX]);
    (tasks.chars().collect(), draw.uniform_int(0..=most))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mixed = Vec::from_iter(rng.text(tasks::MAX_LEN, UPPERCASE).chars());
    vec![
        Large::new("every letter", (mixed, 25)),
        Large::new("the longest schedule", (vec!['Z'; tasks::MAX_LEN], n::MAX)).optional(),
    ]
}

/// In each slot, runs the letter with the most tasks left among those that are ready.
fn brute(tasks: Vec<char>, n: i32) -> i32 {
    let (mut left, mut ready_at, mut time) = ([0; 26], [0; 26], 0);
    for task in tasks {
        left[task as usize - 'A' as usize] += 1;
    }
    while left != [0; 26] {
        let ready = (0..26).filter(|&letter| left[letter] > 0 && ready_at[letter] <= time);
        if let Some(letter) = ready.max_by_key(|&letter| left[letter]) {
            left[letter] -= 1;
            ready_at[letter] = time + n + 1;
        }
        time += 1;
    }
    time
}
