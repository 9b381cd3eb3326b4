class MyQueue {
    stack<int> incoming, outgoing;

public:
    void push(int x) {
        incoming.push(x);
    }

    int pop() {
        int oldest = peek();
        outgoing.pop();
        return oldest;
    }

    int peek() {
        if (outgoing.empty()) {
            while (!incoming.empty()) {
                outgoing.push(incoming.top());
                incoming.pop();
            }
        }
        return outgoing.top();
    }

    bool empty() {
        return incoming.empty() && outgoing.empty();
    }
};
