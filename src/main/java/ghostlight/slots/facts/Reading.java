package ghostlight.slots.facts;

import ghostlight.slots.facts.profile.Fact;
import ghostlight.slots.facts.profile.FactReader;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sentences;
import java.util.ArrayList;
import java.util.List;

/** All that one text says, whoever and whenever it turns out to be about. */
record Reading(List<Fact> facts) {
    static Reading of(String text) {
        List<Fact> facts = new ArrayList<>();
        for (Sentence sentence : Sentences.of(text)) {
            facts.addAll(FactReader.read(sentence));
        }
        return new Reading(List.copyOf(facts));
    }
}
