//! Parses lines in words, such as "`s` and `t` consist of lowercase letters".

use super::alphabets;
use super::comparison::single;
use super::cursor::{Cursor, Parsed};
use super::expr::{Expr, Measure, Quantity};
use super::path::Path;
use super::rule::{Property, Relation, Rule};
use super::scope::{Scope, has_length, has_nodes, is_integer, node_count};
use crate::drill::Type;

type Subject = (Path, Type);

pub fn sentence(cursor: &mut Cursor, scope: &mut Scope) -> Parsed<Vec<Rule>> {
    let subjects = cursor.list(|cursor| {
        cursor.expect("`")?;
        let subject = scope.path(cursor.word()?, cursor)?;
        cursor.expect("`").map(|()| subject)
    })?;
    if cursor.skip_any(&["consists of", "consist of", "is one of"]) {
        let alphabet = Property::Alphabet(cursor.list(characters)?.concat());
        property(&subjects, alphabet)
    } else if cursor.skip_any(&["has", "have", "each have"]) {
        if cursor.skip("no duplicates") {
            property(&subjects, Property::Distinct)
        } else {
            size(cursor, scope, &subjects)
        }
    } else if cursor.skip_any(&["is", "are"]) {
        description(cursor, scope, &subjects)
    } else {
        Err(cursor.expected("`is`, `has` or `consists of`"))
    }
}

/// A line such as "at most 10,000 calls".
pub fn calls(cursor: &mut Cursor, scope: &Scope) -> Parsed<Vec<Rule>> {
    if !scope.is_class {
        return Err("only a class has calls".to_owned());
    }
    let range = range(cursor, scope)?;
    cursor.expect("calls")?;
    Ok(within(Quantity::calls(), &range).into())
}

/// What follows "is".
fn description(cursor: &mut Cursor, scope: &mut Scope, subjects: &[Subject]) -> Parsed<Vec<Rule>> {
    if cursor.skip("sorted in ascending order") {
        property(subjects, Property::Sorted)
    } else if cursor.skip("a binary search tree") {
        property(subjects, Property::SearchTree)
    } else if cursor.skip("[") {
        fields(cursor, scope, subjects)
    } else if cursor.skip("n by n") {
        let side = Quantity::new(&subjects[0].0, Measure::Length);
        scope.define_alias("n", Expr::Quantity(side.clone()))?;
        let mut rules = property(subjects, Property::Square)?;
        for (path, _) in subjects {
            let lengths = [path, &path.each()].map(|path| Quantity::new(path, Measure::Length));
            rules.extend(lengths.map(|length| equal(length, Expr::Quantity(side.clone()))));
        }
        Ok(rules)
    } else {
        Err(cursor.expected(
            "`sorted in ascending order`, `n by n`, `a binary search tree` or names as in `[x, y]`",
        ))
    }
}

/// Names the items of a short list, as in `[start, end]`, and so fixes its length.
fn fields(cursor: &mut Cursor, scope: &mut Scope, subjects: &[Subject]) -> Parsed<Vec<Rule>> {
    let names = cursor.list(Cursor::word)?;
    cursor.expect("]")?;
    require_all(subjects, "a list of whole numbers", |ty| {
        ty.item().is_some_and(is_integer) || *ty == Type::Interval
    })?;
    for (place, name) in names.iter().enumerate() {
        let field = |(path, _): &Subject| Quantity {
            label: format!("{name} in {path}"),
            ..Quantity::new(&path.at(place), Measure::Value)
        };
        scope.define_field(name, subjects.iter().map(field).collect())?;
    }
    let count = Expr::Number(names.len() as i128);
    let has_count =
        |(path, _): &Subject| equal(Quantity::new(path, Measure::Length), count.clone());
    Ok(subjects.iter().map(has_count).collect())
}

fn count_of(noun: &str, path: &Path) -> Quantity {
    Quantity {
        label: format!("the number of {noun}"),
        ..Quantity::new(path, Measure::Length)
    }
}

