class Solution {
    public List<String> appendMark(String[] texts, char mark) {
        return Arrays.stream(texts).map(text -> text + mark).collect(Collectors.toList());
    }
}
