package ghostlight.language;

import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Slot;
import java.util.List;
import java.util.regex.Pattern;

/** Masks a memory's secrets, also those that only the heading, item or column above them, or its declared slot, marks as such. */
public final class Masking {
    private static final Pattern CELL_BORDER = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern TRAILING_COLON = Pattern.compile("[:：]$");

    private Masking() {}

    /** As long as the memory's text, so spans fit both. */
    public static String of(Memory memory) {
        return of(memory, memory.text());
    }

    /** The same for another wording of that memory. */
    public static String of(Memory memory, String wording) {
        String text = withoutDeclaredSecret(memory.declared(), Secrets.mask(wording));
        List<String> trail = memory.context().trail();
        if (memory.form() == Form.TABLE_ROW) {
            return row(text, memory.context().columns());
        }
        return trail.isEmpty() || memory.form() == Form.HEADING ? text : labelled(trail.get(trail.size() - 1), text);
    }

    private static String withoutDeclaredSecret(Declared declared, String text) {
        String slot = declared.slot();
        String value = declared.value();
        return slot == null || value == null || !text.contains(value)
                ? text
                : text.replace(value, labelled(slot, value));
    }

    private static String row(String text, List<String> columns) {
        String[] cells = CELL_BORDER.split(text, -1);
        int first = text.startsWith("|") ? 1 : 0;
        for (int i = first; i < cells.length && i - first < columns.size(); i++) {
            cells[i] = labelled(columns.get(i - first), cells[i]);
        }
        return String.join("|", cells);
    }

    /** Words that may quote a slot's values without the name that shows them to be secret. */
    public static String about(Slot slot, String text) {
        String masked = Secrets.mask(text);
        return mayMark(slot.name()) ? Redaction.of(slot).apply(masked) : masked;
    }

    /** Most labels mark nothing, and spare their texts a second search. */
    static boolean mayMark(String label) {
        return LabelledSecrets.mayBeIn(label) || SecretShapes.isAnnouncedBy(label.strip());
    }

    /** Masks what is a secret after that label. */
    public static String labelled(String label, String text) {
        String name = label.strip();
        if (!mayMark(name)) {
            return text;
        }
        String lead = TRAILING_COLON.matcher(name).replaceFirst("") + ": ";
        return Secrets.mask(lead + text).substring(lead.length());
    }
}
