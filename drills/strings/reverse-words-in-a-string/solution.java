class Solution {
    public String reverseWords(String s) {
        List<String> words = new ArrayList<>();
        int end = s.length();
        while (end > 0) {
            int start = end;
            while (start > 0 && s.charAt(start - 1) != ' ') start--;
            if (start < end) words.add(s.substring(start, end));
            end = start - 1;
        }
        return String.join(" ", words);
    }
}
