function differenceOf(in_: number, for_: number): number {
    return in_ - for_;
}
