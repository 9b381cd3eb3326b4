class Solution {
    public int minMutation(String startGene, String endGene, String[] bank) {
        Set<String> unseen = new HashSet<>(Arrays.asList(bank));
        unseen.remove(startGene);
        Queue<String> queue = new ArrayDeque<>(List.of(startGene));
        for (int count = 0; !queue.isEmpty(); count++) {
            for (int left = queue.size(); left > 0; left--) {
                String gene = queue.remove();
                if (gene.equals(endGene)) return count;
                for (int i = 0; i < gene.length(); i++) {
                    for (char letter : "ACGT".toCharArray()) {
                        String mutated = gene.substring(0, i) + letter + gene.substring(i + 1);
                        if (unseen.remove(mutated)) queue.add(mutated);
                    }
                }
            }
        }
        return -1;
    }
}
