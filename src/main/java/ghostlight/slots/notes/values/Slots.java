package ghostlight.slots.notes.values;

import ghostlight.model.Groups;
import ghostlight.slots.notes.reading.Key;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gathers topics into slots. Each topic is compared with a few that share its rarest part or its former value. */
final class Slots {
    private static final int MOST_CANDIDATES = 40;

    /** Two topics that differ only in their circumstances. */
    record Alternatives(Topic one, Topic other) {}

    private final List<Topic> topics;
    private final Map<String, List<Topic>> byPart = new HashMap<>();
    private final Map<String, List<Topic>> byValue = new HashMap<>();
    private final Groups<String> groups = new Groups<>();
    private final List<Alternatives> alternatives = new ArrayList<>();

    Slots(List<Topic> topics, boolean crowded) {
        this.topics = topics;
        for (Topic topic : topics) {
            if (topic.stands() || topic.tellsOfChange()) {
                topic.context()
                        .forEach(part -> byPart.computeIfAbsent(part, unused -> new ArrayList<>())
                                .add(topic));
                topic.values()
                        .forEach(value -> byValue.computeIfAbsent(value, unused -> new ArrayList<>())
                                .add(topic));
            }
        }
        Map<Topic, Map<Fit, List<Topic>>> fits = new LinkedHashMap<>();
        topics.forEach(topic -> fits.put(topic, fitsOf(topic, crowded)));
        fits.forEach((topic, byFit) ->
                byFit.getOrDefault(Fit.CERTAIN, List.of()).forEach(other -> groups.join(topic.id(), other.id())));
        fits.forEach(this::joinTheOnlyFit);
    }

    private Map<Fit, List<Topic>> fitsOf(Topic topic, boolean crowded) {
        Map<Fit, List<Topic>> byFit = new EnumMap<>(Fit.class);
        for (Topic other : candidates(topic)) {
            Fit fit = Fit.of(topic, other, crowded);
            if (fit != Fit.NONE) {
                byFit.computeIfAbsent(fit, unused -> new ArrayList<>()).add(other);
            }
        }
        return byFit.isEmpty() ? Map.of() : byFit;
    }

    /** Each slot's topics, in the store's order. */
    Collection<List<Topic>> all() {
        return topics.stream()
                .collect(Collectors.groupingBy(
                        topic -> groups.rootOf(topic.id()), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    List<Alternatives> alternatives() {
        return alternatives;
    }

    private void joinTheOnlyFit(Topic topic, Map<Fit, List<Topic>> byFit) {
        List<Topic> otherConditions = byFit.getOrDefault(Fit.OTHER_CONDITION, List.of());
        if (!otherConditions.isEmpty() && topic.stands()) {
            alternatives.add(new Alternatives(topic, otherConditions.get(0)));
        }
        if (byFit.getOrDefault(Fit.CERTAIN, List.of()).stream().anyMatch(Topic::stands)) {
            return;
        }
        List<Topic> best = byFit.getOrDefault(Fit.NAMES_VALUE, byFit.getOrDefault(Fit.LIKELY, List.of())).stream()
                .filter(Topic::stands)
                .toList();
        long rivals = best.stream().map(this::identity).distinct().count();
        if (rivals == 1) {
            best.forEach(other -> groups.join(topic.id(), other.id()));
        }
    }

    /** The copies of a fact in one topic file are no rivals. */
    private String identity(Topic topic) {
        String file = topic.first().entry().memory().context().topic();
        return file == null ? groups.rootOf(topic.id()) : file + topic.values();
    }

    private Set<Topic> candidates(Topic topic) {
        Set<Topic> candidates = new LinkedHashSet<>();
        for (Key key : List.of(topic.key(), topic.subject())) {
            key.parts().stream()
                    .filter(part -> !Key.isCondition(part))
                    .map(part -> byPart.getOrDefault(part, List.of()))
                    .min(Comparator.comparingInt(List::size))
                    .ifPresent(sharing -> addFew(sharing, topic, candidates));
        }
        topic.formerValues().stream()
                .limit(MOST_CANDIDATES)
                .forEach(value -> addFew(byValue.getOrDefault(value, List.of()), topic, candidates));
        candidates.remove(topic);
        return candidates;
    }

    private static void addFew(List<Topic> others, Topic topic, Set<Topic> candidates) {
        for (int i = 0; i < Math.min(others.size(), MOST_CANDIDATES); i++) {
            if (topic.mayFit(others.get(i))) {
                candidates.add(others.get(i));
            }
        }
    }
}
