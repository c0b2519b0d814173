package ghostlight.slots.notes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.slots.Inference;
import ghostlight.store.Stores;
import ghostlight.testing.CommandLine;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole workspaces in the loose style that agents write, where some misses are expected and false alarms are not. */
class LooseNotesTest {
    private static final double LEAST_RECALL = 0.7;

    @TempDir
    Path folder;

    static List<MarkedStore> workspaces() throws IOException {
        return MarkedStore.allIn("workspaces.txt");
    }

    static List<MarkedStore> allStores() throws IOException {
        return Stream.of(workspaces(), NotesEngineTest.stores())
                .flatMap(List::stream)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("workspaces")
    void findsMostStaleLinesAndNothingElse(MarkedStore store) throws IOException {
        List<Memory> memories =
                Stores.open(store.writeTo(folder)).read(Progress.NONE).memories();
        Set<String> flagged = MarkedStore.verdicts(
                        memories, new NotesEngine().infer(memories, MarkedStore.NOW, Progress.NONE))
                .keySet();
        assertThat(flagged).isSubsetOf(store.expected().keySet()).hasSizeGreaterThan((int)
                (LEAST_RECALL * store.expected().size()));
    }

    @Test
    void aTendedStoreGetsNoFinding() {
        List<Memory> memories = Stores.open(Fixtures.path("cases/6-openclaw-tended/store"))
                .read(Progress.NONE)
                .memories();
        Inference inference = new NotesEngine().infer(memories, Instant.parse("2026-12-01T00:00:00Z"), Progress.NONE);
        assertThat(MarkedStore.verdicts(memories, inference)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("allStores")
    void afterEveryFixIsAppliedNothingIsLeftToFix(MarkedStore marked) throws IOException {
        Path store = marked.writeTo(folder.resolve("store"));
        CommandLine cli = new CommandLine(folder.resolve("home"));
        String fixes = fixesIn(cli.audit(store, "--now", MarkedStore.NOW));
        assertThat(fixes.isEmpty())
                .as(marked.name())
                .isEqualTo(marked.expected().values().stream().allMatch("conflict"::equals));
        if (!fixes.isEmpty()) {
            CommandLine.Result applied = cli.run("apply", store, "--approve", fixes, "--now", MarkedStore.NOW);
            assertThat(applied.status()).as(applied.err()).isZero();
            assertThat(fixesIn(cli.audit(store, "--now", MarkedStore.NOW)))
                    .as(marked.name())
                    .isEmpty();
        }
    }

    private static String fixesIn(JsonNode audit) {
        return Stream.of("ghost-memory", "expired")
                .map(rule -> CommandLine.suggestions(audit, rule))
                .filter(ids -> !ids.isEmpty())
                .collect(Collectors.joining(","));
    }
}
