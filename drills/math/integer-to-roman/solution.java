class Solution {
    public String intToRoman(int num) {
        int[] values = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
        String[] symbols = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};
        StringBuilder numeral = new StringBuilder();
        for (int i = 0; i < values.length; i++) {
            numeral.append(symbols[i].repeat(num / values[i]));
            num %= values[i];
        }
        return numeral.toString();
    }
}
