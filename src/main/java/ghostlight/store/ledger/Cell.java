package ghostlight.store.ledger;

import ghostlight.model.Span;
import java.util.List;

/**
 * One value of a record.
 *
 * @param values one for a scalar, several for a list, none for null or an object
 * @param span the value as written, quotes included
 */
record Cell(List<String> values, Span span) {
    String text() {
        return values.size() == 1 ? values.get(0).strip() : "";
    }
}
