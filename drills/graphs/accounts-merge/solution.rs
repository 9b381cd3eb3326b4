use std::collections::HashMap;

impl Solution {
    pub fn accounts_merge(accounts: Vec<Vec<String>>) -> Vec<Vec<String>> {
        fn find(parent: &mut [usize], mut node: usize) -> usize {
            while parent[node] != node {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            node
        }

        let mut parent: Vec<usize> = (0..accounts.len()).collect();
        let mut owner = HashMap::new();
        for (i, account) in accounts.iter().enumerate() {
            for email in &account[1..] {
                let first = *owner.entry(email).or_insert(i);
                let root = find(&mut parent, i);
                parent[root] = find(&mut parent, first);
            }
        }

        let mut people: Vec<Vec<String>> = accounts.iter().map(|it| vec![it[0].clone()]).collect();
        for (email, i) in owner {
            people[find(&mut parent, i)].push(email.clone());
        }
        people.retain(|person| person.len() > 1);
        for person in &mut people {
            person[1..].sort_unstable();
        }
        people
    }
}
