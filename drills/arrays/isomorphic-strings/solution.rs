impl Solution {
    pub fn is_isomorphic(s: String, t: String) -> bool {
        let (mut forward, mut backward) = ([None; 128], [None; 128]);
        s.bytes().zip(t.bytes()).all(|(a, b)| {
            *forward[usize::from(a)].get_or_insert(b) == b
                && *backward[usize::from(b)].get_or_insert(a) == a
        })
    }
}
