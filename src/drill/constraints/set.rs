//! All the constraints of one drill.

use std::fmt;

use serde_json::Value;

use super::bounds::bounds;
use super::check::Arguments;
use super::comparison::{comparison, single};
use super::cursor::{Cursor, Parsed};
use super::expr::{Bounds, Expr, Measure, Quantity};
use super::path::Path;
use super::rule::{Property, Relation, Rule};
use super::scope::Scope;
use super::sentence::{calls, sentence};
use crate::drill::{Signature, Type};

/// The parser recurses into brackets, so this also bounds its stack.
const LONGEST_LINE: usize = 200;

#[derive(Debug, Clone)]
pub struct Constraints {
    signature: Signature,
    scope: Scope,
    lines: Vec<(String, Vec<Rule>)>,
}

#[derive(Debug)]
pub struct InvalidLine {
    pub index: usize,
    line: String,
    cause: String,
}

impl Constraints {
    pub fn parse(signature: &Signature, lines: &[String]) -> Result<Self, InvalidLine> {
        let mut constraints = Self {
            signature: signature.clone(),
            scope: Scope::new(signature),
            lines: Vec::new(),
        };
        for (index, line) in lines.iter().cloned().enumerate() {
            if let Err(cause) = constraints.add(&line) {
                return Err(InvalidLine { index, line, cause });
            }
        }
        Ok(constraints)
    }

    /// `Err` names the first line that these arguments break.
    pub fn check(&self, args: &[Value]) -> Result<(), String> {
        let arguments = Arguments::new(&self.signature, args);
        self.lines.iter().try_for_each(|(line, rules)| {
            let checked = rules.iter().try_for_each(|rule| arguments.check(rule));
            checked.map_err(|found| format!("{found}, which breaks the limit \"{line}\""))
        })
    }

    pub fn is_class(&self) -> bool {
        self.scope.is_class
    }

    /// For a class, these are the parameters of the constructor and of all the methods.
    pub fn params(&self) -> &[(Path, Type)] {
        &self.scope.params
    }

    /// The names given by lines such as "`points[i]` is [x, y]".
    #[allow(dead_code, reason = "only the build script calls it")]
    pub fn fields(&self) -> impl Iterator<Item = (&str, &Quantity)> {
        let fields = self.scope.fields.iter();
        fields.map(|(name, quantities)| (name.as_str(), &quantities[0]))
    }

    /// The range of a quantity, once the `earlier` arguments of a function are chosen. `None` means
    /// that an end of the range is open.
    pub fn bounds(&self, quantity: &Quantity, earlier: &[Value]) -> Option<Bounds> {
        let arguments = Arguments::new(&self.signature, earlier);
        let known = |other: &Quantity| arguments.single(other).filter(|_| !earlier.is_empty());
        bounds(&Vec::from_iter(self.rules()), quantity, &known)
    }

    pub fn has(&self, path: &Path, property: &Property) -> bool {
        let is_it =
            |rule: &Rule| matches!(rule, Rule::Has(own, it) if own.covers(path) && it == property);
        self.rules().any(is_it)
    }

    /// Whether this is a pair such as `[start, end]`, with `start < end` or `start <= end`, and
    /// no other limit on either than the range that they share.
    pub fn is_interval(&self, pair: &Path) -> bool {
        let [start, end] = [0, 1].map(|at| Quantity::new(&pair.at(at), Measure::Value));
        let gap = self.rules().find_map(|rule| match rule {
            Rule::Compare(
                Expr::Quantity(left),
                relation @ (Relation::Less | Relation::AtMost),
                Expr::Quantity(right),
            ) if left.covers(&start) && right.covers(&end) => {
                Some(i128::from(*relation == Relation::Less))
            }
            _ => None,
        });
        let length = self.bounds(&Quantity::new(pair, Measure::Length), &[]);
        match (gap, self.bounds(&start, &[]), length) {
            (Some(gap), Some((low, high)), Some((2, 2))) => {
                self.bounds(&end, &[]) == Some((low + gap, high + gap))
            }
            _ => false,
        }
    }

    /// The characters allowed anywhere in this parameter.
    pub fn alphabet(&self, param: &str) -> Option<&str> {
        self.rules().find_map(|rule| match rule {
            Rule::Has(path, Property::Alphabet(alphabet)) if path.param == param => {
                Some(alphabet.as_str())
            }
            _ => None,
        })
    }

    fn add(&mut self, line: &str) -> Parsed<()> {
        let rules = parse_line(line, &mut self.scope)?;
        self.lines.push((line.to_owned(), rules.clone()));
        for rule in &rules {
            if let Rule::Compare(Expr::Quantity(quantity), ..)
            | Rule::Compare(_, _, Expr::Quantity(quantity)) = rule
                && self
                    .bounds(quantity, &[])
                    .is_some_and(|(low, high)| low > high)
            {
                return Err(format!("it leaves no value for {}", quantity.label));
            }
        }
        Ok(())
    }

    fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.lines.iter().flat_map(|(_, rules)| rules)
    }
}

fn parse_line(line: &str, scope: &mut Scope) -> Parsed<Vec<Rule>> {
    if line.len() > LONGEST_LINE {
        return Err(format!("it is longer than {LONGEST_LINE} characters"));
    }
    let mut cursor = Cursor::new(line);
    let rules = if cursor.is_at("`") {
        sentence(&mut cursor, scope)?
    } else if line.ends_with(" calls") {
        calls(&mut cursor, scope)?
    } else if line.contains(" = ") {
        let name = cursor.word()?;
        cursor.expect("=")?;
        let meaning = single(&mut cursor, scope)?;
        scope.define_alias(name, meaning)?;
        Vec::new()
    } else {
        comparison(&mut cursor, scope)?
    };
    cursor.expect_end().map(|()| rules)
}

impl fmt::Display for InvalidLine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "the constraint \"{:.200}\" is invalid: {}",
            self.line, self.cause
        )
    }
}

impl std::error::Error for InvalidLine {}
