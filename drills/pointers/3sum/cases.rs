use std::collections::BTreeSet;

/// Random values seldom cancel, so most are close to zero or made to complete a triple.
fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.ints_like(nums::LEN, nums::RANGE, |rng| {
        let len = rng.len(3..=100);
        if rng.chance(0.6) {
            let reach = rng.pick(&[1, 2, 3, 5, len as i32]);
            return rng.ints(len, -reach..=reach);
        }
        let mut nums = rng.patterned_ints(len, nums::RANGE);
        for i in 2..len {
            if rng.chance(0.4) {
                nums[i] =
                    (-rng.pick(&nums[..i]) - rng.pick(&nums[..i])).clamp(nums::MIN, nums::MAX);
            }
        }
        rng.shuffle(&mut nums);
        nums
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let distinct = |len: usize| {
        let reach = len as i32 * 33;
        rng.distinct(len, -reach..=reach)
    };
    vec![
        Large::growing(
            "different values with many triples",
            [150, nums::MAX_LEN],
            distinct,
        )
        .work_of(|n| n * n)
        .exposes("every-triple-tried"),
        Large::new("a thousand zeros", vec![0; 1000]),
    ]
}

fn brute(nums: Vec<i32>) -> Vec<Vec<i32>> {
    let mut triples = BTreeSet::new();
    for (i, &a) in nums.iter().enumerate() {
        for (j, &b) in nums[..i].iter().enumerate() {
            if nums[..j].contains(&(-a - b)) {
                let mut triple = vec![a, b, -a - b];
                triple.sort_unstable();
                triples.insert(triple);
            }
        }
    }
    triples.into_iter().collect()
}
