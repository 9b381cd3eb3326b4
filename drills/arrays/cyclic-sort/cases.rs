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
        Large::growing("every value, shuffled", [1500, nums::MAX_LEN], |len| {
            rng.distinct(len, 1..=len as i32)
        }),
        Large::new(
            "repeats and values out of range",
            rng.ints(nums::MAX_LEN, -999..=nums::MAX_LEN as i32 + 999),
        ),
    ]
}

fn brute(nums: Vec<i32>) -> Vec<i32> {
    let mut placed = Vec::new();
    for value in 1..=nums.len() as i32 {
        placed.push(if nums.contains(&value) { value } else { 0 });
    }
    placed
}
