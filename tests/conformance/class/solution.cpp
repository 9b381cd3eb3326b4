class RunningLog {
    string label;
    vector<int> values;

public:
    RunningLog(string label, int first) : label(label), values{first} {}

    void addAll(vector<int>& more) { values.insert(values.end(), more.begin(), more.end()); }

    double findMean() { return accumulate(values.begin(), values.end(), 0.0) / values.size(); }

    vector<int> lastValues(int count) { return {values.end() - count, values.end()}; }

    bool hasLabel(string other) { return other == label; }
};
