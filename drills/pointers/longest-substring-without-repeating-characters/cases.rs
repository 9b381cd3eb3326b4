use crate::kit::prelude::*;

const LEN: usize = 50_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (String,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let alphabet = draw.pick(&["abc", "abcde", "aAbB 1", LOWERCASE, PRINTABLE]);
        (draw.text(0..=LEN, alphabet),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let in_turn: String = PRINTABLE.chars().cycle().take(LEN / 2).collect();
        vec![
            Large::new("random characters", (rng.text(LEN, PRINTABLE),)),
            Large::new("every character in turn", (in_turn,)),
        ]
    }

    fn valid((s,): Self::Args) -> Validity {
        within("the length of s", s.len(), 0..=LEN)?;
        spelled_with("s", &s, PRINTABLE)
    }

    fn brute((s,): Self::Args) -> Option<i32> {
        let occurs = |&len: &usize| {
            let mut runs = s.as_bytes().windows(len);
            runs.any(|run| all_distinct("characters", run).is_ok())
        };
        Some((1..=s.len()).take_while(occurs).count() as i32)
    }
}
