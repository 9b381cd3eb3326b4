fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.ints_like(nums::LEN, nums::RANGE, |rng| {
        let len = rng.len(nums::LEN);
        let mut nums = rng.distinct(len, 1..=len as i32);
        for _ in 0..rng.pick(&[0, 1, 1, 2, 3, len]) {
            let (near, far) = (rng.int(-1..=len as i32 + 1), rng.boundary_int(nums::RANGE));
            nums[rng.below(len)] = rng.pick(&[near, near, far]);
        }
        nums
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("nothing is missing", [3000, nums::MAX_LEN], |len| {
            rng.distinct(len, 1..=len as i32)
        })
        .exposes("each-candidate-searched"),
        Large::new("many repeats", rng.ints(nums::MAX_LEN, -999..=9999)),
    ]
}

fn brute(nums: Vec<i32>) -> i32 {
    let mut candidate = 1;
    while nums.contains(&candidate) {
        candidate += 1;
    }
    candidate
}
