package ghostlight.slots.facts.profile;

import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a preference among options that exclude each other: short or long answers, a window or an aisle seat. */
final class Choices {
    /** A section is "prefer", "thing" and a noun, or a kind of choice and one of its options. */
    private static final Phrasebook<List<String>> BOOK =
            Phrasebook.of("choices.txt", section -> List.of(section.split(" ")));

    /** Kinds whose options are adjectives, which mean nothing without the thing that they describe. */
    private static final Set<String> OF_A_THING = Set.of("length", "tone", "shade", "time", "language");

    private static final int REACH = 4;

    private Choices() {}

    static List<Fact> read(Sentence sentence) {
        List<Phrasebook.Hit<List<String>>> hits = BOOK.find(sentence.tokens());
        List<Fact> facts = new ArrayList<>();
        for (Phrasebook.Hit<List<String>> hit : hits) {
            if (kind(hit).equals("prefer")) {
                Assertion.at(sentence, hit.range().from(), Tense.HOLDS)
                        .flatMap(assertion -> fact(assertion, hit.range().to(), hits))
                        .ifPresent(facts::add);
            }
        }
        return facts;
    }

    private static Optional<Fact> fact(Assertion assertion, int from, List<Phrasebook.Hit<List<String>>> hits) {
        Sentence sentence = assertion.sentence();
        Range reach =
                new Range(from, Math.min(from + REACH, sentence.clause(from).to()));
        Optional<Phrasebook.Hit<List<String>>> chosen = hits.stream()
                .filter(hit -> reach.contains(hit.range().from())
                        && !Set.of("prefer", "thing").contains(kind(hit)))
                .findFirst();
        if (chosen.isEmpty()) {
            return Optional.empty();
        }
        Range option = withSynonyms(chosen.get(), hits);
        String kind = kind(chosen.get());
        Range near = new Range(from, option.to() + 2);
        Optional<Phrasebook.Hit<List<String>>> thing = hits.stream()
                .filter(hit ->
                        kind(hit).equals("thing") && near.contains(hit.range().from()))
                .findFirst();
        if (thing.isEmpty() && OF_A_THING.contains(kind)) {
            return Optional.empty();
        }
        Attribute known = Attribute.known("choice " + kind, assertion.chinese());
        Attribute attribute = thing.filter(hit -> OF_A_THING.contains(kind))
                .map(hit -> ofThing(known, hit.tag().get(1), sentence.text(hit.range()), assertion.chinese()))
                .orElse(known);
        Value value = Value.of(sentence, option).identifiedAs(chosen.get().tag());
        return Optional.of(assertion.states(attribute, value));
    }

    private static Attribute ofThing(Attribute kind, String thing, String written, boolean chinese) {
        String name = chinese ? written + "的" + kind.name() : kind.name() + " of " + written;
        List<String> cues =
                Stream.concat(Stream.of(written), kind.cues().stream()).toList();
        return new Attribute(kind.key() + " " + thing, name, cues, false);
    }

    /** Takes "long, detailed" as one value. */
    private static Range withSynonyms(Phrasebook.Hit<List<String>> first, List<Phrasebook.Hit<List<String>>> hits) {
        int to = first.range().to();
        for (Phrasebook.Hit<List<String>> hit : hits) {
            if (hit.tag().equals(first.tag())
                    && hit.range().from() >= to
                    && hit.range().from() <= to + 1) {
                to = hit.range().to();
            }
        }
        return new Range(first.range().from(), to);
    }

    private static String kind(Phrasebook.Hit<List<String>> hit) {
        return hit.tag().get(0);
    }
}
