package ghostlight.slots.facts.profile;

import ghostlight.language.Occurrences;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.slots.facts.people.Said;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds a fact's other copies within its topic, such as an index line that gives only "nurse at St Anne". */
final class Copies {
    private static final Set<Form> SUMMARIES = Set.of(Form.INDEX_LINE, Form.FIELD);

    private Copies() {}

    /** The facts, in which a summary's own reading gives way to that of the body it summarises. */
    static List<Said<Fact>> add(List<Said<Fact>> facts, List<Memory> memories) {
        Map<String, List<Memory>> summaries = new HashMap<>();
        for (Memory memory : memories) {
            if (isSummary(memory)) {
                summaries
                        .computeIfAbsent(topicOf(memory), topic -> new ArrayList<>())
                        .add(memory);
            }
        }
        Map<String, List<Said<Fact>>> copies = new LinkedHashMap<>();
        for (Said<Fact> fact : facts) {
            if (!isSummary(fact.memory())) {
                for (Memory summary : summaries.getOrDefault(topicOf(fact.memory()), List.of())) {
                    addCopy(fact, summary, copies.computeIfAbsent(summary.id(), id -> new ArrayList<>()));
                }
            }
        }
        List<Said<Fact>> all = new ArrayList<>(facts);
        all.removeIf(fact -> isTaken(
                fact.what().value().span(), copies.getOrDefault(fact.memory().id(), List.of())));
        copies.values().forEach(all::addAll);
        return all;
    }

    private static void addCopy(Said<Fact> fact, Memory summary, List<Said<Fact>> known) {
        Value value = fact.what().value();
        String text = summary.text();
        int linkStart = text.indexOf("](");
        Span target =
                linkStart < 0 ? new Span(0, 0) : new Span(linkStart, Math.max(linkStart, text.indexOf(')', linkStart)));
        Occurrences.find(text, value.text()).stream()
                .filter(span -> !span.overlaps(target) && !isTaken(span, known))
                .reduce((first, second) -> second)
                .ifPresent(span -> {
                    Value copy = new Value(span.of(text), span, value.range(), value.identity());
                    Memory dated = summary.time() == null
                            ? summary.withTime(fact.memory().time())
                            : summary;
                    known.add(new Said<>(dated, fact.person(), fact.what().copiedTo(copy, Span.whole(text))));
                });
    }

    private static boolean isTaken(Span span, List<Said<Fact>> copies) {
        return copies.stream().anyMatch(copy -> copy.what().value().span().overlaps(span));
    }

    private static boolean isSummary(Memory memory) {
        List<String> trail = memory.context().trail();
        boolean identifier = memory.form() == Form.FIELD
                && !trail.isEmpty()
                && trail.get(trail.size() - 1).equals("name");
        return memory.context().topic() != null && SUMMARIES.contains(memory.form()) && !identifier;
    }

    /** The history's copies of a topic are kept apart from the live ones. */
    private static String topicOf(Memory memory) {
        return (memory.standing() == Standing.RETIRED) + "/" + memory.context().topic();
    }
}
