/// The capitals are near the funds that the profits can bring, so that projects open one by one.
fn generate(draw: &mut Draw) -> (i32, i32, Vec<i32>, Vec<i32>) {
    let best = draw.pick(&[3, 9, 9, 100, profits::MAX]);
    let funds = if draw.chance(0.2) {
        draw.int(w::RANGE)
    } else {
        draw.uniform_int(0..=best)
    };
    let reach = best * draw.pick(&[1, 2, 2, 4, 12]);
    let projects = draw.vec(1..=80, |draw| {
        let needed = draw.int_like(capital::RANGE, |rng| match rng.below(10) {
            0 => rng.boundary_int(capital::RANGE),
            1..=3 => rng.int(0..=funds),
            _ => funds + rng.int(0..=reach),
        });
        (draw.uniform_int(0..=best), needed)
    });
    let (profits, capital): (Vec<i32>, Vec<i32>) = projects.into_iter().unzip();
    let k = draw.uniform_int(1..=profits.len() as i32 + 1);
    (k, funds, profits, capital)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let most = profits::MAX_LEN;
    let opening = |len: usize| {
        let reach = len as i32 * (profits::MAX / 4);
        (
            len / 2,
            reach / 10,
            rng.ints(len, profits::RANGE),
            rng.ints(len, 0..=reach),
        )
    };
    vec![
        Large::growing("projects open as the funds grow", [2000, most], opening)
            .exposes("scans-each-round"),
        Large::new(
            "the greatest final funds",
            (k::MAX, w::MAX, vec![profits::MAX; most], vec![0; most]),
        ),
    ]
}

/// Finds every set of projects that can be done, so it does not assume that the greedy choice is right.
fn brute(k: u32, funds: i32, profits: Vec<i32>, capital: Vec<i32>) -> Option<i32> {
    let len = profits.len();
    if len > 12 {
        return (len <= 500).then(|| by_scanning(k, funds, profits, capital));
    }
    let mut funds_after = vec![None; 1 << len];
    funds_after[0] = Some(funds);
    for done in (0..1_usize << len).filter(|done| done.count_ones() < k) {
        let Some(funds) = funds_after[done] else {
            continue;
        };
        for i in (0..len).filter(|&i| done >> i & 1 == 0 && capital[i] <= funds) {
            funds_after[done | 1 << i] = Some(funds + profits[i]);
        }
    }
    funds_after.into_iter().flatten().max()
}

fn by_scanning(k: u32, mut funds: i32, mut profits: Vec<i32>, capital: Vec<i32>) -> i32 {
    for _ in 0..profits.len().min(k as usize) {
        let possible = (0..profits.len()).filter(|&i| capital[i] <= funds);
        if let Some(best) = possible.max_by_key(|&i| profits[i]) {
            funds += std::mem::take(&mut profits[best]);
        }
    }
    funds
}
