class Solution {
    public int[] visitTotals(int[] badges) {
        Map<Integer, Integer> entered = new HashMap<>(); // badge to minute
        Set<Integer> seen = new HashSet<>(); // a set of badges
        int total = 0;
        for (int minute = 0; minute < badges.length; minute++) {
            int badge = badges[minute];
            seen.add(badge); // add to the set
            if (entered.containsKey(badge)) { // is the key there?
                total += minute - entered.get(badge); // get its value
                entered.remove(badge); // remove the key
            } else {
                entered.put(badge, minute); // store a value
            }
        }
        return new int[] {total, seen.size()};
    }
}
