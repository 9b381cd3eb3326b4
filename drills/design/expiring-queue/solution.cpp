class RecentSum {
    int span, total = 0;
    queue<pair<int, int>> events;  // Each is a time and a value.

public:
    RecentSum(int span) : span(span) {}

    int add(int time, int value) {
        events.push({time, value});
        total += value;
        while (events.front().first <= time - span) {
            total -= events.front().second;
            events.pop();
        }
        return total;
    }
};
