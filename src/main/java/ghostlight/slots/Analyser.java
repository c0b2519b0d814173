package ghostlight.slots;

import ghostlight.model.Analysis;
import ghostlight.model.Correction;
import ghostlight.model.Doubt;
import ghostlight.model.Lapse;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Slot;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Analyses a store scope by scope. The engine sees a scope again only when its memories or the day have changed. */
public final class Analyser {
    private record Inferred(List<Memory> memories, LocalDate day, Inference inference) {}

    private final Engine engine;
    private final Map<String, Inferred> inferredByScope = new HashMap<>();

    public Analyser(Engine engine) {
        this.engine = engine;
    }

    /**
     * Works out the slots of every scope.
     *
     * @param kept gives what was read earlier and kept, such as a reader's answers; it is asked every time
     */
    public synchronized Analysis analyse(
            List<Memory> memories, Instant now, Engine kept, List<Correction> corrections, Progress progress) {
        Map<String, List<Memory>> scopes = memories.stream()
                .collect(Collectors.groupingBy(Memory::scope, LinkedHashMap::new, Collectors.toList()));
        inferredByScope.keySet().retainAll(scopes.keySet());
        List<Slot> slots = new ArrayList<>();
        List<Lapse> lapses = new ArrayList<>();
        List<Doubt> doubts = new ArrayList<>();
        int done = 0;
        for (Map.Entry<String, List<Memory>> scope : scopes.entrySet()) {
            List<Memory> members = scope.getValue();
            Progress share = share(progress, done, members.size(), memories.size());
            share.report(Message.of("slots.analysing"), 0);
            Inference inference = kept.over(infer(scope.getKey(), members, now, share), members, now, share);
            slots.addAll(Chains.slotsOf(members, inference, corrections));
            lapses.addAll(inference.lapses());
            doubts.addAll(inference.doubts());
            done += members.size();
        }
        return new Analysis(memories, slots, lapses, doubts);
    }

    private Inference infer(String scope, List<Memory> memories, Instant now, Progress progress) {
        LocalDate day = LocalDate.ofInstant(now, ZoneOffset.UTC);
        Inferred known = inferredByScope.get(scope);
        if (known == null || !known.day().equals(day) || !known.memories().equals(memories)) {
            known = new Inferred(memories, day, engine.infer(memories, now, progress));
            inferredByScope.put(scope, known);
        }
        return known.inference();
    }

    private static Progress share(Progress whole, int before, int size, int total) {
        return (stage, fraction) -> whole.report(stage, (before + Math.max(fraction, 0) * size) / total);
    }
}
