package ghostlight.slots.facts.prose;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Where the phrases of one word list stand in a sentence. Of phrases that overlap, the first and longest counts. */
public final class Marks<T extends Enum<T>> {
    private final List<Phrasebook.Hit<T>> hits;

    private final Tags<T> tags;

    public Marks(Phrasebook<T> book, Sentence sentence) {
        hits = book.findApart(sentence.tokens());
        tags = new Tags<>(sentence.size());
        hits.forEach(tags::add);
    }

    /** A book of a file whose sections are named after the constants of an enum. */
    public static <T extends Enum<T>> Phrasebook<T> book(String file, Class<T> type) {
        return Phrasebook.of(file, section -> Enum.valueOf(type, section.toUpperCase(Locale.ROOT)));
    }

    public List<Phrasebook.Hit<T>> all() {
        return hits;
    }

    public boolean covers(int at) {
        return tags.covers(at);
    }

    public boolean is(int at, T tag) {
        return tags.is(at, tag);
    }

    public boolean has(Range range, T tag) {
        return first(range, tag).isPresent();
    }

    /** The first phrase with that tag that reaches into the range. */
    public Optional<Range> first(Range range, T tag) {
        for (int index = 0; index < hits.size(); index++) {
            Phrasebook.Hit<T> hit = hits.get(index);
            if (hit.tag() == tag
                    && hit.range().from() < range.to()
                    && range.from() < hit.range().to()) {
                return Optional.of(hit.range());
            }
        }
        return Optional.empty();
    }
}
