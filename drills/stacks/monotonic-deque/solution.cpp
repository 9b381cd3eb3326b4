class MaxQueue {
    struct Entry {
        int arrival, value;
    };
    deque<Entry> falling;
    int pushed = 0, popped = 0;

public:
    void push(int value) {
        while (!falling.empty() && falling.back().value <= value) falling.pop_back();
        falling.push_back({pushed++, value});
    }

    void pop() {
        if (falling.front().arrival == popped) falling.pop_front();
        popped++;
    }

    int peekMax() {
        return falling.front().value;
    }
};
