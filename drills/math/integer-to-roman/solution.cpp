class Solution {
public:
    string intToRoman(int num) {
        int values[] = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
        string symbols[] = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};
        string numeral;
        for (int i = 0; num > 0; i++) {
            for (; num >= values[i]; num -= values[i]) numeral += symbols[i];
        }
        return numeral;
    }
};
