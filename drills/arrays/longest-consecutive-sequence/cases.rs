fn generate(draw: &mut Draw) -> Vec<i32> {
    if draw.chance(0.4) {
        return draw.ints(nums::LEN, nums::RANGE);
    }
    let crowded = |rng: &mut Rng| {
        let len = rng.len(nums::LEN);
        let width = len as i32 * rng.pick(&[1, 2, 3]) / 2;
        let low = rng.pick(&[0, 1, -width / 2, nums::MIN, nums::MAX - width]);
        rng.ints(len, low..=low + width)
    };
    draw.ints_like(nums::LEN, nums::RANGE, crowded)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut shuffled = |mut nums: Vec<i32>| {
        rng.shuffle(&mut nums);
        nums
    };
    vec![
        Large::growing("one long run", [3000, nums::MAX_LEN], |len| {
            shuffled((0..len as i32).collect())
        })
        .exposes("runs-walked-again"),
        Large::growing(
            "a run whose ends are repeated many times",
            [1000, 30_000],
            |len| {
                let third = len / 3;
                let run: Vec<i32> = (0..third as i32).collect();
                shuffled([run, vec![0; third], vec![third as i32; third]].concat())
            },
        )
        .exposes("runs-walked-again"),
    ]
}

fn brute(mut nums: Vec<i32>) -> i32 {
    nums.sort_unstable();
    nums.dedup();
    let runs = nums.chunk_by(|a, b| a + 1 == *b);
    runs.map(<[i32]>::len).max().unwrap_or(0) as i32
}
