//! Parses lines such as `-10^4 <= nums[i], target <= 10^4`.

use super::cursor::{Cursor, Parsed};
use super::expr::{Expr, Measure, Operator, Quantity};
use super::rule::{Relation, Rule};
use super::scope::{Scope, has_length, has_nodes, is_integer, node_count};

const RELATIONS: [(&str, Relation); 4] = [
    ("<=", Relation::AtMost),
    ("<", Relation::Less),
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
];

/// From the loosest binding to the tightest.
const OPERATORS: [&[(&str, Operator)]; 3] = [
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply)],
    &[("^", Operator::Power)],
];

/// What stands between two commas or relations.
struct Term {
    /// There are several where a name stands for parts of several arguments, as `Node.val` may.
    meanings: Vec<Expr>,
    /// The arguments that a field is part of.
    field_of: Option<Vec<String>>,
}

pub fn comparison(cursor: &mut Cursor, scope: &Scope) -> Parsed<Vec<Rule>> {
    let mut rules = Vec::new();
    let mut lefts = cursor.list(|cursor| term(cursor, scope, 0))?;
    while let Some(&(_, relation)) = RELATIONS.iter().find(|(sign, _)| cursor.skip(sign)) {
        let rights = cursor.list(|cursor| term(cursor, scope, 0))?;
        for left in &lefts {
            for right in &rights {
                let compare =
                    |(a, b): (&Expr, &Expr)| Rule::Compare(a.clone(), relation, b.clone());
                rules.extend(pairs(left, right)?.into_iter().map(compare));
            }
        }
        lefts = rights;
    }
    if rules.is_empty() {
        return Err(cursor.expected("`<=`, `<`, `==` or `!=`"));
    }
    Ok(rules)
}

/// An expression that has one value in each case.
pub fn single(cursor: &mut Cursor, scope: &Scope) -> Parsed<Expr> {
    term(cursor, scope, 0)?.into_single()
}

/// Two fields of the same items are compared item by item. Otherwise one side has one value.
fn pairs<'a>(left: &'a Term, right: &'a Term) -> Parsed<Vec<(&'a Expr, &'a Expr)>> {
    if left.field_of.is_some() && left.field_of == right.field_of {
        return Ok(left.meanings.iter().zip(&right.meanings).collect());
    }
    let mut pairs = Vec::new();
    for a in &left.meanings {
        for b in &right.meanings {
            if let (Some(a), Some(b)) = (a.as_many(), b.as_many()) {
                return Err(format!(
                    "`{}` and `{}` both have many values, so they cannot be compared",
                    a.label, b.label
                ));
            }
            if a.quantities().is_empty() && b.quantities().is_empty() {
                return Err("it compares two numbers, and no argument".to_owned());
            }
            pairs.push((a, b));
        }
    }
    Ok(pairs)
}

fn term(cursor: &mut Cursor, scope: &Scope, level: usize) -> Parsed<Term> {
    let Some(operators) = OPERATORS.get(level) else {
        return atom(cursor, scope);
    };
    // A leading minus subtracts from zero, so that `-2^31` is negative.
    let mut left = if level == 0 && cursor.is_at("-") {
        Term::from(Expr::Number(0))
    } else {
        term(cursor, scope, level + 1)?
    };
    while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| cursor.skip(sign)) {
        let right = term(cursor, scope, level + 1)?.into_single()?;
        if matches!(operator, Operator::Power) && cursor.is_at("^") {
            return Err("a power of a power needs brackets".to_owned());
        }
        left = Expr::binary(left.into_single()?, operator, right).into();
    }
    Ok(left)
}

fn atom(cursor: &mut Cursor, scope: &Scope) -> Parsed<Term> {
    if let Some(number) = cursor.number() {
        return Ok(Expr::Number(number).into());
    }
    if cursor.skip("(") {
        let inner = single(cursor, scope)?;
        return cursor.expect(")").map(|()| inner.into());
    }
    if cursor.skip("Node.val") {
        return match &scope.node_values()[..] {
            [] => Err("no argument is a linked list or a tree".to_owned()),
            values => Ok(Term::of_all(values)),
        };
    }
    if cursor.skip("the number of nodes") {
        let holders = Vec::from_iter(scope.params.iter().filter(|(_, ty)| has_nodes(ty)));
        return match holders[..] {
            [(path, _)] => Ok(Expr::Quantity(node_count(path)).into()),
            _ => Err("exactly one argument must be a linked list or a tree".to_owned()),
        };
    }
    let name = cursor.word()?;
    if let Some(expr) = scope.alias(name) {
        return Ok(expr.clone().into());
    }
    if let Some(fields) = scope.field(name) {
        let params = fields.iter().map(|field| field.path.param.clone());
        return Ok(Term {
            field_of: Some(params.collect()),
            ..Term::of_all(fields)
        });
    }
    let (path, ty) = scope.path(name, cursor)?;
    let measure = match cursor.skip(".length") {
        true if has_length(&ty) => Measure::Length,
        false if is_integer(&ty) => Measure::Value,
        true => return Err(format!("`{path}` is of type {ty}, and has no length")),
        false => return Err(format!("`{path}` is of type {ty}, not a whole number")),
    };
    Ok(Expr::Quantity(Quantity::new(&path, measure)).into())
}

impl Term {
    fn of_all(quantities: &[Quantity]) -> Self {
        Self {
            meanings: quantities.iter().cloned().map(Expr::Quantity).collect(),
            field_of: None,
        }
    }

    fn into_single(self) -> Parsed<Expr> {
        match &self.meanings[..] {
            [expr] if expr.as_many().is_none() => Ok(expr.clone()),
            _ => Err("a term with many values must stand alone, with no arithmetic".to_owned()),
        }
    }
}

impl From<Expr> for Term {
    fn from(expr: Expr) -> Self {
        Self {
            meanings: vec![expr],
            field_of: None,
        }
    }
}
