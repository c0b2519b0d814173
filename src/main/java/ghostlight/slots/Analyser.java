package ghostlight.slots;

import ghostlight.model.Analysis;
import ghostlight.model.Correction;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Analyses a store scope by scope. The engine sees a scope again only when its memories or the day have changed. */
public final class Analyser {
    /** A smaller scope is linked whole in a moment. */
    private static final int LARGE = 5_000;

    /**
     * What else a scope's slots depend on.
     *
     * @param kept gives what was read earlier and kept, such as a reader's answers; it is asked every time
     */
    public record Given(Instant now, Engine kept, List<Correction> corrections) {
        private LocalDate day() {
            return LocalDate.ofInstant(now, ZoneOffset.UTC);
        }
    }

    private record Known(List<Memory> memories, Given given, Study study, Inference inference, Linked linked) {}

    private final Engine engine;
    private final Map<String, Known> knownByScope = new HashMap<>();

    public Analyser(Engine engine) {
        this.engine = engine;
    }

    /** Works out the slots of every scope. */
    public synchronized Analysis analyse(List<Memory> memories, Given given, Progress progress) {
        Map<String, List<Memory>> scopes = scopesOf(memories);
        knownByScope.keySet().retainAll(scopes.keySet());
        List<Linked> linked = new ArrayList<>();
        int done = 0;
        for (List<Memory> scope : scopes.values()) {
            linked.add(link(scope, given, share(progress, done, scope.size(), memories.size())));
            done += scope.size();
        }
        return Linked.analysisOf(memories, linked);
    }

    /** A quick first answer where a large scope has changed a little since it was analysed; otherwise nothing. */
    public synchronized Optional<Analysis> preview(List<Memory> memories, Given given, Progress progress) {
        if (memories.size() < LARGE || knownByScope.isEmpty()) {
            return Optional.empty();
        }
        Map<String, List<Memory>> scopes = scopesOf(memories);
        Map<String, Linked> relinked = new HashMap<>();
        for (Map.Entry<String, List<Memory>> scope : scopes.entrySet()) {
            Known known = knownByScope.get(scope.getKey());
            if (scope.getValue().size() >= LARGE && (known == null || !known.memories.equals(scope.getValue()))) {
                Optional<Linked> patched =
                        Optional.ofNullable(known).flatMap(was -> relink(was, scope.getValue(), given));
                if (patched.isEmpty()) {
                    return Optional.empty();
                }
                relinked.put(scope.getKey(), patched.get());
            }
        }
        if (relinked.isEmpty()) {
            return Optional.empty();
        }
        List<Linked> linked = new ArrayList<>();
        scopes.forEach((name, scope) ->
                linked.add(Objects.requireNonNullElseGet(relinked.get(name), () -> link(scope, given, progress))));
        return Optional.of(Linked.analysisOf(memories, linked));
    }

    private static Optional<Linked> relink(Known known, List<Memory> memories, Given given) {
        return Relinking.after(new ScopeChange(known.memories, memories), known.study, known.linked, part -> {
            Inference found = known.study.infer(part, given.now);
            return Linked.of(part, given.kept.over(found, part, given.now, Progress.NONE), given.corrections);
        });
    }

    private Linked link(List<Memory> memories, Given given, Progress progress) {
        progress.report(Message.of("slots.analysing"), 0);
        String scope = memories.get(0).scope();
        Known known = knownByScope.get(scope);
        if (known != null && !(known.given.day().equals(given.day()) && known.memories.equals(memories))) {
            known = null;
        }
        Study study = known == null ? study(memories, given.now, progress) : known.study;
        Inference inference = given.kept.over(study.inference(), memories, given.now, progress);
        if (known == null || !known.inference.equals(inference) || !known.given.corrections.equals(given.corrections)) {
            known = new Known(memories, given, study, inference, Linked.of(memories, inference, given.corrections));
            knownByScope.put(scope, known);
        }
        return known.linked;
    }

    private Study study(List<Memory> memories, Instant now, Progress progress) {
        Study study = engine.study(memories, now, progress);
        return memories.size() >= LARGE ? study : new Study(study.inference(), List.of());
    }

    private static Map<String, List<Memory>> scopesOf(List<Memory> memories) {
        return memories.stream().collect(Collectors.groupingBy(Memory::scope, LinkedHashMap::new, Collectors.toList()));
    }

    private static Progress share(Progress whole, int before, int size, int total) {
        return (stage, fraction) -> whole.report(stage, (before + Math.max(fraction, 0) * size) / total);
    }
}
