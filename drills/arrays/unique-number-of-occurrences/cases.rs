fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.ints_like(arr::LEN, arr::RANGE, |rng| {
        let (kinds, most) = (1 + rng.len(arr::LEN).isqrt(), rng.pick(&[9, arr::MAX]));
        let mut counts = rng.distinct(kinds, 1..=kinds as i32 + 1);
        if rng.chance(0.5) {
            counts[0] = counts[kinds - 1];
        }
        let mut arr = Vec::new();
        for (value, count) in rng.distinct(kinds, -most..=most).into_iter().zip(counts) {
            arr.resize(arr.len() + count as usize, value);
        }
        rng.shuffle(&mut arr);
        arr
    })
}

fn brute(arr: Vec<i32>) -> bool {
    let counts = Vec::from_iter(arr.iter().map(|a| arr.iter().filter(|&b| a == b).count()));
    (0..arr.len()).all(|j| (0..j).all(|i| arr[i] == arr[j] || counts[i] != counts[j]))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::new("random values", rng.ints(arr::MAX_LEN, arr::RANGE)),
        Large::new("the greatest count", vec![arr::MAX; arr::MAX_LEN]),
        Large::new("counts that are 64 apart", [vec![1; 65], vec![2]].concat()),
    ]
}

/// The counts all differ, except perhaps the last, so that no solution can leave early.
fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits("a long list", [30, 60_000], |len| {
        Vec::from_iter((0..len).map(|at| at.isqrt() as i32))
    })]
}
