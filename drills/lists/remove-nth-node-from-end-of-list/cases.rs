use crate::kit::prelude::*;

const MOST: usize = 30;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, usize);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let list = draw.ints(1..=MOST, 0..=100);
        let n = draw.int(1..=list.len() as i32) as usize;
        (list, n)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let list = rng.distinct(MOST, 0..=100);
        vec![
            Large::new("the head of a full list", (&list, MOST)),
            Large::new("the end of a full list", (&list, 1)),
        ]
    }

    fn valid((list, n): Self::Args) -> Validity {
        nodes_within(&list, 1..=MOST, 0..=100)?;
        within("n", n, 1..=list.len())
    }

    fn brute((mut list, n): Self::Args) -> Option<Self::Answer> {
        list.remove(list.len() - n);
        Some(list)
    }
}
