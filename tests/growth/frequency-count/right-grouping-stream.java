import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

class Solution {
    public int[] letterCounts(String s) {
        Map<Integer, Long> counts = s.chars()
            .boxed()
            .collect(Collectors.groupingBy(c -> c - 'a', Collectors.counting()));
        return IntStream.range(0, 26)
            .map(i -> counts.getOrDefault(i, 0L).intValue())
            .toArray();
    }
}
