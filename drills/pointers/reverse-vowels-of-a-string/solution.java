class Solution {
    public String reverseVowels(String s) {
        String vowels = "aeiouAEIOU";
        char[] chars = s.toCharArray();
        int left = 0, right = chars.length - 1;
        while (left < right) {
            if (vowels.indexOf(chars[left]) < 0) {
                left++;
            } else if (vowels.indexOf(chars[right]) < 0) {
                right--;
            } else {
                char first = chars[left];
                chars[left++] = chars[right];
                chars[right--] = first;
            }
        }
        return new String(chars);
    }
}
