package ghostlight.slots.facts;

import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Relation;
import ghostlight.slots.Inference;
import ghostlight.testing.Fixtures;
import ghostlight.testing.TestMemories;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Reads cases from a resource. A case is a {@code # title} and its memories, a day apart. A memory that starts with
 * {@code - } is to be superseded, and every other is to be left alone.
 */
public final class Cases {
    private static final String STALE = "- ";
    private static final LocalDate FIRST_DAY = LocalDate.parse("2026-01-01");

    /** One small store, and the texts in it that are stale. */
    public record Case(String title, List<Memory> memories, List<String> stale) {
        public List<String> supersededIn(Inference inference) {
            Set<String> ids = inference.links().stream()
                    .filter(link -> link.relation() == Relation.SUPERSEDES)
                    .map(link -> link.older().memoryId())
                    .collect(Collectors.toSet());
            return memories.stream()
                    .filter(memory -> ids.contains(memory.id()))
                    .map(Memory::text)
                    .toList();
        }

        @Override
        public String toString() {
            return title;
        }
    }

    /** A file's cases as one store. A memory's id is its case's number, a dot and its own id. */
    public record Pool(List<Memory> memories, Set<String> stale) {
        /** The stale memories that some links supersede by a memory of their own case. */
        public long foundBy(List<Link> links) {
            return superseded(links, true);
        }

        /** The memories that some links supersede wrongly. */
        public long wrongedBy(List<Link> links) {
            return superseded(links, false);
        }

        private long superseded(List<Link> links, boolean rightly) {
            return links.stream()
                    .filter(link -> link.relation() == Relation.SUPERSEDES
                            && replaces(link.newer().memoryId(), link.older().memoryId()) == rightly)
                    .map(link -> link.older().memoryId())
                    .distinct()
                    .count();
        }

        public boolean replaces(String newer, String older) {
            return stale.contains(older) && inOneCase(newer, older);
        }

        public static boolean inOneCase(String one, String other) {
            return one.startsWith(other.substring(0, other.indexOf('.') + 1));
        }
    }

    private Cases() {}

    public static Pool pooled(String name) throws IOException {
        Pool pool = new Pool(new ArrayList<>(), new HashSet<>());
        List<Case> cases = in(name);
        for (int number = 0; number < cases.size(); number++) {
            for (Memory memory : cases.get(number).memories()) {
                String id = number + "." + memory.id();
                pool.memories().add(memory.withId(id));
                if (cases.get(number).stale().contains(memory.text())) {
                    pool.stale().add(id);
                }
            }
        }
        return pool;
    }

    public static List<Case> in(String name) throws IOException {
        List<Case> cases = new ArrayList<>();
        for (String line : Files.readAllLines(Fixtures.path("statements/" + name))) {
            if (line.startsWith("# ")) {
                cases.add(new Case(line.substring(2), new ArrayList<>(), new ArrayList<>()));
            } else if (!line.isBlank()) {
                add(line, cases.get(cases.size() - 1));
            }
        }
        return cases;
    }

    private static void add(String line, Case to) {
        String text = line.startsWith(STALE) ? line.substring(STALE.length()) : line;
        int position = to.memories().size();
        to.memories()
                .add(TestMemories.record(
                        "m" + position, text, FIRST_DAY.plusDays(position).toString()));
        if (line.startsWith(STALE)) {
            to.stale().add(text);
        }
    }
}
