fn generate(draw: &mut Draw) -> (Vec<i32>, i32, i32) {
    let reach = draw.pick(&[3, 9, arr::MAX]);
    let arr = draw.ascending_ints(arr::LEN, -reach..=reach);
    let len = arr.len() as i32;
    let most = draw.pick(&[len.min(2), (len + 1) / 2, len]);
    let (k, x) = (
        draw.uniform_int(1..=most),
        draw.search_target(&arr, x::RANGE),
    );
    (arr, k, x)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut half = |len: usize| (rng.sorted_rows(1, len, arr::RANGE).concat(), len / 2, 1234);
    let (full, ..) = half(arr::MAX_LEN);
    vec![
        Large::growing("half of a long list", [300, arr::MAX_LEN], half),
        Large::new("the last of a long list", (full, 1_usize, x::MAX)),
    ]
}

fn brute(mut arr: Vec<i32>, k: usize, x: i32) -> Vec<i32> {
    while arr.len() > k {
        let farthest = (0..arr.len()).max_by_key(|&at| arr[at].abs_diff(x));
        arr.remove(farthest.unwrap_or(0));
    }
    arr
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a few of a very long list", [30, 300_000], |len| {
            (Vec::from_iter(0..len), 3, len / 3)
        })
        .work_of(f64::log2),
    ]
}
