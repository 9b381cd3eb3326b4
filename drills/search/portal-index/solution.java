class Solution {
    public List<List<Integer>> indexPortals(String[] grid) {
        int rows = grid.length, cols = grid[0].length();
        List<List<Integer>> portals = new ArrayList<>();
        for (int i = 0; i < 26; i++) portals.add(new ArrayList<>());
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                char cell = grid[r].charAt(c);
                if (Character.isUpperCase(cell)) portals.get(cell - 'A').add(r * cols + c);
            }
        }
        return portals;
    }
}
