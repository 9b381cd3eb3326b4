use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (String, String);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        draw.similar_texts(0..=60, LOWERCASE)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new(
                "random words",
                (rng.text(500, LOWERCASE), rng.text(500, LOWERCASE)),
            )
            .exposes("prefixes-solved-again"),
            Large::new(
                "a long word and a short one",
                (rng.text(500, "ab"), rng.text(60, "abc")),
            )
            .exposes("prefixes-solved-again"),
            Large::new(
                "a word and the same moved far along",
                rng.shifted_texts(300, 110, LOWERCASE),
            )
            .exposes("prefixes-solved-again"),
        ]
    }

    fn valid((word1, word2): Self::Args) -> Validity {
        [word1, word2].iter().try_for_each(|word| {
            within("the length of a word", word.len(), 0..=500)?;
            spelled_with("a word", word, LOWERCASE)
        })
    }

    fn brute((word1, word2): Self::Args) -> Option<i32> {
        (0..=6).find(|&edits| within_edits(word1.as_bytes(), word2.as_bytes(), edits))
    }
}

/// Tries each edit at the first difference.
fn within_edits(a: &[u8], b: &[u8], edits: i32) -> bool {
    match (a, b) {
        ([], rest) | (rest, []) => rest.len() as i32 <= edits,
        ([x, a @ ..], [y, b @ ..]) if x == y => within_edits(a, b, edits),
        _ => {
            edits > 0
                && [(1, 0), (0, 1), (1, 1)]
                    .iter()
                    .any(|&(i, j)| within_edits(&a[i..], &b[j..], edits - 1))
        }
    }
}
