class FileSystem {
    struct Entry {
        map<string, unique_ptr<Entry>> children;
        string text;  // A file is never empty, so this also tells it from a directory.
    };
    Entry root;

    // It makes whatever is missing.
    Entry* find(const string& path) {
        Entry* entry = &root;
        istringstream names(path);
        for (string name; getline(names, name, '/');) {
            if (name.empty()) continue;
            auto& child = entry->children[name];
            if (!child) child = make_unique<Entry>();
            entry = child.get();
        }
        return entry;
    }

public:
    vector<string> ls(string path) {
        Entry* entry = find(path);
        if (!entry->text.empty()) return {path.substr(path.rfind('/') + 1)};
        vector<string> names;
        for (auto& [name, child] : entry->children) names.push_back(name);
        return names;
    }

    void mkdir(string path) { find(path); }

    void addContentToFile(string filePath, string content) { find(filePath)->text += content; }

    string readContentFromFile(string filePath) { return find(filePath)->text; }
};
