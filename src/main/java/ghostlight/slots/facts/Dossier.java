package ghostlight.slots.facts;

import ghostlight.model.Memory;
import ghostlight.model.Span;
import ghostlight.slots.facts.figures.Figure;
import ghostlight.slots.facts.people.People;
import ghostlight.slots.facts.people.Remark;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.profile.Fact;
import ghostlight.slots.facts.prose.Rarity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** One scope's prose memories, with what each says and who its people are. */
public final class Dossier {
    private final List<Memory> memories;
    private final List<Reading> readings;
    private final People people;
    private final Rarity rarity;

    /** Each memory's reading is at the memory's position. */
    Dossier(List<Memory> memories, List<Reading> readings) {
        this.memories = memories;
        this.readings = readings;
        String scope =
                memories.isEmpty() ? Memory.DEFAULT_SCOPE : memories.get(0).scope();
        people = new People(scope, userNames(new People(scope, List.of())));
        rarity = new Rarity(readings.stream().map(Reading::terms).toList());
    }

    private Dossier(List<Memory> memories, List<Reading> readings, People people, Rarity rarity) {
        this.memories = memories;
        this.readings = readings;
        this.people = people;
        this.rarity = rarity;
    }

    /** A few memories, with this scope's people and word weights. */
    Dossier part(List<Memory> few, List<Reading> theirReadings) {
        return new Dossier(few, theirReadings, people, rarity);
    }

    public List<Memory> memories() {
        return memories;
    }

    public Rarity rarity() {
        return rarity;
    }

    People people() {
        return people;
    }

    public List<Said<Figure>> figures() {
        return said(Reading::figures);
    }

    /** Where each memory gives a value of a known attribute, such as a home or an employer; by the memory's id. */
    public Map<String, List<Span>> profileValues() {
        return said(Reading::facts).stream()
                .collect(Collectors.groupingBy(
                        said -> said.memory().id(),
                        Collectors.mapping(said -> said.what().valueSpan(), Collectors.toList())));
    }

    /** What another reader finds in each memory, with its person known. */
    public <T extends Remark> List<Said<T>> readWith(Function<Memory, List<T>> reader) {
        return resolved(at -> reader.apply(memories.get(at)));
    }

    <T extends Remark> List<Said<T>> said(Function<Reading, List<T>> remarks) {
        return resolved(at -> remarks.apply(readings.get(at)));
    }

    private <T extends Remark> List<Said<T>> resolved(IntFunction<List<T>> remarksAt) {
        List<Said<T>> said = new ArrayList<>();
        for (int at = 0; at < memories.size(); at++) {
            Memory memory = memories.get(at);
            for (T remark : remarksAt.apply(at)) {
                people.resolve(remark.subject(), memory)
                        .ifPresent(person -> said.add(new Said<>(memory, person, remark)));
            }
        }
        return said;
    }

    private List<String> userNames(People unnamed) {
        List<String> names = new ArrayList<>();
        for (int at = 0; at < memories.size(); at++) {
            Memory memory = memories.get(at);
            for (Fact fact : readings.get(at).facts()) {
                fact.givenName()
                        .filter(name -> fact.subject().kind() != Subject.Kind.NAMED && unnamed.describesUser(memory))
                        .ifPresent(names::add);
            }
        }
        return names;
    }
}
