class TimeMap {
    struct History {
        vector<int> times;
        vector<string> values;
    };
    unordered_map<string, History> histories;

public:
    void set(string key, string value, int timestamp) {
        histories[key].times.push_back(timestamp);
        histories[key].values.push_back(value);
    }

    string get(string key, int timestamp) {
        auto& [times, values] = histories[key];
        int count = upper_bound(times.begin(), times.end(), timestamp) - times.begin();
        return count ? values[count - 1] : "";
    }
};
