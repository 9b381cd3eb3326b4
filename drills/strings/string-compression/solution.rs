impl Solution {
    pub fn compress(chars: &mut Vec<char>) -> i32 {
        let (mut write, mut start) = (0, 0);
        while start < chars.len() {
            let mut end = start;
            while end < chars.len() && chars[end] == chars[start] {
                end += 1;
            }
            chars[write] = chars[start];
            write += 1;
            if end - start > 1 {
                for digit in (end - start).to_string().chars() {
                    chars[write] = digit;
                    write += 1;
                }
            }
            start = end;
        }
        write as i32
    }
}
