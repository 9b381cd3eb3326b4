var permute = function(nums) {
    let orderings = [[]];
    for (const num of nums) {
        orderings = orderings.flatMap((order) =>
            Array.from({ length: order.length + 1 }, (_, i) => [
                ...order.slice(0, i),
                num,
                ...order.slice(i),
            ])
        );
    }
    return orderings;
};
