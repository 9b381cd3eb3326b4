fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let most = draw.pick(&[3, 9, 30, nums1::MAX]);
    (
        draw.ints(nums1::LEN, -most..=most),
        draw.ints(nums2::LEN, -most..=most),
    )
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("long lists", [30, 30_000], |len| {
            (
                rng.ints(len, 0..=2 * len as i32),
                rng.ints(len, 0..=2 * len as i32),
            )
        })
        .work_of(|n| n)
        .exposes("other-list-scanned"),
    ]
}

fn brute(nums1: Vec<i32>, nums2: Vec<i32>) -> Vec<Vec<i32>> {
    let mut lists = vec![Vec::new(), Vec::new()];
    for value in nums1::RANGE {
        if nums1.contains(&value) != nums2.contains(&value) {
            lists[usize::from(nums2.contains(&value))].push(value);
        }
    }
    lists
}

fn check(
    _: Vec<i32>,
    _: Vec<i32>,
    mut expected: Vec<Vec<i32>>,
    mut got: Vec<Vec<i32>>,
) -> Validity {
    for list in expected.iter_mut().chain(&mut got) {
        list.sort_unstable();
    }
    require(
        got == expected,
        "the first list has the values only in nums1, and the second those only in nums2, each once",
    )
}
