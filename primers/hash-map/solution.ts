function visitTotals(badges: number[]): number[] {
    const entered = new Map<number, number>(); // a map from badge to minute
    const seen = new Set<number>(); // a set of badges
    let total = 0;
    for (const [minute, badge] of badges.entries()) {
        seen.add(badge); // add to the set
        if (entered.has(badge)) { // is the key there?
            total += minute - entered.get(badge)!; // get its value
            entered.delete(badge); // remove the key
        } else {
            entered.set(badge, minute); // store a value
        }
    }
    return [total, seen.size];
}
