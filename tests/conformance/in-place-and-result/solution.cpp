class Solution {
public:
    int swapAll(vector<int>& left, vector<int>& right) {
        left.swap(right);
        return left.size();
    }
};
