class Solution {
    public List<List<String>> suggestedProducts(String[] products, String searchWord) {
        Arrays.sort(products);
        List<List<String>> suggestions = new ArrayList<>();
        for (int length = 1; length <= searchWord.length(); length++) {
            String prefix = searchWord.substring(0, length);
            int start = Arrays.binarySearch(products, prefix);
            // For an absent key, the result encodes where it would be inserted.
            if (start < 0) start = -start - 1;
            List<String> matches = new ArrayList<>();
            for (int i = start; i < Math.min(start + 3, products.length); i++) {
                if (products[i].startsWith(prefix)) matches.add(products[i]);
            }
            suggestions.add(matches);
        }
        return suggestions;
    }
}
