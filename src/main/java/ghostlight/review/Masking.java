package ghostlight.review;

import ghostlight.language.Secrets;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import java.util.List;
import java.util.regex.Pattern;

/** Masks a memory's secrets, also those that only the heading, item or column above them marks as such. */
public final class Masking {
    private static final Pattern CELL_BORDER = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern TRAILING_COLON = Pattern.compile("[:：]$");

    private Masking() {}

    /** As long as the memory's text, so spans fit both. */
    public static String of(Memory memory) {
        String text = Secrets.mask(memory.text());
        List<String> trail = memory.context().trail();
        if (memory.form() == Form.TABLE_ROW) {
            return row(text, memory.context().columns());
        }
        return trail.isEmpty() || memory.form() == Form.HEADING ? text : labelled(trail.get(trail.size() - 1), text);
    }

    private static String row(String text, List<String> columns) {
        String[] cells = CELL_BORDER.split(text, -1);
        int first = text.startsWith("|") ? 1 : 0;
        for (int i = first; i < cells.length && i - first < columns.size(); i++) {
            cells[i] = labelled(columns.get(i - first), cells[i]);
        }
        return String.join("|", cells);
    }

    private static String labelled(String label, String text) {
        String lead = TRAILING_COLON.matcher(label.strip()).replaceFirst("") + ": ";
        return Secrets.mask(lead + text).substring(lead.length());
    }
}
