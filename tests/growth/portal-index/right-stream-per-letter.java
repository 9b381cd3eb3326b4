import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

class Solution {
    public List<List<Integer>> indexPortals(String[] grid) {
        String cells = String.join("", grid);
        List<List<Integer>> portals = new ArrayList<>();
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            char wanted = letter;
            portals.add(IntStream.range(0, cells.length())
                .filter(i -> cells.charAt(i) == wanted)
                .boxed()
                .collect(Collectors.toList()));
        }
        return portals;
    }
}
