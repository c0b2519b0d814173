package ghostlight.slots.facts.profile;

import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The values that some attributes take, such as colours, diets and occupations. */
final class Vocabulary {
    /** A section {@code [diet vegan]} lists ways to say one value; in {@code [sport]} each phrase is its own. */
    private static final Phrasebook<List<String>> BOOK =
            Phrasebook.of("vocabulary.txt", section -> List.of(section.split(" ")));

    /** A known value in a sentence. */
    record Entry(String kind, Value value) {}

    private Vocabulary() {}

    /** From left to right, without those that lie inside a longer one of their kind. */
    static List<Entry> in(Sentence sentence) {
        List<Entry> entries = new ArrayList<>();
        Map<String, Integer> takenUntil = new HashMap<>();
        for (Phrasebook.Hit<List<String>> hit : BOOK.find(sentence.tokens())) {
            String kind = hit.tag().get(0);
            if (hit.range().from() >= takenUntil.getOrDefault(kind, 0)) {
                takenUntil.put(kind, hit.range().to());
                Value value = Value.of(sentence, hit.range());
                List<String> canonical = hit.tag().subList(1, hit.tag().size());
                entries.add(new Entry(kind, canonical.isEmpty() ? value : value.identifiedAs(canonical)));
            }
        }
        return entries;
    }

    static boolean has(Sentence sentence, Range range, String kind) {
        return BOOK.find(sentence.tokens().subList(range.from(), range.to())).stream()
                .anyMatch(hit -> hit.tag().get(0).equals(kind));
    }
}
