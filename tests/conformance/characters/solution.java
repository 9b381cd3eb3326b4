class Solution {
    public char letterAt(String text, int index) {
        return text.charAt(index);
    }
}
