use crate::kit::prelude::*;

const ROWS: usize = 10_000;
const MOST: usize = 30_000;
const BOUND: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>, usize);
    type Answer = Vec<i32>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let rows = draw.sorted_rows(1..=40, -BOUND..=BOUND);
        let total = rows.concat().len() as i32;
        let m = draw.int_like(1..=total + 2, |rng| rng.int(1..=total + 2));
        (rows, m as usize)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("many short rows", [300, ROWS], |rows| {
                (rng.sorted_rows(rows, 3, -BOUND..=BOUND), 3 * rows)
            })
            .exposes("scans-all-rows"),
            Large::new(
                "a few long rows",
                (rng.sorted_rows(3, MOST / 3, -99..=99), MOST / 2),
            ),
        ]
    }

    fn valid((rows, m): Self::Args) -> Validity {
        within("the number of rows", rows.len(), 1..=ROWS)?;
        within("the number of values", rows.concat().len(), 0..=MOST)?;
        within("m", m, 1..=MOST)?;
        all_within("a value", rows.iter().flatten(), -BOUND..=BOUND)?;
        require(rows.iter().all(|row| row.is_sorted()), "each row is sorted")
    }

    fn brute((rows, m): Self::Args) -> Option<Self::Answer> {
        let mut all = rows.concat();
        all.sort_unstable();
        all.truncate(m);
        Some(all)
    }
}
