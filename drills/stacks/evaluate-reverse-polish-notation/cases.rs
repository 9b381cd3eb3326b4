const OPERATORS: [&str; 4] = ["+", "-", "*", "/"];
const GREATEST: i32 = 200;

fn generate(draw: &mut Draw) -> Vec<String> {
    let (mut tokens, mut values) = (Vec::new(), Vec::new());
    let least = draw.pick(&[0, -GREATEST, -GREATEST]);
    draw.vec(1..=60, |draw| {
        let number = draw.int(least..=GREATEST);
        tokens.push(number.to_string());
        values.push(number);
        for _ in 0..draw.pick(&[0, 0, 1, 1, 2]) {
            combine(&mut tokens, &mut values, draw.pick(&OPERATORS));
        }
    });
    while values.len() > 1 {
        combine(&mut tokens, &mut values, draw.pick(&OPERATORS));
    }
    tokens
}

/// Adds the wanted operator, or another if its result would be illegal.
fn combine(tokens: &mut Vec<String>, values: &mut Vec<i32>, wanted: &str) {
    for operator in [wanted, "+", "-"] {
        if apply(values, operator).is_some() {
            return tokens.push(operator.to_owned());
        }
    }
}

/// It changes nothing if it fails.
fn apply(values: &mut Vec<i32>, operator: &str) -> Option<()> {
    let at = values.len().checked_sub(2)?;
    values[at] = result(values[at], operator, values[at + 1])?;
    values.truncate(at + 1);
    Some(())
}

fn result(left: i32, operator: &str, right: i32) -> Option<i32> {
    match operator {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        _ => None,
    }
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut build = |len: usize, operators_per_number: usize| {
        let (mut tokens, mut values) = (Vec::new(), Vec::new());
        for number in rng.ints(len / 2, -GREATEST..=GREATEST) {
            tokens.push(number.to_string());
            values.push(number);
            for _ in 0..operators_per_number {
                combine(&mut tokens, &mut values, rng.pick(&OPERATORS));
            }
        }
        while values.len() > 1 {
            combine(&mut tokens, &mut values, "-");
        }
        tokens
    };
    vec![
        Large::growing(
            "all the operators come last",
            [300, tokens::MAX_LEN],
            |len| build(len, 0),
        ),
        Large::new("an operator after each number", build(tokens::MAX_LEN, 1)),
    ]
}

fn valid(tokens: Vec<String>) -> Validity {
    let mut values = Vec::new();
    for token in &tokens {
        match plain_number(token) {
            Some(number) if (-GREATEST..=GREATEST).contains(&number) => values.push(number),
            _ => require(
                apply(&mut values, token).is_some(),
                "each token is a legal number, or an operator with a 32-bit result",
            )?,
        }
    }
    require(values.len() == 1, "the tokens form one expression")
}

fn brute(mut tokens: Vec<String>) -> Option<i32> {
    last_value(&mut tokens)
}

/// Takes one whole expression off the end, by recursion.
fn last_value(tokens: &mut Vec<String>) -> Option<i32> {
    let token = tokens.pop()?;
    plain_number(&token).or_else(|| {
        let right = last_value(tokens)?;
        result(last_value(tokens)?, &token, right)
    })
}
