fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>, i32) {
    let [first, second] = [(); 2].map(|()| draw.pick(&[4, 9, 100, nums1::MAX, nums1::MAX]));
    let is_uniform = draw.chance(0.6);
    let pairs = draw.vec(1..=100, |draw| {
        let mut value = |most: i32| match is_uniform {
            true => draw.uniform_int(0..=most),
            false => draw.int(0..=most),
        };
        (value(first), value(second))
    });
    let k = draw.uniform_int(1..=pairs.len() as i32);
    let (nums1, nums2) = pairs.into_iter().unzip();
    (nums1, nums2, k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let most = nums1::MAX_LEN;
    vec![
        Large::growing("half of the indices", [2000, most], |len| {
            (
                rng.ints(len, nums1::RANGE),
                rng.ints(len, nums2::RANGE),
                len / 2,
            )
        })
        .exposes("sum-recomputed"),
        Large::new(
            "the greatest score",
            (vec![nums1::MAX; most], vec![nums2::MAX; most], most),
        ),
    ]
}

/// Scores every choice where there are few, and otherwise the best choice for each minimum.
fn brute(nums1: Vec<i64>, nums2: Vec<i64>, k: usize) -> Option<i64> {
    let len = nums1.len();
    let score = |chosen: Vec<usize>| {
        let sum: i64 = chosen.iter().map(|&i| nums1[i]).sum();
        let least = chosen.iter().map(|&i| nums2[i]).min()?;
        (chosen.len() == k).then_some(sum * least)
    };
    let members = |set: usize| Vec::from_iter((0..len).filter(|i| set >> i & 1 == 1));
    let best_from = |&least: &i64| {
        let mut allowed = Vec::from_iter((0..len).filter(|&i| nums2[i] >= least));
        allowed.sort_by_key(|&i| -nums1[i]);
        allowed.truncate(k);
        allowed
    };
    match len {
        ..=10 => (0..1 << len).map(members).filter_map(score).max(),
        11..=500 => nums2.iter().map(best_from).filter_map(score).max(),
        _ => None,
    }
}
