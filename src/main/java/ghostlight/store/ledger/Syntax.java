package ghostlight.store.ledger;

import java.util.List;

/** A ledger file in one of its spellings. Spans refer to {@link Lines#text()}. */
interface Syntax {
    List<Row> rows();

    /** How to write a value in place of {@code replaced}; an empty one clears it. */
    String literal(String value, String replaced);

    /** Whether commas stand between the records. */
    boolean isArray();
}
