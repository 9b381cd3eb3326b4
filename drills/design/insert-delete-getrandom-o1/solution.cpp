class RandomizedSet {
    vector<int> values;
    unordered_map<int, int> index;

public:
    bool insert(int val) {
        if (index.count(val)) return false;
        index[val] = values.size();
        values.push_back(val);
        return true;
    }

    bool remove(int val) {
        if (!index.count(val)) return false;
        int at = index[val], last = values.back();
        values[at] = last;
        index[last] = at;
        values.pop_back();
        index.erase(val);
        return true;
    }

    int getRandom() { return values[rand() % values.size()]; }
};
