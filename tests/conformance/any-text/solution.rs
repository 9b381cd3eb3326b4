impl Solution {
    pub fn append_mark(texts: Vec<String>, mark: char) -> Vec<String> {
        texts.iter().map(|text| format!("{text}{mark}")).collect()
    }
}
