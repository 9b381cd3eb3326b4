class Solution {
    private static final String[] KEYS = {
        "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"
    };

    public List<String> letterCombinations(String digits) {
        List<String> words = new ArrayList<>();
        spell(digits, 0, new StringBuilder(), words);
        return words;
    }

    private void spell(String digits, int i, StringBuilder word, List<String> words) {
        if (i == digits.length()) {
            words.add(word.toString());
            return;
        }
        for (char letter : KEYS[digits.charAt(i) - '0'].toCharArray()) {
            word.append(letter);
            spell(digits, i + 1, word, words);
            word.deleteCharAt(i);
        }
    }
}
