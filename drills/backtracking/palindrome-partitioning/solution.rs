impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        fn cut(starting_at: &[Vec<String>], pieces: &mut Vec<String>, ways: &mut Vec<Vec<String>>) {
            let Some(palindromes) = starting_at.first() else {
                ways.push(pieces.clone());
                return;
            };
            for piece in palindromes {
                pieces.push(piece.clone());
                cut(&starting_at[piece.len()..], pieces, ways);
                pieces.pop();
            }
        }

        let letters = s.as_bytes();
        let mut starting_at = vec![Vec::new(); s.len()];
        for centre in 0..s.len() {
            for first_right in [centre, centre + 1] {
                for (left, right) in (0..=centre).rev().zip(first_right..s.len()) {
                    if letters[left] != letters[right] {
                        break;
                    }
                    starting_at[left].push(s[left..=right].to_string());
                }
            }
        }
        let mut ways = Vec::new();
        cut(&starting_at, &mut Vec::new(), &mut ways);
        ways
    }
}
