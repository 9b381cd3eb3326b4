class Solution {
    public int enterCell(int mask, char cell) {
        if (cell == '#') return -1;
        if (Character.isUpperCase(cell) && (mask & (1 << (cell - 'A'))) == 0) return -1;
        if (Character.isLowerCase(cell)) return mask | (1 << (cell - 'a'));
        return mask;
    }
}
