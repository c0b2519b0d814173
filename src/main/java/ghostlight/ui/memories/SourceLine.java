package ghostlight.ui.memories;

import ghostlight.language.Redaction;
import ghostlight.language.Redactions;
import ghostlight.language.Secrets;
import ghostlight.model.Analysis;
import ghostlight.model.Place;
import java.util.ArrayList;
import java.util.List;

/** A line of a memory's file, with its secrets masked. */
record SourceLine(int number, String text, boolean ofTheMemory) {
    private static final int AROUND = 200;
    /** A secret can span lines, so more is masked than is shown. */
    private static final int MASKED_BEYOND = 100;

    private static final int LONGEST = 1200;

    /** The lines around {@code place}. They are the same for its neighbours, so that the list seldom starts anew. */
    static List<SourceLine> around(Place place, List<String> file, Analysis analysis) {
        int first = Math.max(1, (place.line() / AROUND - 1) * AROUND);
        int last = Math.min(file.size(), (place.lastLine() / AROUND + 2) * AROUND);
        if (place.line() > file.size()) {
            return List.of();
        }
        int firstMasked = Math.max(1, first - MASKED_BEYOND);
        List<String> lines = file.subList(firstMasked - 1, Math.min(file.size(), last + MASKED_BEYOND));
        Redactions redactions = new Redactions(analysis);
        Redaction secrets = Redaction.ofAll(analysis.memories().stream()
                .filter(memory -> memory.place().file().equals(place.file())
                        && first <= memory.place().lastLine()
                        && memory.place().line() <= last)
                .map(redactions::of));
        String masked = secrets.apply(Secrets.mask(String.join("\n", lines)));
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
}
