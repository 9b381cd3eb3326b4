class Solution {
    public List<List<Integer>> palindromePairs(String[] words) {
        Map<String, Integer> index = new HashMap<>();
        for (int i = 0; i < words.length; i++) index.put(reversed(words[i]), i);
        List<List<Integer>> pairs = new ArrayList<>();
        for (int i = 0; i < words.length; i++) {
            for (int cut = 0; cut <= words[i].length(); cut++) {
                String front = words[i].substring(0, cut), back = words[i].substring(cut);
                int j = index.getOrDefault(front, i);
                if (j != i && back.equals(reversed(back))) pairs.add(List.of(i, j));
                j = index.getOrDefault(back, i);
                if (cut > 0 && j != i && front.equals(reversed(front))) pairs.add(List.of(j, i));
            }
        }
        return pairs;
    }

    private String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }
}
