use std::collections::BTreeMap;

#[derive(Default)]
struct Entry {
    children: BTreeMap<String, Entry>,
    /// A file is never empty, so this also tells it from a directory.
    text: String,
}

struct FileSystem {
    root: Entry,
}

impl FileSystem {
    fn new() -> Self {
        Self {
            root: Entry::default(),
        }
    }

    fn ls(&mut self, path: String) -> Vec<String> {
        let entry = self.find(&path);
        if entry.text.is_empty() {
            entry.children.keys().cloned().collect()
        } else {
            vec![path.rsplit('/').next().unwrap().to_owned()]
        }
    }

    fn mkdir(&mut self, path: String) {
        self.find(&path);
    }

    fn add_content_to_file(&mut self, file_path: String, content: String) {
        self.find(&file_path).text += &content;
    }

    fn read_content_from_file(&mut self, file_path: String) -> String {
        self.find(&file_path).text.clone()
    }

    /// It makes whatever is missing.
    fn find(&mut self, path: &str) -> &mut Entry {
        let mut entry = &mut self.root;
        for name in path.split('/').filter(|name| !name.is_empty()) {
            entry = entry.children.entry(name.to_owned()).or_default();
        }
        entry
    }
}
