package ghostlight.store.ledger;

import ghostlight.model.Span;
import ghostlight.store.Plan;
import ghostlight.store.Splices;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Takes records out of a ledger, with the line end or comma that goes with each. */
final class RecordRemovals {
    private RecordRemovals() {}

    /** @param retired the id of each edit's target, by the span of its record, in the file's order */
    static List<Plan.Splice> of(LedgerFile file, Map<Span, String> retired) {
        List<Plan.Splice> splices = new ArrayList<>();
        if (!file.syntax().isArray()) {
            retired.forEach(
                    (span, id) -> splices.add(new Plan.Splice(file.name(), wholeLines(file.lines(), span), "", id)));
            return Splices.keepingEnding(file.lines(), splices);
        }
        String text = file.lines().text();
        List<Span> spans = new ArrayList<>(retired.keySet());
        // The last records of the array take the comma before them; all others take the one after.
        int lastOnesStart = -1;
        for (int i = spans.size() - 1; i >= 0; i--) {
            Span span = spans.get(i);
            int next = skipSeparator(text, span.end(), 1);
            boolean last = next == lastOnesStart
                    || !text.substring(span.end(), next).contains(",")
                    || text.startsWith("]", next);
            Span removed = last
                    ? new Span(skipSeparator(text, span.start() - 1, -1) + 1, span.end())
                    : new Span(span.start(), next);
            lastOnesStart = last ? span.start() : lastOnesStart;
            splices.add(new Plan.Splice(file.name(), removed, "", Objects.requireNonNull(retired.get(span))));
        }
        return splices;
    }

    /** Just the record, where it shares a line with another. */
    private static Span wholeLines(Lines lines, Span record) {
        int start = lines.start(lines.number(record.start()));
        int last = lines.number(record.end());
        String around =
                lines.text().substring(start, record.start()) + lines.text().substring(record.end(), lines.end(last));
        return around.replace(",", "").isBlank() ? new Span(start, lines.start(last + 1)) : record;
    }

    private static int skipSeparator(String text, int from, int step) {
        int at = from;
        while (at >= 0 && at < text.length() && (Character.isWhitespace(text.charAt(at)) || text.charAt(at) == ',')) {
            at += step;
        }
        return at;
    }
}
