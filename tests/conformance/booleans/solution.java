class Solution {
    public List<Boolean> flipAll(boolean[] flags, boolean flip) {
        List<Boolean> flipped = new ArrayList<>();
        for (boolean flag : flags) {
            flipped.add(flag != flip);
        }
        return flipped;
    }
}
