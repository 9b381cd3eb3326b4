class Solution {
public:
    int countInversions(vector<int>& nums) {
        int n = nums.size(), middle = n / 2;
        if (n < 2) return 0;
        vector<int> left(nums.begin(), nums.begin() + middle);
        vector<int> right(nums.begin() + middle, nums.end());
        int count = countInversions(left) + countInversions(right);

        // The calls have sorted both halves. Merging them sorts nums for the caller.
        for (int out = 0, i = 0, j = 0; out < n; out++) {
            if (j == n - middle || (i < middle && left[i] <= right[j])) {
                nums[out] = left[i++];
            } else {
                nums[out] = right[j++];
                count += middle - i;
            }
        }
        return count;
    }
};
