package ghostlight.slots.notes.values;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.notes.evidence.Overlap;
import ghostlight.slots.notes.evidence.Quotes;
import ghostlight.slots.notes.evidence.SlotNames;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Ground;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Neighbouring lines that say the same of different circumstances: "On weekdays she drinks tea", "At weekends she drinks coffee". */
public final class Circumstances {

    private static final int SHARED_WORDS = 2;

    private Circumstances() {}

    public static List<Link> in(Notebook notebook) {
        List<Entry> lines = notebook.standing();
        List<Link> links = new ArrayList<>();
        for (int i = 1; i < lines.size(); i++) {
            Entry one = lines.get(i - 1);
            Entry other = lines.get(i);
            Set<String> shared =
                    Overlap.common(one.wording().stems(), other.wording().stems());
            if (shared.size() >= SHARED_WORDS
                    && one.sharesFileWith(other)
                    && isProse(one)
                    && isProse(other)
                    && differInCondition(one, other)) {
                link(one, other, shared).ifPresent(links::add);
            }
        }
        return links;
    }

    private static boolean isProse(Entry entry) {
        return entry.wording().clauses().size() == 1
                && entry.statements().isEmpty()
                && !entry.wording().whole().isPast();
    }

    private static boolean differInCondition(Entry one, Entry other) {
        Key first = Key.conditionsIn(one.wording().text());
        Key second = Key.conditionsIn(other.wording().text());
        return !first.isEmpty() && !second.isEmpty() && Collections.disjoint(first.parts(), second.parts());
    }

    private static Optional<Link> link(Entry one, Entry other, Set<String> shared) {
        SlotKey slot = SlotNames.key("case", Quotes.shared(one, shared).replace(",", ""));
        return claim(one, slot, shared)
                .flatMap(first -> claim(other, slot, shared)
                        .filter(second -> !second.sameValueAs(first))
                        .map(second -> Ground.OTHER_CONDITION.link(
                                second,
                                first,
                                Quotes.of(one.wording().whole()),
                                Quotes.of(other.wording().whole()))));
    }

    /** The value is what follows the shared words, up to the condition if that comes last. */
    private static Optional<Claim> claim(Entry entry, SlotKey slot, Set<String> shared) {
        Wording wording = entry.wording();
        Span clause = wording.clauses().get(0).span();
        int start = wording.terms().stream()
                .filter(term -> shared.contains(term.stem()))
                .mapToInt(term -> term.span().end())
                .max()
                .orElse(clause.end());
        return wording.valueFrom(start, clause.end())
                .filter(value -> Key.conditionsIn(value.text()).isEmpty())
                .map(value -> entry.claim(clause, slot, value.text(), value.span()));
    }
}
