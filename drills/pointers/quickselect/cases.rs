fn large(rng: &mut Rng) -> Vec<Large> {
    let sizes = [2000, nums::MAX_LEN];
    let ascending = |len: usize| (Vec::from_iter(0..len as i32), len / 2);
    vec![
        Large::growing("a sorted list", sizes, ascending).exposes("pivot-from-the-end"),
        Large::growing("only two different values", sizes, |len| {
            (rng.ints(len, 0..=1), len / 4)
        })
        .exposes("copies-not-grouped"),
    ]
}

fn brute(mut nums: Vec<i32>, _: i32) -> Vec<i32> {
    nums.sort_unstable();
    nums
}

fn check(mut nums: Vec<i32>, k: usize, _: Vec<i32>, got: Vec<i32>) -> Validity {
    let mut sorted = got.clone();
    sorted.sort_unstable();
    nums.sort_unstable();
    require(sorted == nums, "the list keeps all its values")?;
    require(
        got[k] == nums[k],
        "index k has its value of the sorted list",
    )?;
    require(
        got[..k].iter().all(|&value| value <= got[k]),
        "nothing before index k is larger",
    )?;
    require(
        got[k..].iter().all(|&value| value >= got[k]),
        "nothing after index k is smaller",
    )
}
