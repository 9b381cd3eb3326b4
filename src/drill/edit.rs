//! Makes a known mistake in a right solution. The build script includes this file.

use super::Mistake;

impl Mistake {
    /// The reference with the edits of one variant.
    pub fn apply(&self, variant: usize, reference: &str) -> Result<String, String> {
        let edits = self.variants.get(variant).into_iter().flatten();
        edited(reference, edits)
            .map_err(|fault| format!("mistake {}, variant {}: {fault}", self.id, variant + 1))
    }

    /// The Python model solution with its edits, if it has any.
    pub fn apply_in_python(&self, solution: &str) -> Option<Result<String, String>> {
        let mistaken = edited(solution, self.in_python.as_ref()?.iter());
        Some(mistaken.map_err(|fault| format!("mistake {}, in Python: {fault}", self.id)))
    }
}

fn edited<'a>(
    source: &str,
    mut edits: impl Iterator<Item = &'a (String, String)>,
) -> Result<String, String> {
    edits.try_fold(source.to_owned(), |source, (find, replace)| {
        match source.matches(find).count() {
            1 => Ok(source.replace(find, replace)),
            count => Err(format!("{find:?} must occur once, not {count} times")),
        }
    })
}