/// What follows "has": a number of nodes, of rows or columns, or of anything "in all".
fn size(cursor: &mut Cursor, scope: &Scope, subjects: &[Subject]) -> Parsed<Vec<Rule>> {
    let range = range(cursor, scope)?;
    let nouns = cursor.list(Cursor::word)?;
    let is_total = cursor.skip("in all");
    let mut rules = Vec::new();
    for noun in nouns {
        let quantity: fn(&Path) -> Quantity = match noun {
            _ if is_total => {
                let has_sized_items = |ty: &Type| {
                    ty.item()
                        .is_some_and(|item| has_length(item) || has_nodes(item))
                };
                require_all(subjects, "a list of lists", has_sized_items)?;
                |path| Quantity::new(path, Measure::TotalLength)
            }
            "nodes" => {
                require_all(subjects, "made of nodes", |ty| {
                    has_nodes(ty) || matches!(ty, Type::GraphNode | Type::RandomListNode)
                })?;
                node_count
            }
            "rows" => {
                rules.extend(property(subjects, Property::Rectangular)?);
                |path| count_of("rows", path)
            }
            "columns" => {
                rules.extend(property(subjects, Property::Rectangular)?);
                |path| count_of("columns", &path.each())
            }
            _ => {
                return Err(format!(
                    "expected `nodes`, `rows`, `columns` or `{noun} in all`; for the length of a list, compare its `.length`"
                ));
            }
        };
        rules.extend(
            subjects
                .iter()
                .flat_map(|(path, _)| within(quantity(path), &range)),
        );
    }
    Ok(rules)
}

fn property(subjects: &[Subject], property: Property) -> Parsed<Vec<Rule>> {
    let (kind, fits): (&str, fn(&Type) -> bool) = match property {
        Property::Alphabet(_) => ("text", |ty| {
            matches!(ty.innermost(), Type::String | Type::Char)
        }),
        Property::Distinct => ("a list or a tree", |ty| ty.depth() > 0 || has_nodes(ty)),
        Property::Sorted => ("a list of whole numbers", |ty| {
            *ty == Type::ListNode || ty.item().is_some_and(is_integer)
        }),
        Property::Rectangular | Property::Square => {
            ("a grid", |ty| ty.item().is_some_and(has_length))
        }
        Property::SearchTree => ("a tree", Type::is_tree),
    };
    require_all(subjects, kind, fits)?;
    let rule = |(path, _): &Subject| Rule::Has(path.clone(), property.clone());
    Ok(subjects.iter().map(rule).collect())
}

fn require_all(subjects: &[Subject], kind: &str, fits: fn(&Type) -> bool) -> Parsed<()> {
    match subjects.iter().find(|(_, ty)| !fits(ty)) {
        Some((path, ty)) => Err(format!("`{path}` is of type {ty}, which is not {kind}")),
        None => Ok(()),
    }
}

/// A named alphabet, or characters between backticks.
fn characters(cursor: &mut Cursor) -> Parsed<String> {
    if let Some(characters) = cursor.quoted().filter(|text| !text.is_empty()) {
        return Ok(characters.to_owned());
    }
    let named = alphabets::named();
    match named.iter().find(|(name, _)| cursor.skip(name)) {
        Some((_, alphabet)) => Ok(alphabet.clone()),
        None => {
            let names = named.map(|(name, _)| name).join(", ");
            Err(cursor.expected(&format!("{names} or characters between backticks")))
        }
    }
}

/// Either "1 to 9" or "at most 9".
fn range(cursor: &mut Cursor, scope: &Scope) -> Parsed<[Expr; 2]> {
    if cursor.skip("at most") {
        return Ok([Expr::Number(0), single(cursor, scope)?]);
    }
    let low = single(cursor, scope)?;
    cursor.expect("to")?;
    Ok([low, single(cursor, scope)?])
}

fn within(quantity: Quantity, [low, high]: &[Expr; 2]) -> [Rule; 2] {
    let quantity = Expr::Quantity(quantity);
    [
        Rule::Compare(low.clone(), Relation::AtMost, quantity.clone()),
        Rule::Compare(quantity, Relation::AtMost, high.clone()),
    ]
}

fn equal(quantity: Quantity, value: Expr) -> Rule {
    Rule::Compare(Expr::Quantity(quantity), Relation::Equal, value)
}
