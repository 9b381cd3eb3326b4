class Solution {
    public boolean isPalindrome(String s) {
        String kept = s.replaceAll("[^A-Za-z0-9]", "").toLowerCase();
        return kept.equals(new StringBuilder(kept).reverse().toString());
    }
}
