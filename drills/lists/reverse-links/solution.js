function reverseOnto(source, target) {
    while (source) {
        const rest = source.next;
        source.next = target;
        target = source;
        source = rest;
    }
    return target;
}
