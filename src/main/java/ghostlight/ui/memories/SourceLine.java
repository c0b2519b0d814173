package ghostlight.ui.memories;

import ghostlight.drawing.Words;
import ghostlight.language.Secrets;
import ghostlight.model.Declared;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A line of a memory's file, with its secrets masked. */
record SourceLine(int number, String text, boolean ofTheMemory) {
    private static final int AROUND = 200;
    /** A secret can span lines, so more is masked than is shown. */
    private static final int MASKED_BEYOND = 100;

    private static final int LONGEST = 1200;

    /** The lines around {@code place}. */
    static List<SourceLine> around(Place place, List<String> file, Collection<Memory> memories) {
        int first = Math.max(1, place.line() - AROUND);
        int last = Math.min(file.size(), place.lastLine() + AROUND);
        if (place.line() > file.size()) {
            return List.of();
        }
        int firstMasked = Math.max(1, first - MASKED_BEYOND);
        List<String> lines = file.subList(firstMasked - 1, Math.min(file.size(), last + MASKED_BEYOND));
        String masked = Secrets.mask(String.join("\n", lines));
        for (Memory memory : memories) {
            boolean near = memory.place().file().equals(place.file())
                    && first <= memory.place().lastLine()
                    && memory.place().line() <= last;
            masked = near ? hidingDeclaredValue(memory.declared(), masked) : masked;
        }
        List<SourceLine> shown = new ArrayList<>();
        int start = 0;
        for (int number = firstMasked; number <= last; number++) {
            int length = lines.get(number - firstMasked).length();
            if (number >= first) {
                String text =
                        masked.substring(start, start + Math.min(length, LONGEST)) + (length > LONGEST ? "…" : "");
                shown.add(new SourceLine(number, text, place.line() <= number && number <= place.lastLine()));
            }
            start += length + 1;
        }
        return shown;
    }

    /** A record keeps its value in a field apart from the slot's name, where nothing shows it to be secret. */
    private static String hidingDeclaredValue(Declared declared, String text) {
        String slot = declared.slot();
        String value = declared.value();
        return slot == null || value == null ? text : Words.hiding(slot, value, text);
    }
}
