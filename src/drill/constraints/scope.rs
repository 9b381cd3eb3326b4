//! The names that a line may use: the parameters, and those that earlier lines defined.

use super::cursor::{Cursor, Parsed};
use super::expr::{Expr, Measure, Quantity};
use super::path::{Index, Path};
use crate::drill::{Signature, Type};

#[derive(Debug, Clone)]
pub struct Scope {
    pub params: Vec<(Path, Type)>,
    pub is_class: bool,
    /// From lines such as `n = nums.length`.
    aliases: Vec<(String, Expr)>,
    /// From lines such as "`a` and `b[i]` are [x, y]", with one quantity for each subject.
    pub fields: Vec<(String, Vec<Quantity>)>,
}

impl Scope {
    pub fn new(signature: &Signature) -> Self {
        let is_class = matches!(signature, Signature::Class(_));
        let functions = signature.functions().iter();
        let functions = functions.take(if is_class { usize::MAX } else { 1 });
        let called: Vec<_> = functions.flat_map(|function| &function.params).collect();
        let mut params: Vec<(Path, Type)> = Vec::new();
        for param in signature.constructor().iter().chain(called.iter().copied()) {
            let path = Path {
                param: param.name.clone(),
                indices: Vec::new(),
                per_call: is_class && called.iter().any(|other| other.name == param.name),
            };
            if params.iter().all(|(known, _)| *known != path) {
                params.push((path, param.ty.clone()));
            }
        }
        Self {
            params,
            is_class,
            aliases: Vec::new(),
            fields: Vec::new(),
        }
    }

    pub fn alias(&self, name: &str) -> Option<&Expr> {
        let found = self.aliases.iter().find(|(alias, _)| alias == name);
        found.map(|(_, expr)| expr)
    }

    pub fn field(&self, name: &str) -> Option<&[Quantity]> {
        let found = self.fields.iter().find(|(field, _)| field == name);
        found.map(|(_, quantities)| &quantities[..])
    }

    pub fn define_alias(&mut self, name: &str, expr: Expr) -> Parsed<()> {
        self.require_unused(name)?;
        self.aliases.push((name.to_owned(), expr));
        Ok(())
    }

    pub fn define_field(&mut self, name: &str, quantities: Vec<Quantity>) -> Parsed<()> {
        self.require_unused(name)?;
        self.fields.push((name.to_owned(), quantities));
        Ok(())
    }

    /// Reads the indices that follow the parameter `name`.
    pub fn path(&self, name: &str, cursor: &mut Cursor) -> Parsed<(Path, Type)> {
        let Some((mut path, mut ty)) = self.param(name).cloned() else {
            let names: Vec<&str> = self.params.iter().map(|(path, _)| &*path.param).collect();
            let names = names.join(", ");
            return Err(format!("`{name}` is not an argument (there are: {names})"));
        };
        while cursor.skip("[") {
            let item = ty.item().cloned();
            ty = item.ok_or_else(|| format!("`{path}` is of type {ty}, and has no index"))?;
            // The letter is fixed by the depth, so that `a[i][i]` cannot pass for a diagonal.
            let letter = ["i", "j"][path.indices.len().min(1)];
            let index = match cursor.number() {
                Some(place) => Index::At(usize::try_from(place).unwrap_or(usize::MAX)),
                None => cursor.expect(letter).map(|()| Index::Each)?,
            };
            cursor.expect("]")?;
            path = path.index(index);
        }
        Ok((path, ty))
    }

    /// The value of each node, for every argument that is or holds a linked list or a tree.
    pub fn node_values(&self) -> Vec<Quantity> {
        let values = |(path, ty): &(Path, Type)| {
            Some(Quantity {
                label: format!("a value in {path}"),
                ..Quantity::new(&path.to_node_values(ty)?, Measure::Value)
            })
        };
        self.params.iter().filter_map(values).collect()
    }

    fn param(&self, name: &str) -> Option<&(Path, Type)> {
        self.params.iter().find(|(path, _)| path.param == name)
    }

    fn require_unused(&self, name: &str) -> Parsed<()> {
        if self.param(name).is_some() || self.alias(name).is_some() || self.field(name).is_some() {
            return Err(format!("the name `{name}` is already in use"));
        }
        Ok(())
    }
}

/// Whether this is a linked list or a tree that is written as its values.
pub fn has_nodes(ty: &Type) -> bool {
    matches!(ty, Type::ListNode | Type::CyclicList) || ty.is_tree()
}

pub fn has_length(ty: &Type) -> bool {
    ty.depth() > 0 || *ty == Type::String
}

pub fn is_integer(ty: &Type) -> bool {
    matches!(
        ty,
        Type::Int | Type::Long | Type::CycleIndex | Type::NodeRef
    ) || ty.is_secret()
}

pub fn node_count(path: &Path) -> Quantity {
    Quantity {
        label: format!("the number of nodes in {path}"),
        ..Quantity::new(path, Measure::Length)
    }
}
