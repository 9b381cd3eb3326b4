class Solution {
public:
    long long differenceOf(int a, int b) {
        return (long long)a - b;
    }
};
