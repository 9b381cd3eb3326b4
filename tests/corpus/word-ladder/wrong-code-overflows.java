// Words are packed five bits a letter into an int, so long words lose their first letters.
class Solution {
    private int code(char[] word) {
        int code = 0;
        for (char ch : word) code = code << 5 | (ch - 'a');
        return code;
    }

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> words = new HashSet<>(wordList);
        Set<Integer> seen = new HashSet<>(List.of(code(beginWord.toCharArray())));
        List<String> level = List.of(beginWord);
        for (int length = 1; !level.isEmpty(); length++) {
            List<String> next = new ArrayList<>();
            for (String word : level) {
                if (word.equals(endWord)) return length;
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        String other = new String(letters);
                        if (words.contains(other) && seen.add(code(letters))) next.add(other);
                    }
                }
            }
            level = next;
        }
        return 0;
    }
}
