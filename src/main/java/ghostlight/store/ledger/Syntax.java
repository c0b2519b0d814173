package ghostlight.store.ledger;

import java.util.List;
import java.util.Map;

/** A ledger file in one of its spellings. Spans refer to {@link Lines#text()}. */
interface Syntax {
    List<Row> rows();

    /** How to write a value in place of {@code replaced}; an empty one clears it. */
    String literal(String value, String replaced);

    /** A new record with those of the values that this file has room for. */
    String record(Map<Column, String> values);

    /** Where the first record would go: after the header, or within the array. */
    int start();

    /** Whether commas stand between the records. */
    boolean isArray();
}
