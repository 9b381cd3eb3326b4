use crate::kit::prelude::*;

const MOST: usize = 30;
const HIGHEST: i32 = 40;
const COMBINATIONS: u64 = 149;
/// Keeps generated cases quick even for a search that tries every order of each combination.
const SEQUENCES: u64 = 1500;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = Vec<Vec<i32>>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let mut candidates = draw.distinct(1..=MOST, 2..=HIGHEST);
        let target = draw.int_like(1..=HIGHEST, |rng| match rng.below(3) {
            0 => rng.boundary_int(1..=HIGHEST),
            _ => (0..rng.int(1..=4)).map(|_| rng.pick(&candidates)).sum(),
        });
        let is_light = |&target: &i32| {
            combinations(&candidates, target) <= COMBINATIONS
                && sequences_up_to(&candidates, target) <= SEQUENCES
        };
        let target = (1..=target).rev().find(is_light).unwrap_or(1);
        if draw.chance(0.2) {
            candidates.reverse();
        }
        (candidates, target)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        // These thirty make the highest target in exactly as many ways as the limit allows.
        let mut most: Vec<i32> = (6..=HIGHEST).collect();
        most.retain(|candidate| ![21, 22, 23, 31, 34].contains(candidate));
        rng.shuffle(&mut most);
        vec![
            Large::new("the most candidates and combinations", (most, HIGHEST)),
            Large::new("long combinations", ([7, 2, 3], HIGHEST)),
        ]
    }

    fn valid((candidates, target): Self::Args) -> Validity {
        within("the number of candidates", candidates.len(), 1..=MOST)?;
        all_within("a candidate", &candidates, 2..=HIGHEST)?;
        all_distinct("the candidates", &candidates)?;
        within("the target", target, 1..=HIGHEST)?;
        within(
            "the number of combinations",
            combinations(&candidates, target),
            0..=COMBINATIONS,
        )
    }

    /// A knapsack table that holds the combinations themselves.
    fn brute((candidates, target): Self::Args) -> Option<Self::Answer> {
        let mut table = vec![Self::Answer::new(); target as usize + 1];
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
