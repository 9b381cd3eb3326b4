class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        unseen.remove(beginWord);
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        for (int length = 1; !queue.isEmpty(); length++) {
            for (int left = queue.size(); left > 0; left--) {
                String word = queue.remove();
                if (word.equals(endWord)) return length;
                char[] letters = word.toCharArray();
                for (int i = 0; i < letters.length; i++) {
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        String next = new String(letters);
                        if (unseen.remove(next)) queue.add(next);
                    }
                    letters[i] = word.charAt(i);
                }
            }
        }
        return 0;
    }
}
