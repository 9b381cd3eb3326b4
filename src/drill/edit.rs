//! Turns a reference into one variant of a known mistake. The build script includes this file.

use super::Mistake;

impl Mistake {
    /// The reference with the edits of one variant.
    pub fn apply(&self, variant: usize, reference: &str) -> Result<String, String> {
        let mut edits = self.variants.get(variant).into_iter().flatten();
        edits.try_fold(reference.to_owned(), |source, (find, replace)| {
            match source.matches(find).count() {
                1 => Ok(source.replace(find, replace)),
                count => Err(format!(
                    "mistake {}, variant {}: {find:?} must occur once in the reference, not {count} times",
                    self.id,
                    variant + 1
                )),
            }
        })
    }
}
