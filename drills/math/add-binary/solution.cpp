class Solution {
public:
    string addBinary(string a, string b) {
        string digits;
        int i = (int)a.size() - 1, j = (int)b.size() - 1, carry = 0;
        for (; i >= 0 || j >= 0 || carry > 0; i--, j--) {
            int total = carry;
            if (i >= 0) total += a[i] - '0';
            if (j >= 0) total += b[j] - '0';
            digits.push_back('0' + total % 2);
            carry = total / 2;
        }
        reverse(digits.begin(), digits.end());
        return digits;
    }
};
