impl Solution {
    pub fn backspace_compare(s: String, t: String) -> bool {
        let (s, t) = (s.as_bytes(), t.as_bytes());
        let (mut i, mut j) = (Self::last_kept(s), Self::last_kept(t));
        while let (Some(a), Some(b)) = (i, j) {
            if s[a] != t[b] {
                return false;
            }
            (i, j) = (Self::last_kept(&s[..a]), Self::last_kept(&t[..b]));
        }
        i.is_none() && j.is_none()
    }

    fn last_kept(keys: &[u8]) -> Option<usize> {
        let mut unused = 0;
        for (i, &key) in keys.iter().enumerate().rev() {
            if key == b'#' {
                unused += 1;
            } else if unused > 0 {
                unused -= 1;
            } else {
                return Some(i);
            }
        }
        None
    }
}
