use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (String, String);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        draw.similar_texts(0..=80, LOWERCASE)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("one letter throughout", ("a".repeat(700), "a".repeat(700)))
                .exposes("runs-measured-again"),
            Large::new(
                "random text of two letters",
                (rng.text(700, "yz"), rng.text(400, "yz")),
            ),
        ]
    }

    fn valid((a, b): Self::Args) -> Validity {
        [a, b].iter().try_for_each(|text| {
            within("the length of a string", text.len(), 0..=700)?;
            spelled_with("a string", text, LOWERCASE)
        })
    }

    fn brute((a, b): Self::Args) -> Option<i32> {
        let shared = |&len: &usize| (len..=a.len()).any(|end| b.contains(&a[end - len..end]));
        Some((1..=a.len()).take_while(shared).count() as i32)
    }
}
