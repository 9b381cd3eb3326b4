// O(n) for each unite: relabels a whole set.
class UnionFind {
public:
    UnionFind(int n) : label(n) {
        iota(label.begin(), label.end(), 0);
    }

    bool unite(int a, int b) {
        int from = label[a];
        int to = label[b];
        if (from == to) {
            return false;
        }
        for (int& item : label) {
            if (item == from) {
                item = to;
            }
        }
        return true;
    }

    bool same(int a, int b) {
        return label[a] == label[b];
    }

private:
    vector<int> label;
};
