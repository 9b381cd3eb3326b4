class Solution {
    public List<String> wordNeighbours(String word, List<String> words) {
        Set<String> known = new HashSet<>(words);
        List<String> neighbours = new ArrayList<>();
        char[] letters = word.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            char original = letters[i];
            for (char letter = 'a'; letter <= 'z'; letter++) {
                letters[i] = letter;
                String candidate = new String(letters);
                if (letter != original && known.contains(candidate)) neighbours.add(candidate);
            }
            letters[i] = original;
        }
        return neighbours;
    }
}
