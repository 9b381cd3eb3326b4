// O(n^target): tries every size at every step with no memo.
function canFillExactly(sizes, target) {
    if (target === 0) {
        return true;
    }
    for (const size of sizes) {
        if (size <= target && canFillExactly(sizes, target - size)) {
            return true;
        }
    }
    return false;
}
