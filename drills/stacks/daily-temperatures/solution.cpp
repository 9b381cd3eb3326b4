class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int n = temperatures.size();
        vector<int> waits(n);
        stack<int> waiting;
        for (int i = 0; i < n; i++) {
            while (!waiting.empty() && temperatures[waiting.top()] < temperatures[i]) {
                waits[waiting.top()] = i - waiting.top();
                waiting.pop();
            }
            waiting.push(i);
        }
        return waits;
    }
};
