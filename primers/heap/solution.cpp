class Solution {
public:
    int countJoins(vector<int>& ropes, int least) {
        // A min-heap. A plain priority_queue<int> is a max-heap.
        priority_queue<int, vector<int>, greater<>> heap;
        for (int rope : ropes) heap.push(rope);  // push
        int joins = 0;
        while (heap.size() > 1 && heap.top() < least) {  // size, and peek
            int joined = heap.top();
            heap.pop();  // pop, which returns nothing in C++
            joined += heap.top();
            heap.pop();
            heap.push(joined);
            joins++;
        }
        return joins;
    }
};
