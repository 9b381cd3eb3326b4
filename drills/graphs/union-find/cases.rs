use crate::kit::prelude::*;

const ITEMS: usize = 6000;
const CALLS: usize = 20_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<String>, Vec<Vec<i32>>);
    type Answer = Vec<Option<bool>>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let n = draw.len(1..=24);
        let item = |draw: &mut Draw| draw.int_like(0..=n as i32 - 1, |rng| rng.below(n) as i32);
        let calls = draw.vec_like(
            1..=100,
            |rng| vec![(); n + rng.below(3 * n)],
            |draw, ()| (draw.pick(&["unite", "same"]), item(draw), item(draw)),
        );
        script(n, calls)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        // One chain for each way round that a merge may link its roots.
        let chains = |n: usize| {
            let half = n as i32 / 2;
            let links = (1..half).flat_map(|item| {
                [
                    ("unite", item - 1, item),
                    ("unite", half + item, half + item - 1),
                ]
            });
            script(n, links.chain(vec![("same", 0, half); n]))
        };
        let mut item = || rng.below(ITEMS) as i32;
        let random = (0..CALLS).map(|call| (["unite", "same"][call % 2], item(), item()));
        vec![
            Large::growing("two long chains", [160, ITEMS], chains).exposes("tall-trees"),
            Large::new("the most calls", script(ITEMS, random)),
        ]
    }

    fn valid((_, lists): Self::Args) -> Validity {
        let n = lists[0][0];
        within("n", n, 1..=ITEMS as i32)?;
        within("the number of calls", lists.len() - 1, 0..=CALLS)?;
        all_within("an item", lists[1..].iter().flatten(), 0..=n - 1)
    }

    fn brute((calls, lists): Self::Args) -> Option<Self::Answer> {
        let mut labels: Vec<i32> = (0..lists[0][0]).collect();
        let mut answers = vec![None];
        for (call, pair) in calls.iter().zip(&lists).skip(1) {
            let (a, b) = (labels[pair[0] as usize], labels[pair[1] as usize]);
            if call == "unite" {
                labels
                    .iter_mut()
                    .filter(|label| **label == b)
                    .for_each(|label| *label = a);
            }
            answers.push(Some(if call == "unite" { a != b } else { a == b }));
        }
        Some(answers)
    }
}

fn script<'m>(
    n: usize,
    calls: impl IntoIterator<Item = (&'m str, i32, i32)>,
) -> <Cases as Spec>::Args {
    let calls = calls
        .into_iter()
        .map(|(method, a, b)| (method.to_owned(), vec![a, b]));
    std::iter::once(("UnionFind".to_owned(), vec![n as i32]))
        .chain(calls)
        .unzip()
}
