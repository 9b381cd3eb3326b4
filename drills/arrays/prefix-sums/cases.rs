const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<[i32; 2]>) {
    let nums = draw.ints(nums::LEN, nums::RANGE);
    let end = nums.len() as i32 - 1;
    let ranges = draw.vec(1..=20, |draw| {
        let (a, b) = (draw.int(0..=end), draw.int(0..=end));
        [a.min(b), a.max(b)]
    });
    (nums, ranges)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let long_ranges = |len: usize| {
        let (end, third) = (len as i32 - 1, len as i32 / 3);
        let range = |_| [rng.int(0..=third), rng.int(end - third..=end)];
        let ranges: Vec<[i32; 2]> = (0..len).map(range).collect();
        (rng.ints(len, -1000..=nums::MAX), ranges)
    };
    let last = nums::MAX_LEN - 1;
    let all = |value: i32| {
        (
            vec![value; nums::MAX_LEN],
            [[0, last], [1, last], [last, last]],
        )
    };
    vec![
        Large::growing("many long ranges", [600, nums::MAX_LEN], long_ranges)
            .exposes("each-range-added-up"),
        Large::new("the highest sums", all(nums::MAX)),
        Large::new("the lowest sums", all(nums::MIN)),
    ]
}

fn brute(nums: Vec<i32>, ranges: Vec<[i32; 2]>) -> Vec<i32> {
    let sum = |[first, last]: [i32; 2]| nums[first as usize..=last as usize].iter().sum::<i32>();
    ranges.into_iter().map(sum).collect()
}
