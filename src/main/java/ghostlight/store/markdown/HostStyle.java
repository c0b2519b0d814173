package ghostlight.store.markdown;

import ghostlight.model.Dated;
import ghostlight.model.Memory;
import java.util.regex.Pattern;

/** What a new bullet carries in a file that dates its entries: a marker above it, or a tag before its words. */
record HostStyle(String marker, String tag) {
    static final HostStyle PLAIN = new HostStyle("", "");

    private static final Pattern DATED_TAG = Pattern.compile("- \\[P[12]]\\[\\d{4}-");

    static HostStyle of(String fileText, Memory draft) {
        Dated time = draft.time();
        if (time == null) {
            return PLAIN;
        }
        if (fileText.contains("<!-- observed:")) {
            return new HostStyle("<!-- observed: " + time.date() + " | status: active -->\n\n", "");
        }
        return DATED_TAG.matcher(fileText).find() ? new HostStyle("", "[P1][" + time.date() + "] ") : PLAIN;
    }
}
