/// Builds the trip from what the tank holds after each drive. If it ends lower than it ever was on
/// the way, no other start works.
fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let highest = draw.pick(&[5, 20, gas::MAX / 3]);
    let mut levels = draw.ints(0..=gas::MAX_LEN - 1, 1..=highest);
    let spare = draw.pick(&[0, 0, 0, 1, 3, -1, -4]);
    levels.push(0);
    let (mut gas, mut cost, mut tank) = (Vec::new(), Vec::new(), 0);
    for level in levels {
        let (gain, both) = (level + spare - tank, draw.uniform_int(0..=highest));
        gas.push(both + gain.max(0));
        cost.push(both - gain.min(0));
        tank += gain;
    }
    let start = draw.uniform_int(0..=gas.len() as i32 - 1) as usize;
    gas.rotate_right(start);
    cost.rotate_right(start);
    (gas, cost)
}

fn large(_: &mut Rng) -> Vec<Large> {
    let late_failure = |len: usize| {
        let (mut gas, mut cost) = (vec![2; len], vec![1; len]);
        // Every trip gains until the hills, and only the first after them gains enough.
        let hills = len / 100;
        for at in len - 2 * hills..len - hills {
            (gas[at], cost[at]) = (0, 99);
        }
        (gas, cost)
    };
    let most = gas::MAX_LEN;
    vec![
        Large::growing("trips that fail late", [3000, most], late_failure)
            .exposes("every-start-tried"),
        Large::new(
            "the greatest shortfall",
            (vec![0; most], vec![cost::MAX; most]),
        ),
    ]
}

fn valid(gas: Vec<i32>, cost: Vec<i32>) -> Validity {
    // Backwards twice round the circle: the fuel with which you must arrive at each station.
    let (len, mut needed, mut starts) = (gas.len(), 0, 0);
    for at in (0..2 * len).rev() {
        needed = (needed + cost[at % len] - gas[at % len]).max(0);
        starts += i32::from(at < len && needed == 0);
    }
    require(starts <= 1, "at most one station works as a start")
}

fn brute(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    let len = gas.len();
    for start in 0..len {
        let (mut at, mut tank) = (start, 0);
        while at < start + len && tank >= 0 {
            tank += gas[at % len] - cost[at % len];
            at += 1;
        }
        if tank >= 0 {
            return start as i32;
        }
    }
    -1
}
