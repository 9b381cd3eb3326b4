import java.util.*;
import javafx.util.Pair;

/** Prints all that a solution can see of a pair, apart from the value of its hash. */
class Pairs {
    public static void main(String[] args) {
        List<Pair<Object, Object>> pairs = new ArrayList<>();
        Object[] parts = {null, 1, 1L, 1000, Integer.valueOf(1000), "1", List.of(1)};
        for (Object key : parts) {
            for (Object value : parts) pairs.add(new Pair<>(key, value));
        }
        for (Pair<Object, Object> pair : pairs) {
            int equal = Collections.frequency(pairs, pair);
            System.out.println(pair + " " + pair.getKey() + " " + pair.getValue() + " " + equal);
        }
        System.out.println(new HashSet<>(pairs).size() + " " + pairs.contains("1=1"));
    }
}
