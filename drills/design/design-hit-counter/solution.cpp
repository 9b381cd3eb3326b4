class HitCounter {
    queue<int> times;

public:
    void hit(int timestamp) { times.push(timestamp); }

    int getHits(int timestamp) {
        while (!times.empty() && times.front() <= timestamp - 300) times.pop();
        return times.size();
    }
};
