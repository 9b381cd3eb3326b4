class FreqStack {
    unordered_map<int, int> counts;
    vector<vector<int>> stacks;

public:
    void push(int val) {
        int count = ++counts[val];
        if (count > (int)stacks.size()) stacks.push_back({});
        stacks[count - 1].push_back(val);
    }

    int pop() {
        int val = stacks.back().back();
        stacks.back().pop_back();
        if (stacks.back().empty()) stacks.pop_back();
        counts[val]--;
        return val;
    }
};
