class LRUCache {
public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        auto found = index.find(key);
        if (found == index.end()) return -1;
        entries.splice(entries.end(), entries, found->second);
        return found->second->second;
    }

    void put(int key, int value) {
        if (auto found = index.find(key); found != index.end()) entries.erase(found->second);
        index[key] = entries.insert(entries.end(), {key, value});
        if (entries.size() > capacity) {
            index.erase(entries.front().first);
            entries.pop_front();
        }
    }

private:
    size_t capacity;
    list<pair<int, int>> entries;  // Keys and values, from oldest to newest.
    unordered_map<int, list<pair<int, int>>::iterator> index;
};
