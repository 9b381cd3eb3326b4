class Solution {
    public List<List<String>> groupByLength(List<String> words) {
        return new ArrayList<>(words.stream().collect(Collectors.groupingBy(String::length)).values());
    }
}
