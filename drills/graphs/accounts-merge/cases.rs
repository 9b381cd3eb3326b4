use std::collections::HashMap;

const NAMES: [&str; 3] = ["Ada", "zed", "Bo"];

fn generate(draw: &mut Draw) -> Vec<Vec<String>> {
    let (people, pool) = (draw.uniform_int(0..=4), draw.pick(&[3, 7, 14]));
    draw.vec(1..=20, |draw| {
        let person = draw.uniform_int(0..=people) as usize;
        let mut account = vec![NAMES[person % NAMES.len()].to_owned()];
        for _ in 0..draw.pick(&[1, 1, 2, 2, 2, 3, 5]) {
            let number = draw.uniform_int(0..=pool) as usize;
            account.push(format!(
                "{}{number}@m{person}.io",
                ["a", "a_", "B"][number % 3]
            ));
        }
        account
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let emails = accounts::MAX_ITEM_LEN - 1;
    let mut spaced = |len: usize, gap: usize| {
        let mut accounts = vec![vec![NAMES[0].to_owned()]; len];
        for (at, account) in accounts.iter_mut().enumerate() {
            account.extend((at * gap..at * gap + emails).map(|id| format!("u{id}@mail.com")));
        }
        rng.shuffle(&mut accounts);
        accounts
    };
    vec![
        Large::growing("strangers with one name", [40, accounts::MAX_LEN], |len| {
            spaced(len, emails)
        }),
        Large::new("one long chain", spaced(accounts::MAX_LEN, emails - 1)),
    ]
}

fn valid(accounts: Vec<Vec<String>>) -> Validity {
    let mut names = HashMap::new();
    for account in &accounts {
        let name = &account[0];
        require(
            name.bytes().all(|letter| letter.is_ascii_alphabetic()),
            "a name consists of English letters",
        )?;
        for email in &account[1..] {
            require(email.matches('@').count() == 1, "an email has one @")?;
            require(
                names.insert(email, name).is_none_or(|known| known == name),
                "accounts that share an email have the same name",
            )?;
        }
    }
    Ok(())
}

/// Each account absorbs all the people so far with whom it shares an email.
fn brute(accounts: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let mut people: Vec<Vec<String>> = Vec::new();
    for mut account in accounts {
        for other in std::mem::take(&mut people) {
            if other[1..].iter().any(|email| account.contains(email)) {
                account.extend_from_slice(&other[1..]);
            } else {
                people.push(other);
            }
        }
        account[1..].sort_unstable();
        account.dedup();
        people.push(account);
    }
    people
}
