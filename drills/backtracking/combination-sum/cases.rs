const COMBINATIONS: u64 = 149;
/// Keeps generated cases quick even for a search that tries every order of each combination.
const SEQUENCES: u64 = 1500;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let mut candidates = draw.distinct(candidates::LEN, candidates::RANGE);
    let target = draw.int_like(target::RANGE, |rng| match rng.below(3) {
        0 => rng.boundary_int(target::RANGE),
        _ => (0..rng.int(1..=4)).map(|_| rng.pick(&candidates)).sum(),
    });
    let is_small_enough = |&target: &i32| {
        combinations(&candidates, target) <= COMBINATIONS
            && sequences_up_to(&candidates, target) <= SEQUENCES
    };
    let target = (1..=target).rev().find(is_small_enough).unwrap_or(1);
    if draw.chance(0.2) {
        candidates.reverse();
    }
    (candidates, target)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    // These thirty make the highest target in exactly as many ways as the limit allows.
    let mut most: Vec<i32> = (6..=candidates::MAX).collect();
    most.retain(|candidate| ![21, 22, 23, 31, 34].contains(candidate));
    rng.shuffle(&mut most);
    vec![
        Large::new("the most candidates and combinations", (most, target::MAX)),
        Large::new("long combinations", ([7, 2, 3], target::MAX)),
    ]
}

fn valid(candidates: Vec<i32>, target: i32) -> Validity {
    let few = combinations(&candidates, target) <= COMBINATIONS;
    require(
        few,
        &format!("there are at most {COMBINATIONS} combinations"),
    )
}

/// A knapsack table that holds the combinations themselves.
fn brute(candidates: Vec<i32>, target: i32) -> Option<Vec<Vec<i32>>> {
    let mut table = vec![Vec::<Vec<i32>>::new(); target as usize + 1];
    table[0].push(Vec::new());
    for candidate in candidates {
        for sum in candidate as usize..table.len() {
            let mut longer = table[sum - candidate as usize].clone();
            longer.iter_mut().for_each(|list| list.push(candidate));
            table[sum].extend(longer);
        }
    }
    table.pop()
}

fn combinations(candidates: &[i32], target: i32) -> u64 {
    let mut ways = vec![0; target as usize + 1];
    ways[0] = 1;
    for &candidate in candidates {
        for sum in candidate as usize..ways.len() {
            ways[sum] += ways[sum - candidate as usize];
        }
    }
    ways[target as usize]
}

/// How many sequences of candidates add up to at most `target`.
fn sequences_up_to(candidates: &[i32], target: i32) -> u64 {
    let mut ways = vec![1];
    for sum in 1..=target {
        let fitting = candidates.iter().filter(|&&candidate| candidate <= sum);
        ways.push(
            fitting
                .map(|&last| ways[(sum - last) as usize])
                .sum::<u64>(),
        );
    }
    ways.iter().sum()
}
