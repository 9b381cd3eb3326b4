//! Pairs of texts or lists that differ, though a checksum of them would not: they have the same
//! length and the same sums of powers, products, parities or sets of values.

use serde_json::Value;

use crate::drill::constraints::alphabets::LOWERCASE;
use crate::drill::constraints::{Constraints, Path};
use crate::drill::{Json, Type};

/// Each value is a place in the alphabet, from 0.
type Pair = [Vec<usize>; 2];

/// The first example with each pair in place of its first two texts or lists, or of its list of words.
pub fn inputs(constraints: &Constraints, examples: &[Json]) -> Vec<Json> {
    let (Some(example), false) = (examples.first(), constraints.is_class()) else {
        return Vec::new();
    };
    let params = constraints.params();
    let places = |kind: (&Type, usize)| {
        let is_of_kind = |at: &usize| (params[*at].1.innermost(), params[*at].1.depth()) == kind;
        Vec::from_iter((0..params.len()).filter(is_of_kind))
    };
    let text = |path: &Path, values: &[usize]| -> Value {
        let alphabet = constraints.alphabet(&path.param).unwrap_or(LOWERCASE);
        let has_lowercase = alphabet.contains(LOWERCASE);
        let letters = Vec::from_iter(if has_lowercase { LOWERCASE } else { alphabet }.chars());
        String::from_iter(values.iter().map(|at| letters[at % letters.len()])).into()
    };
    let (texts, lists) = (places((&Type::String, 0)), places((&Type::Int, 1)));
    let word_lists = places((&Type::String, 1));
    let with_pair = |pair: Pair| {
        let mut args = example.items();
        if let [first, second, ..] = texts[..] {
            [args[first], args[second]] = pair.map(|values| text(&params[first].0, &values));
        } else if let [first, second, ..] = lists[..] {
            [args[first], args[second]] =
                pair.map(|values| values.iter().map(|it| it + 1).collect());
        } else {
            let at = *word_lists.first()?;
            args[at] = pair.iter().map(|it| text(&params[at].0, it)).collect();
        }
        Some(Json::of(&args))
    };
    pairs().into_iter().map_while(with_pair).collect()
}

fn pairs() -> Vec<Pair> {
    let mut pairs = vec![
        // The same values, and the same counts in another order.
        [vec![0, 0, 1], vec![0, 1, 1]],
        // The same sum and product, counting from 1.
        [vec![0, 5, 5], vec![1, 1, 8]],
        // The same product of ASCII codes, and then the same sum too.
        [vec![3, 24], vec![13, 13]],
        [vec![1, 11, 13], vec![2, 8, 15]],
        // A product of primes has lost all its 64 bits.
        [1, 2].map(|last| [vec![0; 64], vec![last]].concat()),
    ];
    // A pair's counts are the coefficients of a polynomial. Each root at 1 keeps the sum of one more
    // power of the values, and a root at 2 keeps the sum of `1 << value`.
    for roots in [
        &[1, 1][..],
        &[1, 2],
        &[1; 3],
        &[1, 1, 2],
        &[1; 4],
        &[1; 5],
        &[1; 6],
    ] {
        pairs.push(pair_with_roots(roots));
    }
    // Doubling keeps every parity, and one more of each value keeps the set of values.
    let disguised = pairs.iter().map(|pair| {
        let mut all = pair.concat();
        all.sort_unstable();
        all.dedup();
        pair.clone().map(|it| [it.repeat(2), all.clone()].concat())
    });
    let disguised = Vec::from_iter(disguised);
    pairs.extend(disguised);
    pairs.sort_by_key(|pair| pair[0].len());
    pairs
}

fn pair_with_roots(roots: &[i64]) -> Pair {
    let mut counts = vec![1];
    for root in roots {
        counts.insert(0, 0);
        for at in 0..counts.len() - 1 {
            counts[at] -= root * counts[at + 1];
        }
    }
    [1, -1].map(|sign| {
        let copies = |(value, count): (usize, &i64)| vec![value; (sign * count).max(0) as usize];
        counts.iter().enumerate().flat_map(copies).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::pairs;

    #[test]
    fn each_usual_checksum_confuses_some_pair() {
        let code = |value: usize| value as u64 + 97;
        type Checksum<'a> = &'a dyn Fn(&[usize]) -> u64;
        let sums: [Checksum; 7] = [
            &|it| it.iter().map(|&value| code(value).pow(2)).sum(),
            &|it| it.iter().map(|&value| code(value).pow(5)).sum(),
            &|it| it.iter().map(|&value| 1 << value).sum(),
            &|it| it.iter().fold(0, |mask, &value| mask ^ 1 << value),
            &|it| it.iter().fold(0, |mask, &value| mask | 1 << value),
            &|it| {
                it.iter()
                    .fold(1, |all, &value| all.wrapping_mul(code(value)))
            },
            &|it| {
                it.iter()
                    .fold(1, |all, &value| all.wrapping_mul(value as u64 + 1))
            },
        ];
        let same = |pair: &[Vec<usize>; 2], at: usize| sums[at](&pair[0]) == sums[at](&pair[1]);
        let same_sum =
            |pair: &[Vec<usize>; 2]| pair[0].iter().sum::<usize>() == pair[1].iter().sum::<usize>();
        for at in 0..sums.len() {
            assert!(
                pairs().iter().any(|it| same(it, at) && same_sum(it)),
                "{at}"
            );
        }
        for mut pair in pairs() {
            pair.iter_mut().for_each(|values| values.sort_unstable());
            assert!(pair[0] != pair[1] && pair[0].len() == pair[1].len());
        }
    }
}
