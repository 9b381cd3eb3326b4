impl Solution {
    pub fn full_justify(words: Vec<String>, max_width: i32) -> Vec<String> {
        let width = max_width as usize;
        let mut lines = Vec::new();
        let mut start = 0;
        while start < words.len() {
            let (mut end, mut letters) = (start + 1, words[start].len());
            while end < words.len() && letters + words[end].len() + end - start <= width {
                letters += words[end].len();
                end += 1;
            }
            let gaps = end - start - 1;
            if end == words.len() || gaps == 0 {
                lines.push(format!("{:width$}", words[start..end].join(" ")));
            } else {
                let (each, extra) = ((width - letters) / gaps, (width - letters) % gaps);
                let mut line = words[start].clone();
                for (gap, word) in words[start + 1..end].iter().enumerate() {
                    line += &" ".repeat(each + usize::from(gap < extra));
                    line += word;
                }
                lines.push(line);
            }
            start = end;
        }
        lines
    }
}
