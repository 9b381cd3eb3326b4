use crate::kit::prelude::*;

const LONGEST: usize = 100;

pub struct Cases;

impl Spec for Cases {
    type Args = (String, usize);
    type Answer = [i32; 2];

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let k = draw.int(1..=26) as usize;
        let keys = &LOWERCASE[..k];
        if !draw.chance(0.5) {
            return (draw.text(0..=LONGEST, keys), k);
        }
        let held = draw.text_like(0..=LONGEST, keys, |rng| {
            let repeats = rng.pick(&[0, 0, 1, 3]);
            let mut held: Vec<char> = keys.chars().collect();
            held.extend(rng.text(repeats, keys).chars());
            rng.shuffle(&mut held);
            held.into_iter().skip(rng.pick(&[0, 0, 1])).collect()
        });
        (held, k)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        let held = &LOWERCASE.repeat(4)[..LONGEST];
        vec![Large::new("every key, several times", (held, 26))]
    }

    fn valid((held, k): Self::Args) -> Validity {
        within("k", k, 0..=26)?;
        within("the length of held", held.len(), 0..=LONGEST)?;
        require(
            held.chars().all(|key| LOWERCASE[..k].contains(key)),
            "every letter is among the first k",
        )
    }

    /// Binary digits, from the last key to the first.
    fn brute((held, k): Self::Args) -> Option<Self::Answer> {
        let digits = LOWERCASE[..k].chars().map(|key| held.contains(key).into());
        let mask = digits.clone().rfold(0, |mask, digit: i32| mask * 2 + digit);
        Some([mask, digits.product()])
    }
}
