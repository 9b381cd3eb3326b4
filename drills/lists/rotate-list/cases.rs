/// `k` is small, so that code which does not reduce it fails only on a large case.
fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let longest = if draw.chance(0.05) { 0 } else { head::MAX_LEN };
    let list = draw.ints(0..=longest, head::RANGE);
    let len = list.len() as i32;
    let k = draw.int_like(k::RANGE, |rng| {
        let any = rng.int(0..=len + 5);
        rng.pick(&[0, 1, any, any, any]) + len * rng.pick(&[0, 0, 1, 2])
    });
    (list, k)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let list = rng.ints(head::MAX_LEN, head::RANGE);
    vec![
        Large::new("a full list and a huge k", (&list, k::MAX - 123)).exposes("every-turn-made"),
        Large::growing(
            "three nodes and the greatest k",
            [1000, k::MAX as usize],
            |k| (vec![1, 2, 3], k),
        )
        .work(1)
        .exposes("every-turn-made"),
    ]
}

fn brute(mut list: Vec<i32>, k: usize) -> Vec<i32> {
    let places = k % list.len().max(1);
    list.rotate_right(places);
    list
}
