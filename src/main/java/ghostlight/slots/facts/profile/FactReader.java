package ghostlight.slots.facts.profile;

import ghostlight.slots.facts.prose.Sentence;
import java.util.ArrayList;
import java.util.List;

/** Reads every fact of a person's circumstances in a sentence. */
public final class FactReader {
    private FactReader() {}

    public static List<Fact> read(Sentence sentence) {
        List<Vocabulary.Entry> entries = Vocabulary.in(sentence);
        List<Copulas.Copula> copulas = Copulas.in(sentence);
        List<Fact> found = new ArrayList<>(Frames.read(sentence));

        found.addAll(Favourites.read(sentence, entries, copulas));
        found.addAll(Possessions.read(sentence, copulas));
        found.addAll(States.read(sentence, entries));
        found.addAll(Choices.read(sentence));
        Hair.read(sentence, entries).ifPresent(found::add);

        List<Fact> facts = new ArrayList<>();
        for (Fact fact : found) {
            if (facts.stream()
                    .noneMatch(
                            known -> known.value().span().overlaps(fact.value().span()))) {
                facts.add(fact);
            }
        }
        return facts;
    }
}
