/// A tie matters only while some workers are in neither group, so the groups are often small.
fn generate(draw: &mut Draw) -> (Vec<i32>, i32, i32) {
    let costs = draw.ints_like(costs::LEN, costs::RANGE, |rng| {
        let (len, dearest) = (rng.len(costs::LEN), rng.pick(&[3, 4, 6]));
        match rng.chance(0.5) {
            true => rng.ints(len + 2, costs::MIN..=dearest),
            false => rng.patterned_ints(len, costs::RANGE),
        }
    });
    let len = costs.len() as i32;
    let k = draw.int_like(1..=len, |rng| {
        let most = rng.pick(&[len / 2 + 1, len]);
        rng.int(1..=most)
    });
    let candidates = draw.int_like(1..=len, |rng| {
        let any = rng.int(1..=len);
        rng.pick(&[1, 1, 1, 2, 2, 3, len / 2, len / 2 + 1, any, any])
    });
    (costs, k, candidates)
}

const CASE_COUNT: usize = 400;

fn large(rng: &mut Rng) -> Vec<Large> {
    let most = costs::MAX_LEN;
    vec![
        Large::growing("half are hired from large groups", [2000, most], |len| {
            (rng.ints(len, costs::RANGE), len / 2, len / 5)
        })
        .exposes("scans-each-round"),
        Large::new("the greatest total", (vec![costs::MAX; most], most, most)),
        Large::new(
            "one candidate at each end",
            (rng.ints(most, 1..=9), most / 2, 1),
        ),
    ]
}

fn brute(mut costs: Vec<i64>, k: usize, candidates: usize) -> Option<i64> {
    if costs.len() > 1000 {
        return None;
    }
    let mut total = 0;
    for _ in 0..k {
        let len = costs.len();
        let seen = (0..len).filter(|&i| i < candidates || i + candidates >= len);
        let hired = seen.min_by_key(|&i| (costs[i], i))?;
        total += costs.remove(hired);
    }
    Some(total)
}
