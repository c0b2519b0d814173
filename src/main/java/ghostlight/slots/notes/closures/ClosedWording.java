package ghostlight.slots.notes.closures;

import ghostlight.language.Clauses;
import ghostlight.language.Scripts;
import ghostlight.language.WordLists;
import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.slots.notes.evidence.Quotes;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an open line should say once its matter is closed, where taking it out would be wrong. */
final class ClosedWording {
    private static final String UNTICKED = "[ ]";

    private static final Set<String> PLAIN_WORDS = WordLists.entries(ClosedWording.class, "statuses.txt");

    private ClosedWording() {}

    /** How the matter stands now, in the item's language. */
    static String status(Entry item, Entry evidence, Passage phrase) {
        boolean givenUp = phrase.has(Cue.DROPPED) && !phrase.has(Cue.DONE);
        if (Scripts.hasHan(item.wording().text())) {
            return givenUp ? "已取消" : "已完成";
        }
        String word = Scripts.fold(Quotes.cue(evidence, phrase, Cue.DONE, Cue.DROPPED));
        return PLAIN_WORDS.contains(word) ? word : givenUp ? "dropped" : "done";
    }

    /** @param done the evidence's own word, such as "Fixed"; null leaves the choice to the audit */
    static @Nullable String of(Entry entry, String done) {
        String text = entry.memory().text();
        if (text.startsWith(UNTICKED)) {
            return "[x]" + text.substring(UNTICKED.length());
        }
        boolean keepsItsPlace = switch (entry.memory().form()) {
            case HEADING, FIELD, INDEX_LINE, TABLE_ROW -> true;
            default -> entry.wording().isBareField();
        };
        List<Span> open = keepsItsPlace ? openParts(entry) : List.of();
        StringBuilder mended = new StringBuilder(text);
        for (int i = open.size() - 1; i >= 0; i--) {
            int start = i == 0
                    ? open.get(i).start()
                    : endOfWordsBefore(
                            text, open.get(i).start(), open.get(i - 1).end());
            mended.replace(start, open.get(i).end(), i == 0 ? done : "");
        }
        return open.isEmpty() ? null : mended.toString();
    }

    private static int endOfWordsBefore(String text, int start, int limit) {
        int end = start;
        while (end > limit && " ,;，；".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return end;
    }

    private static List<Span> openParts(Entry entry) {
        Wording wording = entry.wording();
        List<Span> parts = new ArrayList<>();
        for (Passage part : entry.is(Form.TABLE_ROW) ? wording.clauses() : wording.phrases()) {
            List<Span> cues = part.text().equalsIgnoreCase("open")
                    ? List.of(part.span())
                    : Stream.concat(part.spansOf(Cue.OPEN).stream(), part.spansOf(Cue.NEXT).stream())
                            .toList();
            if (!cues.isEmpty()) {
                parts.add(narrowed(wording, part.span(), cues.get(cues.size() - 1)));
            }
        }
        return parts;
    }

    /** The words that name the matter stay: only a bracket's content, or what follows a label or the name, goes. */
    private static Span narrowed(Wording wording, Span part, Span cue) {
        String text = wording.folded();
        int opening = text.lastIndexOf('(', cue.start());
        int closing = text.indexOf(')', Math.max(0, opening));
        if (opening >= part.start() && closing >= cue.end()) {
            return new Span(opening + 1, closing);
        }
        int colon = text.lastIndexOf(':', cue.start());
        if (colon >= part.start()) {
            return Clauses.trimmed(text, colon + 1, part.end());
        }
        boolean namesMatter = (part.overlaps(wording.lead().span())
                        || wording.passage(part.start(), cue.start()).stems().size() > 1)
                && !wording.passage(part.start(), cue.start()).stems().isEmpty();
        boolean opensMatter = part.overlaps(wording.lead().span())
                && !wording.passage(cue.end(), part.end()).stems().isEmpty();
        return namesMatter ? new Span(cue.start(), part.end()) : opensMatter ? cue : part;
    }
}
