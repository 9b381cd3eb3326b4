impl Solution {
    pub fn suggested_products(mut products: Vec<String>, search_word: String) -> Vec<Vec<String>> {
        products.sort_unstable();
        let mut suggestions = Vec::new();
        for length in 1..=search_word.len() {
            let prefix = &search_word[..length];
            let start = products.partition_point(|word| word.as_str() < prefix);
            let nearest = products[start..].iter().take(3);
            let matches = nearest.filter(|word| word.starts_with(prefix));
            suggestions.push(matches.cloned().collect());
        }
        suggestions
    }
}
