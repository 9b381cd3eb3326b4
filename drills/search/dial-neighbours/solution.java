class Solution {
    public List<String> dialNeighbours(String code) {
        List<String> neighbours = new ArrayList<>();
        for (int i = 0; i < code.length(); i++) {
            for (int turn : new int[] {1, 9}) {
                int turned = (code.charAt(i) - '0' + turn) % 10;
                neighbours.add(code.substring(0, i) + turned + code.substring(i + 1));
            }
        }
        return neighbours;
    }
}
