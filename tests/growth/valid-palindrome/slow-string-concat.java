// O(n²): each += copies the text so far.
class Solution {
    public boolean isPalindrome(String s) {
        String cleaned = "";
        for (char c : s.toCharArray()) {
            if (Character.isLetterOrDigit(c)) {
                cleaned += Character.toLowerCase(c);
            }
        }
        return cleaned.equals(new StringBuilder(cleaned).reverse().toString());
    }
}
