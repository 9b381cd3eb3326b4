impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let mut known = vec![vec![None; p.len()]; s.len() + 1];
        Self::matches(s.as_bytes(), p.as_bytes(), 0, 0, &mut known)
    }

    fn matches(s: &[u8], p: &[u8], i: usize, j: usize, known: &mut [Vec<Option<bool>>]) -> bool {
        if j == p.len() {
            return i == s.len();
        }
        if let Some(answer) = known[i][j] {
            return answer;
        }
        let fits = i < s.len() && (p[j] == s[i] || p[j] == b'.');
        let answer = if p.get(j + 1) == Some(&b'*') {
            Self::matches(s, p, i, j + 2, known) || (fits && Self::matches(s, p, i + 1, j, known))
        } else {
            fits && Self::matches(s, p, i + 1, j + 1, known)
        };
        known[i][j] = Some(answer);
        answer
    }
}
