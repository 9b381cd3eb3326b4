//! Reads a signature as a manifest writes it.

use std::str::FromStr;

use super::check::check;
use super::{Class, Function, NAMED_TYPES, Param, Signature, Type};

/// Lists nest no deeper, because C has no customary form for more.
const MAX_NESTING: usize = 2;

impl FromStr for Signature {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parser = Parser { rest: text };
        let signature = parser.signature()?;
        if !parser.rest.trim().is_empty() {
            return Err(parser.expected("the end of the signature"));
        }
        check(&signature)?;
        Ok(signature)
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn signature(&mut self) -> Result<Signature, String> {
        let round_trip = self.skip("roundtrip ");
        let name = self.name()?;
        let params = self.params()?;
        if !round_trip && self.skip("->") {
            return Ok(Signature::Function(self.finish_function(name, params)?));
        }
        if !self.skip("{") {
            return Err(self.expected("`->` and a type, or `{` and methods"));
        }
        let mut methods = Vec::new();
        while !self.skip("}") {
            let (name, params) = (self.name()?, self.params()?);
            self.expect("->")?;
            methods.push(self.finish_function(name, params)?);
            self.skip(";");
        }
        let class = Class {
            name,
            constructor: params,
            methods,
        };
        Ok(if round_trip {
            Signature::RoundTrip(class)
        } else {
            Signature::Class(class)
        })
    }

    fn finish_function(&mut self, name: String, params: Vec<Param>) -> Result<Function, String> {
        let returns = if self.skip("void") {
            None
        } else {
            Some(self.ty(0)?)
        };
        Ok(Function {
            name,
            params,
            returns,
        })
    }

    fn params(&mut self) -> Result<Vec<Param>, String> {
        self.expect("(")?;
        let mut params: Vec<Param> = Vec::new();
        while !self.skip(")") {
            if !params.is_empty() {
                self.expect(",")?;
            }
            let name = self.name()?;
            if params.iter().any(|param| param.name == name) {
                return Err(format!("two parameters are named `{name}`"));
            }
            self.expect(":")?;
            let in_place = self.skip("inout ");
            let ty = self.ty(0)?;
            params.push(Param { name, ty, in_place });
        }
        Ok(params)
    }

    fn ty(&mut self, nesting: usize) -> Result<Type, String> {
        let name = self.name()?;
        let mut ty = if name == "list" && nesting <= MAX_NESTING {
            self.expect("<")?;
            let item = self.ty(nesting + 1)?;
            self.expect(">")?;
            Type::List(Box::new(item))
        } else if let Some((_, ty)) = NAMED_TYPES.iter().find(|(known, _)| *known == name) {
            ty.clone()
        } else {
            let known = NAMED_TYPES.map(|(name, _)| name).join(", ");
            return Err(format!(
                "unknown type `{name}`; use {known}, T[] or list<T>"
            ));
        };
        while ty.depth() <= MAX_NESTING && self.skip("[]") {
            ty = Type::Array(Box::new(ty));
        }
        if ty.depth() > MAX_NESTING {
            return Err(format!("lists nest at most {MAX_NESTING} deep"));
        }
        if ty.depth() > 0 && ty.innermost().stands_alone() {
            return Err(format!("a list cannot hold {}", ty.innermost()));
        }
        if nesting == 0 && ty == Type::Interval {
            return Err("an Interval must be in a list".to_owned());
        }
        Ok(ty)
    }

    fn name(&mut self) -> Result<String, String> {
        let rest = self.rest.trim_start();
        if !rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return Err(self.expected("a name"));
        }
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let name;
        (name, self.rest) = rest.split_at(end.unwrap_or(rest.len()));
        Ok(name.to_owned())
    }

    fn skip(&mut self, token: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(token);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.skip(token) {
            return Ok(());
        }
        Err(self.expected(&format!("`{token}`")))
    }

    fn expected(&self, what: &str) -> String {
        match self.rest.trim() {
            "" => format!("expected {what} at the end"),
            rest => format!("expected {what} before `{rest}`"),
        }
    }
}
