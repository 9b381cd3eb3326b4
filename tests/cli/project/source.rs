//! Finds what each module of a crate refers to, by reading its source as tokens. Unlike a syntax
//! tree, tokens also show the paths inside macro calls.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The segments of a path, such as `crate`, `view` and `page`.
pub type Segments = Vec<String>;

/// One use of a path in a module.
pub struct Reference {
    pub from: Segments,
    /// It starts with `crate` or with the name of another crate.
    pub path: Segments,
    /// The module that holds the item. It is empty for an item of another crate.
    pub to: Segments,
    pub is_in_test: bool,
}

#[derive(Default)]
struct Module {
    /// Each name that a `use` brings in, with its path as written.
    imports: BTreeMap<String, Segments>,
    /// Every path as written, and whether it is in test code.
    paths: BTreeSet<(Segments, bool)>,
}

#[derive(Default)]
struct Crate {
    modules: BTreeMap<Segments, Module>,
}

/// The references in the crate with this root source, whose other files are in `folder`. A path
/// that goes through a re-export gives one reference as written, and one for each step from there.
pub fn references(root: &str, folder: &Path) -> Vec<Reference> {
    let mut source = Crate::default();
    source.read(&["crate".to_owned()], root.parse().unwrap(), folder, false);
    let mut references = Vec::new();
    for (from, module) in &source.modules {
        for (written, is_in_test) in &module.paths {
            let steps = source.resolve(from, written).into_iter();
            references.extend(steps.map(|(path, to)| Reference {
                from: from.clone(),
                path,
                to,
                is_in_test: *is_in_test,
            }));
        }
    }
    references
}

impl Crate {
    fn read(&mut self, module: &[String], tokens: TokenStream, folder: &Path, is_test: bool) {
        self.modules.entry(module.to_vec()).or_default();
        let tokens = Vec::from_iter(tokens);
        let (mut rest, mut item_is_test) = (&tokens[..], false);
        while let [first, after @ ..] = rest {
            let is_test = is_test || item_is_test;
            let length = match (first, after) {
                (TokenTree::Ident(word), [TokenTree::Ident(name), body, ..]) if word == "mod" => {
                    self.read_child(module, &name.to_string(), body, folder, is_test);
                    3
                }
                (TokenTree::Ident(word), [next, ..]) if word == "use" && !is_mark(next, '<') => {
                    let end = after.iter().position(|it| is_mark(it, ';')).unwrap();
                    self.read_use(module, &after[..end], Vec::new(), is_test);
                    end + 2
                }
                (TokenTree::Ident(_), _) => {
                    let (path, length) = leading_path(rest);
                    let is_macro = rest.get(length).is_some_and(|next| is_mark(next, '!'));
                    if path.len() > 1 || is_macro {
                        self.module(module).paths.insert((path, is_test));
                    }
                    length
                }
                (TokenTree::Group(group), _) => {
                    self.read(module, group.stream(), folder, is_test);
                    item_is_test |= group.to_string().replace(' ', "") == "[cfg(test)]";
                    1
                }
                _ => 1,
            };
            item_is_test &= !ends_item(&rest[length - 1]);
            rest = &rest[length..];
        }
    }

    /// `body` is what follows `mod name`: the module in braces, or a semicolon.
    fn read_child(
        &mut self,
        parent: &[String],
        name: &str,
        body: &TokenTree,
        folder: &Path,
        is_test: bool,
    ) {
        let folder = folder.join(name);
        let tokens = match body {
            TokenTree::Group(inline) => inline.stream(),
            _ => {
                let files = [folder.with_extension("rs"), folder.join("mod.rs")];
                let text = files.iter().find_map(|file| fs::read_to_string(file).ok());
                text.unwrap_or_else(|| panic!("no {files:?}"))
                    .parse()
                    .unwrap()
            }
        };
        self.read(
            &[parent, &[name.to_owned()]].concat(),
            tokens,
            &folder,
            is_test,
        );
    }

    fn read_use(
        &mut self,
        module: &[String],
        tree: &[TokenTree],
        mut path: Segments,
        is_test: bool,
    ) {
        let (segments, length) = leading_path(tree);
        path.extend(segments);
        path.pop_if(|last| last == "self");
        let name = match &tree[length..] {
            [.., TokenTree::Group(branches)] => {
                let tokens = Vec::from_iter(branches.stream());
                for branch in tokens
                    .split(|it| is_mark(it, ','))
                    .filter(|it| !it.is_empty())
                {
                    self.read_use(module, branch, path.clone(), is_test);
                }
                return;
            }
            // A new name after `as`, or the `*` of a glob.
            [.., last] => last.to_string(),
            [] => path.last().unwrap().clone(),
        };
        self.module(module).paths.insert((path.clone(), is_test));
        // In `use anyhow::anyhow` the name would stand for itself.
        if name != path[0] {
            self.module(module).imports.insert(name, path);
        }
    }

    /// The full path with the module that holds its item, then the same for each import on the way.
    fn resolve(&self, from: &[String], written: &[String]) -> Vec<(Segments, Segments)> {
        let mut at = from.to_vec();
        for (index, segment) in written.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(segment)].concat();
            match segment.as_str() {
                "crate" => at.truncate(1),
                "super" => drop(at.pop()),
                "self" => {}
                _ if self.modules.contains_key(&child) => at = child,
                _ => {
                    let mut steps = Vec::new();
                    if index > 0 {
                        steps.push(([&at, &written[index..]].concat(), at.clone()));
                    }
                    match self.modules[&at].imports.get(segment) {
                        Some(import) => {
                            let path = [import, &written[index + 1..]].concat();
                            steps.extend(self.resolve(&at, &path));
                        }
                        None if index == 0 => steps.push((written.to_vec(), Vec::new())),
                        None => {}
                    }
                    return steps;
                }
            }
        }
        vec![(at.clone(), at)]
    }

    fn module(&mut self, name: &[String]) -> &mut Module {
        self.modules.get_mut(name).unwrap()
    }
}

/// The names joined by `::` at the start of the tokens, and how many tokens they take.
fn leading_path(tokens: &[TokenTree]) -> (Segments, usize) {
    let (mut path, mut length) = (Vec::new(), 0);
    loop {
        let (name, step) = match &tokens[length..] {
            [TokenTree::Ident(name), ..] if length == 0 => (name, 1),
            [a, b, TokenTree::Ident(name), ..] if is_mark(a, ':') && is_mark(b, ':') => (name, 3),
            _ => return (path, length),
        };
        path.push(name.to_string());
        length += step;
    }
}

fn ends_item(token: &TokenTree) -> bool {
    is_mark(token, ';')
        || matches!(token, TokenTree::Group(it) if it.delimiter() == Delimiter::Brace)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(it) if it.as_char() == mark)
}
