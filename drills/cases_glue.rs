//! The code that surrounds a drill's `cases.rs`: constants for its constraints, and a table of the
//! functions that it defines.

// The constants come from the parser that the validator uses.
#[expect(dead_code)]
#[path = "../src/drill/constraints/mod.rs"]
mod constraints;

use std::fs;

use anyhow::{Context, Result, ensure};
use heck::ToSnakeCase;

use crate::drill::{Signature, Type};
use constraints::{Bounds, Constraints, Measure, Path, Property, Quantity};

/// The module `cases` of the drill in `dir`. Its `FUNCTIONS` is a `kit::CaseFunctions`.
pub fn module(dir: &std::path::Path, signature: &Signature) -> Result<String> {
    let manifest = fs::read_to_string(dir.join("drill.toml"))?.parse()?;
    let file = dir.join("cases.rs");
    let source = fs::read_to_string(&file).context("cannot read cases.rs")?;
    Ok(format!(
        "mod cases {{\n#[allow(unused_imports)]\nuse crate::kit::prelude::*;\n{}include!({file:?});\n{}}}\n",
        constants(&parse_constraints(&manifest, signature)?),
        function_table(signature.argument_names().len(), &source),
    ))
}

/// It also refuses a plain limit that is filed as prose, where nothing would check it.
fn parse_constraints(manifest: &toml::Table, signature: &Signature) -> Result<Constraints> {
    let lines = |key| {
        manifest
            .get(key)
            .cloned()
            .map_or(Ok(Vec::<String>::new()), toml::Value::try_into)
    };
    let (declared, guarantees) = (lines("constraints")?, lines("guarantees")?);
    ensure!(
        !declared.is_empty() && !manifest.contains_key("limits"),
        "a built-in drill gives its limits as `constraints`, and any others as `guarantees`"
    );
    let constraints = Constraints::parse(signature, &declared)?;
    for guarantee in guarantees {
        let with_it = [&declared[..], std::slice::from_ref(&guarantee)].concat();
        ensure!(
            Constraints::parse(signature, &with_it).is_err(),
            "etude can check the guarantee \"{guarantee}\"; move it to `constraints`"
        );
    }
    Ok(constraints)
}

/// A function that the file leaves out gets its default. One that is misspelt is dead code.
fn function_table(arity: usize, source: &str) -> String {
    let args =
        |count: usize| Vec::from_iter((0..count).map(|at| format!("args.get({at})?"))).join(", ");
    let entries = [
        ("const CASE_COUNT:", "count: CASE_COUNT".to_owned()),
        (
            "fn generate(",
            "generate: Some(|draw| crate::drill::Json::of(&generate(draw)))".to_owned(),
        ),
        ("fn large(", "large: Some(large)".to_owned()),
        (
            "fn past_limits(",
            "past_limits: Some(past_limits)".to_owned(),
        ),
        (
            "fn small_space(",
            "small_space: Some(|| small_space().iter().map(crate::drill::Json::of).collect())"
                .to_owned(),
        ),
        (
            "fn valid(",
            format!("valid: Some(|args| Ok(valid({})))", args(arity)),
        ),
        (
            "fn published(",
            format!("published: Some(|args| Ok(published({})))", args(arity)),
        ),
        (
            "fn check(",
            format!("check: Some(|args| Ok(check({})))", args(arity + 2)),
        ),
    ];
    let defined = entries
        .iter()
        .filter(|(start, _)| source.lines().any(|line| line.starts_with(start)));
    let fields: String = defined.map(|(_, field)| format!("{field}, ")).collect();
    format!(
        "#[allow(clippy::needless_update)]
pub const FUNCTIONS: crate::kit::CaseFunctions = crate::kit::CaseFunctions {{ {fields}..crate::kit::CaseFunctions::new(|args| Ok(crate::drill::Json::of(&brute({})))) }};\n",
        args(arity)
    )
}

/// One module for each parameter and field, with a constant for each thing that is declared of it.
fn constants(constraints: &Constraints) -> String {
    let bounds = |quantity: &Quantity| constraints.bounds(quantity, &[]);
    let mut modules = Vec::new();
    for (path, ty) in constraints.params() {
        modules.push((path.param.as_str(), param_constants(constraints, path, ty)));
    }
    for (name, field) in constraints.fields() {
        let mut params = constraints.params().iter();
        let is_long = params
            .any(|(path, ty)| path.param == field.path.param && *ty.innermost() == Type::Long);
        modules.push((name, values(bounds(field), is_long)));
    }
    if constraints.is_class() {
        modules.push(("calls", sizes("LEN", bounds(&Quantity::calls()))));
    }
    let module = |(name, body): (&str, String)| {
        format!(
            "#[allow(dead_code)]\nmod r#{} {{\n{body}}}\n",
            name.to_snake_case()
        )
    };
    modules.into_iter().map(module).collect()
}

fn param_constants(constraints: &Constraints, path: &Path, ty: &Type) -> String {
    let bounds = |path: &Path, measure| constraints.bounds(&Quantity::new(path, measure), &[]);
    let items = (0..ty.depth()).fold(path.clone(), |path, _| path.each());
    let innermost = path.to_node_values(ty).unwrap_or(items);
    let (len, item_len) = (
        bounds(path, Measure::Length),
        bounds(&path.each(), Measure::Length),
    );
    let mut code = values(
        bounds(&innermost, Measure::Value),
        *ty.innermost() == Type::Long,
    ) + &sizes("LEN", len)
        + &sizes("ITEM_LEN", item_len)
        + &sizes("TOTAL_LEN", bounds(path, Measure::TotalLength));
    let is_grid =
        constraints.has(path, &Property::Rectangular) || constraints.has(path, &Property::Square);
    if is_grid && len == item_len {
        code += &sizes("SIDE", len);
    }
    if let Some(alphabet) = constraints.alphabet(&path.param) {
        code += &format!("pub const ALPHABET: &str = {alphabet:?};\n");
    }
    code
}

fn values(bounds: Option<Bounds>, is_long: bool) -> String {
    range(
        ["RANGE", "MIN", "MAX"],
        if is_long { "i64" } else { "i32" },
        bounds,
    )
}

fn sizes(name: &str, bounds: Option<Bounds>) -> String {
    range(
        [name, &format!("MIN_{name}"), &format!("MAX_{name}")],
        "usize",
        bounds,
    )
}

fn range([range, min, max]: [&str; 3], ty: &str, bounds: Option<Bounds>) -> String {
    let Some((low, high)) = bounds else {
        return String::new();
    };
    format!(
        "pub const {min}: {ty} = {low};
pub const {max}: {ty} = {high};
pub const {range}: std::ops::RangeInclusive<{ty}> = {min}..={max};\n"
    )
}
