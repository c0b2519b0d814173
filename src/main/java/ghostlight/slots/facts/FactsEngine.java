package ghostlight.slots.facts;

import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import ghostlight.slots.Engine;
import ghostlight.slots.Inference;
import ghostlight.slots.facts.figures.Figures;
import ghostlight.slots.facts.habits.Habits;
import ghostlight.slots.facts.people.People;
import ghostlight.slots.facts.people.Remark;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.profile.Fact;
import ghostlight.slots.facts.profile.Profiles;
import ghostlight.slots.facts.prose.Rarity;
import ghostlight.slots.facts.tasks.Tasks;
import ghostlight.slots.facts.tastes.Tastes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Infers slots and links from statements about people, with no download and no network. */
public final class FactsEngine implements Engine {
    private static final int MAX_CACHED = 200_000;
    private static final int REPORT_EVERY = 512;

    private final Map<String, Reading> readings = new ConcurrentHashMap<>();

    @Override
    public Inference infer(List<Memory> memories, Instant now, Progress progress) {
        List<Memory> prose = memories.stream().filter(FactsEngine::isProse).toList();
        if (readings.size() > MAX_CACHED) {
            readings.clear();
        }
        for (int done = 0; done < prose.size(); done++) {
            if (done % REPORT_EVERY == 0) {
                progress.report(Message.of("facts.reading"), (double) done / prose.size());
            }
            readingOf(prose.get(done));
        }
        People people = peopleOf(prose);
        Rarity rarity = new Rarity(
                prose.stream().map(memory -> readingOf(memory).terms()).toList());
        Inference profiles = Profiles.infer(said(prose, people, Reading::facts), prose, people);
        List<Link> links = new ArrayList<>(profiles.links());
        addNew(Tastes.link(said(prose, people, Reading::tastes), rarity), links);
        addNew(Tasks.link(said(prose, people, Reading::tasks), rarity), links);
        addNew(Figures.link(said(prose, people, Reading::figures), rarity), links);
        addNew(Habits.link(said(prose, people, Reading::habits), rarity), links);
        return new Inference(profiles.claims(), links, List.of(), List.of());
    }

    /** Adds the links whose older clause no earlier reader has accounted for. */
    private static void addNew(List<Link> found, List<Link> links) {
        Set<List<Object>> linked = new HashSet<>();
        links.forEach(link -> linked.add(clauseOf(link)));
        found.stream().filter(link -> !linked.contains(clauseOf(link))).forEach(links::add);
    }

    private static List<Object> clauseOf(Link link) {
        return List.of(link.older().memoryId(), link.older().span());
    }

    private static boolean isProse(Memory memory) {
        return memory.form() != Form.CODE && memory.standing() != Standing.ARCHIVE;
    }

    private Reading readingOf(Memory memory) {
        return readings.computeIfAbsent(memory.text(), Reading::of);
    }

    private People peopleOf(List<Memory> memories) {
        String scope =
                memories.isEmpty() ? Memory.DEFAULT_SCOPE : memories.get(0).scope();
        People unnamed = new People(scope, List.of());
        List<String> userNames = new ArrayList<>();
        for (Memory memory : memories) {
            for (Fact fact : readingOf(memory).facts()) {
                fact.givenName()
                        .filter(name -> fact.subject().kind() != Subject.Kind.NAMED && unnamed.describesUser(memory))
                        .ifPresent(userNames::add);
            }
        }
        return new People(scope, userNames);
    }

    private <T extends Remark> List<Said<T>> said(
            List<Memory> memories, People people, Function<Reading, List<T>> statements) {
        List<Said<T>> said = new ArrayList<>();
        for (Memory memory : memories) {
            for (T statement : statements.apply(readingOf(memory))) {
                people.resolve(statement.subject(), memory)
                        .ifPresent(person -> said.add(new Said<>(memory, person, statement)));
            }
        }
        return said;
    }
}
