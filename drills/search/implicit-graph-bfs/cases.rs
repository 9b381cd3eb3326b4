use std::collections::BTreeSet;

const PRIME: i32 = 99_991;

fn generate(draw: &mut Draw) -> (i32, i32, i32, Vec<i32>) {
    let modulus = draw.int_like(modulus::RANGE, |rng| {
        rng.len(1..=300) as i32 * rng.pick(&[1, 2, 3]) + rng.int(0..=4)
    });
    let values = 0..=modulus - 1;
    let [start, target] = [(); 2].map(|()| draw.uniform_int(values.clone()));
    let forbidden = draw.ints_like(forbidden::LEN, values.clone(), |rng| {
        let count = modulus as usize / rng.pick(&[4, 8, 8, 16, 1000]);
        let mut forbidden = rng.distinct(count, values);
        forbidden.retain(|&x| x != start && x != target);
        forbidden.extend([start, target].into_iter().filter(|_| rng.chance(0.12)));
        rng.shuffle(&mut forbidden);
        forbidden
    });
    (start, target, modulus, without_repeats(forbidden))
}

fn large(_: &mut Rng) -> Vec<Large> {
    let walled_in = |modulus: usize| {
        // The modulus is a prime, so only these two numbers lead to the target.
        let (modulus, target) = (modulus as i32, 100);
        let mut forbidden: Vec<i32> = (200..modulus).step_by(10).collect();
        forbidden.extend([target / 2, (target - 1) / 3]);
        (1, target, modulus, forbidden)
    };
    let doubled = std::iter::successors(Some(1), |x| Some(2 * x % PRIME));
    let route: Vec<i32> = doubled.take(400).collect();
    let side_exits = route.iter().map(|x| (3 * x + 1) % PRIME);
    let side_exits: Vec<i32> = side_exits.filter(|x| !route.contains(x)).collect();
    vec![
        Large::new("one long route", (1, route.last(), PRIME, side_exits)),
        // On a much longer queue, JavaScript's usual `shift` copies it all each time.
        Large::growing("a target that is sealed off", [809, 20_011], walled_in)
            .exposes("lookups-in-a-list"),
        Large::new(
            "the largest modulus",
            (modulus::MAX - 1, 2, modulus::MAX, [0; 0]),
        ),
    ]
}

/// Keeps the set of numbers that exactly so many moves can reach, with no record of earlier ones.
fn brute(start: i32, target: i32, modulus: i32, forbidden: Vec<i32>) -> Option<i32> {
    if modulus > 100 {
        return None;
    }
    let mut held = BTreeSet::from([start]);
    for moves in 0..modulus {
        held.retain(|x| !forbidden.contains(x));
        if held.contains(&target) {
            return Some(moves);
        }
        let next = held.iter().flat_map(|x| [2 * x, 3 * x + 1]);
        held = next.map(|x| x % modulus).collect();
    }
    Some(-1)
}
