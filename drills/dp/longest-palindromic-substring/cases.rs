use crate::kit::prelude::*;

fn alphabet() -> String {
    [LOWERCASE, UPPERCASE, DIGITS].concat()
}

fn is_palindrome(text: &str) -> bool {
    text.bytes().eq(text.bytes().rev())
}

pub struct Cases;

impl Spec for Cases {
    type Args = (String,);
    type Answer = String;

    fn generate(draw: &mut Draw) -> Self::Args {
        let letters = if draw.chance(0.15) {
            "aA0zZ9".to_owned()
        } else {
            alphabet()
        };
        (draw.mirrored_text(1..=120, &letters),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new(
                "one letter, but for two in the middle",
                (format!("{0}bc{0}", "a".repeat(499)),),
            )
            .exposes("every-substring-tested"),
            Large::new("the whole string", ("Z9".repeat(499) + "Z",)),
            Large::new("random text of two letters", (rng.text(1_000, "ab"),)),
        ]
    }

    fn valid((s,): Self::Args) -> Validity {
        within("the length of s", s.len(), 1..=1_000)?;
        spelled_with("s", &s, &alphabet())
    }

    fn brute((s,): Self::Args) -> Option<String> {
        let s = s.as_str();
        let of_length = |len| (len..=s.len()).rev().map(move |end| &s[end - len..end]);
        let mut parts = (1..=s.len()).rev().flat_map(of_length);
        parts.find(|part| is_palindrome(part)).map(str::to_owned)
    }

    fn check((s,): Self::Args, expected: String, got: String) -> Option<Validity> {
        let longest = format!("the answer has {} characters", expected.len());
        Some(
            require(s.contains(&got), "the answer is a substring of s")
                .and(require(is_palindrome(&got), "the answer is a palindrome"))
                .and(require(got.len() == expected.len(), &longest)),
        )
    }
}
