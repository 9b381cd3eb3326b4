/// Small weights make an error of one ticket large enough to see in a hundred picks.
fn generate(draw: &mut Draw) -> CallArgs<Vec<i32>> {
    let (most, heaviest) = draw.pick(&[(2, 1), (3, 2), (4, 9), (4, w::MAX), (300, w::MAX)]);
    let weights = draw.ints(1..=most, 1..=heaviest);
    let count = draw.int_like(1..=200, |rng| rng.pick(&[1, 2, 3, 5, 8, 20, 80, 120]));
    picks(weights, count as usize)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let many = |len| picks(rng.ints(len, w::RANGE), 2000);
    let heaviest = vec![w::MAX; w::MAX_LEN];
    let lopsided = [vec![1; 2000], vec![2000]].concat();
    vec![
        Large::growing("many weights", [100, w::MAX_LEN], many)
            .work(3)
            .exposes("scans-the-weights"),
        Large::new(
            "many picks, two equal weights",
            picks(vec![1, 1], calls::MAX_LEN),
        ),
        Large::new(
            "many picks, a few weights",
            picks(vec![3, 14, 1, 7], calls::MAX_LEN),
        ),
        Large::new("one heavy weight among many", picks(lopsided, 4000)),
        Large::new("many equal weights", picks(vec![1; 300], 4000)),
        Large::new("the greatest sum", picks(heaviest.clone(), 100)),
        Large::new(
            "the most weights and picks",
            picks(heaviest, calls::MAX_LEN),
        )
        .optional(),
    ]
}

/// Steps by the golden ratio, which spreads its points evenly, and scans for each point's owner.
fn brute(names: Vec<String>, lists: Vec<Vec<Vec<i32>>>) -> Vec<Option<usize>> {
    let weights = &lists[0][0];
    let total = f64::from(weights.iter().sum::<i32>());
    let mut answers = vec![None];
    for call in 1..names.len() {
        let mut ticket = ((call as f64 * 0.618_034).fract() * total) as i32;
        answers.push(weights.iter().position(|weight| {
            ticket -= weight;
            ticket < 0
        }));
    }
    answers
}

fn check(
    names: Vec<String>,
    lists: Vec<Vec<Vec<i32>>>,
    _: Vec<Option<i64>>,
    got: Vec<Option<i64>>,
) -> Validity {
    require(got.len() == names.len(), "each call has one answer")?;
    let weights = &lists[0][0];
    let mut counts = vec![0; weights.len()];
    for answer in &got[1..] {
        let index = answer.ok_or("`pickIndex` returned nothing.")?;
        match usize::try_from(index)
            .ok()
            .and_then(|at| counts.get_mut(at))
        {
            Some(count) => *count += 1,
            None => {
                return Err(format!(
                    "`pickIndex` returned {index}, which is no index of `w`."
                ));
            }
        }
    }
    let (picks, total) = (got.len() - 1, weights.iter().sum::<i32>());
    // Among too many indices to judge each, one with a large share can still be.
    let heavy = || {
        let at = weights.iter().position(|&weight| weight >= total / 4)?;
        let split = [weights[at], total - weights[at]];
        unfair_outcome(&[counts[at], picks - counts[at]], &split).map(|(_, how)| (at, how))
    };
    let Some((at, how)) = unfair_outcome(&counts, weights).or_else(heavy) else {
        return check_every_third(&counts, weights);
    };
    let weight = weights[at];
    Err(format!(
        "In {picks} picks, index {at} came up far {how} often than its chance of {weight} in {total}."
    ))
}

fn picks(weights: Vec<i32>, count: usize) -> CallArgs<Vec<i32>> {
    call_args(
        "Solution",
        vec![weights],
        vec![("pickIndex", Vec::new()); count],
    )
}

/// Too coarse a draw leaves some indices out. The slight bias of `rand() % n` does not show here.
fn check_every_third(counts: &[usize], weights: &[i32]) -> Validity {
    let (mut picked, mut shares) = ([0; 3], [0; 3]);
    for (at, (count, weight)) in counts.iter().zip(weights).enumerate() {
        picked[at % 3] += count;
        shares[at % 3] += weight;
    }
    match unfair_outcome(&picked, &shares) {
        Some((at, how)) => Err(format!(
            "Every third index, from {at} on, came up far {how} often than the weights say."
        )),
        None => Ok(()),
    }
}
