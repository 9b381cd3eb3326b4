impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        fn extend(n: i32, opened: i32, closed: i32, text: &mut String, all: &mut Vec<String>) {
            if closed == n {
                all.push(text.clone());
                return;
            }
            if opened < n {
                text.push('(');
                extend(n, opened + 1, closed, text, all);
                text.pop();
            }
            if closed < opened {
                text.push(')');
                extend(n, opened, closed + 1, text, all);
                text.pop();
            }
        }

        let mut all = Vec::new();
        extend(n, 0, 0, &mut String::new(), &mut all);
        all
    }
}
