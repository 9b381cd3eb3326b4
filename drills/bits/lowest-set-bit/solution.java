class Solution {
    public List<Integer> powersOfTwo(int n) {
        List<Integer> powers = new ArrayList<>();
        for (; n != 0; n &= n - 1) powers.add(n & -n);
        return powers;
    }
}
