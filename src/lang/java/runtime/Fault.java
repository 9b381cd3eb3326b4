package etude;

import java.util.StringJoiner;

/** Why a case has no answer: a kind and its details, which etude puts into words. */
final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String[] fields;

    Fault(String... kindAndDetails) {
        super(null, null, false, false);
        fields = kindAndDetails;
    }

    String toJson() {
        StringJoiner json = new StringJoiner(",", "[", "]");
        for (String field : fields) {
            json.add(Json.quote(field));
        }
        return json.toString();
    }
}
