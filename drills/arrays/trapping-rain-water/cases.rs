fn generate(draw: &mut Draw) -> Vec<i32> {
    let shortest = draw.pick(&[1, 3, 3, 5]);
    draw.ints(shortest..=height::MAX_LEN, height::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut basin = vec![0; height::MAX_LEN];
    (basin[0], basin[height::MAX_LEN - 1]) = (height::MAX, height::MAX);
    let rough = |len: usize| rng.ints(len, height::RANGE);
    vec![
        Large::growing("many bars of any height", [600, height::MAX_LEN], rough)
            .exposes("walls-rescanned"),
        Large::new("the largest pool", basin),
    ]
}

fn brute(height: Vec<i32>) -> Option<i32> {
    // Slice by slice: water fills the gaps between the outermost bars that reach the slice.
    let mut levels = height.clone();
    levels.sort_unstable();
    levels.dedup();
    let mut water = 0;
    for slice in levels.windows(2) {
        let first = height.iter().position(|&bar| bar >= slice[1])?;
        let last = height.iter().rposition(|&bar| bar >= slice[1])?;
        let gaps = height[first..last].iter().filter(|&&bar| bar < slice[1]);
        water += gaps.count() as i32 * (slice[1] - slice[0]);
    }
    Some(water)
}
