package ghostlight.store;

import ghostlight.model.Memory;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells a target from other lines with the same words. */
public final class Twins implements Targets.Chooser {
    private final Set<List<String>> trails;

    public Twins(List<Memory> present) {
        this.trails = present.stream().map(memory -> memory.context().trail()).collect(Collectors.toSet());
    }

    @Override
    public Optional<Memory> choose(Memory target, List<Memory> sameText) {
        List<Memory> underTrail = sameText.stream()
                .filter(memory ->
                        memory.context().trail().equals(target.context().trail()))
                .toList();
        if (!MemoryIds.wasAloneUnderTrail(target)) {
            return underTrail.stream()
                    .filter(memory -> memory.id().equals(target.id()))
                    .findFirst()
                    .filter(memory -> isSameEntry(memory, target));
        }
        if (underTrail.size() > 1) {
            List<Memory> alike = underTrail.stream()
                    .filter(memory -> isSameEntry(memory, target))
                    .toList();
            return alike.stream()
                    .filter(memory -> alike.size() == 1 || memory.place().equals(target.place()))
                    .findFirst();
        }
        if (underTrail.isEmpty() && sameText.size() == 1 && MemoryIds.wasAloneInFile(target)) {
            return Optional.of(sameText.get(0)).filter(memory -> onlyHeadingsChanged(memory, target));
        }
        return underTrail.stream().findFirst().filter(memory -> isSameEntry(memory, target));
    }

    /** The same words with another source or status are another entry: the agent has observed them anew. */
    private static boolean isSameEntry(Memory memory, Memory target) {
        return memory.form() == target.form()
                && memory.declared().superseded() == target.declared().superseded()
                && Objects.equals(memory.declared().source(), target.declared().source());
    }

    /** Under a heading that still stands, a missing line is gone, and the same words elsewhere have another subject. */
    private boolean onlyHeadingsChanged(Memory memory, Memory target) {
        boolean sameSpot =
                memory.place().equals(target.place()) || innermost(memory).equals(innermost(target));
        return sameSpot
                && isSameEntry(memory, target)
                && !trails.contains(target.context().trail());
    }

    private static String innermost(Memory memory) {
        List<String> trail = memory.context().trail();
        return trail.isEmpty() ? "" : trail.get(trail.size() - 1);
    }
}
