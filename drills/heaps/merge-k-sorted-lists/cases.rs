use crate::kit::prelude::*;

const MOST: usize = 10_000;
const LONGEST: usize = 500;
const BOUND: i32 = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>,);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.sorted_rows(0..=40, -BOUND..=BOUND),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("many lists of one node", [250, MOST], |lists| {
                (rng.sorted_rows(lists, 1, -BOUND..=BOUND),)
            })
            .exposes("one-list-at-a-time"),
            Large::new(
                "the longest lists",
                (rng.sorted_rows(MOST / LONGEST, LONGEST, -BOUND..=BOUND),),
            ),
        ]
    }

    fn valid((lists,): Self::Args) -> Validity {
        within("the number of lists", lists.len(), 0..=MOST)?;
        nodes_within(&lists.concat(), 0..=MOST, -BOUND..=BOUND)?;
        lists.iter().try_for_each(|list| {
            within("the length of a list", list.len(), 0..=LONGEST)?;
            require(list.is_sorted(), "each list is sorted")
        })
    }

    fn brute((lists,): Self::Args) -> Option<Self::Answer> {
        let mut all = lists.concat();
        all.sort_unstable();
        Some(all)
    }
}
