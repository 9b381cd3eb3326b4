class Solution {
public:
    vector<int> addInBase(vector<int>& a, vector<int>& b, int base) {
        vector<int> digits;
        int carry = 0;
        for (size_t i = 0; i < a.size() || i < b.size() || carry > 0; i++) {
            int total = carry;
            if (i < a.size()) total += a[i];
            if (i < b.size()) total += b[i];
            digits.push_back(total % base);
            carry = total / base;
        }
        return digits;
    }
};
