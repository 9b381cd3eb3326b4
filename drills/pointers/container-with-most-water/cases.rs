fn large(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("a hill", [3000, height::MAX_LEN], |len| {
            let height = |i: usize| i.min(len - i) * 2 * height::MAX as usize / len;
            (0..len).map(height).collect::<Vec<_>>()
        })
        .exposes("every-pair-tried"),
        Large::new("the most water", vec![height::MAX; height::MAX_LEN]),
    ]
}

fn brute(height: Vec<i32>) -> Option<i32> {
    let pairs = (0..height.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    pairs
        .map(|(i, j)| height[i].min(height[j]) * (j - i) as i32)
        .max()
}
