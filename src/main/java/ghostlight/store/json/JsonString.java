package ghostlight.store.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import ghostlight.model.Span;
import ghostlight.store.Plan;

/** A text that stands escaped inside a JSON string, and the way from its offsets to those of the JSON around it. */
public final class JsonString {
    private static final int UNICODE_ESCAPE = 6;

    private final int[] offsets;

    public JsonString(String json, JsonValue string) {
        offsets = new int[string.text().length() + 1];
        int at = string.span().start() + 1;
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = at;
            at += json.charAt(at) != '\\' ? 1 : json.charAt(at + 1) == 'u' ? UNICODE_ESCAPE : 2;
        }
    }

    public static String quote(String text) {
        return '"' + escape(text) + '"';
    }

    public int toOuter(int offset) {
        return offsets[offset];
    }

    public Plan.Splice toOuter(Plan.Splice splice) {
        Span span =
                new Span(offsets[splice.span().start()], offsets[splice.span().end()]);
        return new Plan.Splice(splice.file(), span, escape(splice.replacement()), splice.memoryId());
    }

    private static String escape(String text) {
        return new String(JsonStringEncoder.getInstance().quoteAsString(text));
    }
}
