fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    // The amounts are too low for any count to overflow.
    let (values, highest) = draw.pick(&[(1..=8, 12), (1..=10, 25), (1..=25, 60), (20..=90, 300)]);
    let coins = draw.distinct(1..=8, values);
    let amount = if draw.chance(0.06) {
        0
    } else {
        draw.uniform_int(0..=highest)
    };
    (amount, coins)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("a few small coins", [100, amount::MAX as usize], |amount| {
            (amount, [5, 1, 10, 2])
        })
        .work_of(|n| n)
        .exposes("totals-solved-again"),
        Large::new(
            "the most coins",
            (amount::MAX, rng.distinct(coins::MAX_LEN, 400..=coins::MAX)),
        )
        .exposes("totals-solved-again"),
    ]
}

fn valid(amount: i32, coins: Vec<i32>) -> Validity {
    let mut ways = vec![0_i32; amount as usize + 1];
    ways[0] = 1;
    for coin in coins {
        for total in coin as usize..ways.len() {
            let Some(sum) = ways[total].checked_add(ways[total - coin as usize]) else {
                return require(
                    false,
                    "the count for every total up to the amount fits in 32 bits",
                );
            };
            ways[total] = sum;
        }
    }
    Ok(())
}

/// Lists what is left to pay after every number of each coin.
fn brute(amount: i32, coins: Vec<i32>) -> Option<usize> {
    let mut rests = vec![amount];
    for coin in coins {
        let mut next = Vec::new();
        for rest in rests {
            next.extend((0..=rest / coin).map(|count| rest - count * coin));
            if next.len() > 20_000 {
                return None;
            }
        }
        rests = next;
    }
    Some(rests.iter().filter(|&&rest| rest == 0).count())
}
