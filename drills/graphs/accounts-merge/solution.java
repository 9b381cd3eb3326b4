class Solution {
    public List<List<String>> accountsMerge(List<List<String>> accounts) {
        int[] parent = new int[accounts.size()];
        for (int i = 0; i < parent.length; i++) parent[i] = i;
        Map<String, Integer> owner = new HashMap<>();
        for (int i = 0; i < parent.length; i++) {
            List<String> account = accounts.get(i);
            for (String email : account.subList(1, account.size())) {
                Integer first = owner.putIfAbsent(email, i);
                if (first != null) parent[find(parent, i)] = find(parent, first);
            }
        }

        Map<Integer, List<String>> groups = new HashMap<>();
        owner.forEach((email, i) -> {
            groups.computeIfAbsent(find(parent, i), root -> new ArrayList<>()).add(email);
        });
        groups.forEach((root, emails) -> {
            Collections.sort(emails);
            emails.add(0, accounts.get(root).get(0));
        });
        return new ArrayList<>(groups.values());
    }

    private int find(int[] parent, int node) {
        while (parent[node] != node) node = parent[node] = parent[parent[node]];
        return node;
    }
}
