class MinStack {
    struct Entry {
        int val, least;
    };
    stack<Entry> entries;

public:
    void push(int val) {
        int least = entries.empty() ? val : min(val, entries.top().least);
        entries.push({val, least});
    }

    void pop() {
        entries.pop();
    }

    int top() {
        return entries.top().val;
    }

    int getMin() {
        return entries.top().least;
    }
};
