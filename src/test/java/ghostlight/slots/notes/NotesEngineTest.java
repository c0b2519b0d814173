package ghostlight.slots.notes;

import static ghostlight.testing.TestMemories.note;
import static ghostlight.testing.TestMemories.record;
import static ghostlight.testing.TestMemories.standing;
import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Relation;
import ghostlight.model.Standing;
import ghostlight.slots.Inference;
import ghostlight.store.Stores;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NotesEngineTest {
    private static final NotesEngine ENGINE = new NotesEngine();

    private static Inference infer(Memory... memories) {
        return ENGINE.infer(List.of(memories), MarkedStore.NOW, Progress.NONE);
    }

    private static List<Link> supersessions(Memory... memories) {
        return infer(memories).links().stream()
                .filter(link -> link.relation() == Relation.SUPERSEDES)
                .toList();
    }

    static List<String> pairs() throws IOException {
        return MarkedStore.linesOf("pairs.txt");
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void aNewerStatementReplacesOnlyTheValueItIsAbout(String pair) {
        List<String> parts = Stream.of(pair.split("\\|", -1)).map(String::strip).toList();
        List<String> expected = parts.get(2).isEmpty() ? List.of() : List.of("old SUPERSEDES " + parts.get(2));
        for (Inference inference : List.of(
                infer(standing("old", parts.get(0)), note("new", parts.get(1), "2031-03-01")),
                infer(record("old", parts.get(0), "2031-01-01"), record("new", parts.get(1), "2031-03-01")))) {
            assertThat(inference.links())
                    .filteredOn(link -> link.relation() == Relation.SUPERSEDES || link.relation() == Relation.CONFLICTS)
                    .extracting(link -> link.older().memoryId() + " " + link.relation() + " "
                            + link.newer().value())
                    .as(pair)
                    .isEqualTo(expected);
        }
    }

    static List<MarkedStore> stores() throws IOException {
        return Stream.concat(MarkedStore.allIn("values.txt").stream(), MarkedStore.allIn("evidence.txt").stream())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("stores")
    void flagsTheMarkedLinesAndNoOthers(MarkedStore store, @TempDir Path folder) throws IOException {
        List<Memory> memories =
                Stores.open(store.writeTo(folder)).read(Progress.NONE).memories();
        Inference inference = ENGINE.infer(memories, MarkedStore.NOW, Progress.NONE);
        assertThat(MarkedStore.verdicts(memories, inference)).as(store.name()).isEqualTo(store.expected());
    }

    @Test
    void findsTheCityAndThePortInTheOpenClawFixture() {
        List<Memory> memories = Stores.open(Fixtures.path("openclaw/workspace"))
                .read(Progress.NONE)
                .memories();
        Inference inference = ENGINE.infer(memories, MarkedStore.NOW, Progress.NONE);
        assertThat(MarkedStore.verdicts(memories, inference))
                .containsExactly(
                        Map.entry("MEMORY.md:4", "superseded Berlin"), Map.entry("MEMORY.md:9", "superseded 9090"));
    }

    @Test
    void anUnchangedFactHasASlotThatAQuestionCanFind() {
        String text = "The **Reed** dev server listens on port `7000`.";
        assertThat(infer(standing("m", text, "Reed")).claims()).singleElement().satisfies(claim -> {
            assertThat(claim.valueSpan().of(text)).isEqualTo("7000");
            assertThat(claim.slot().name()).isEqualTo("Reed dev server port");
            assertThat(claim.slot().cues()).contains("port", "端口");
        });
    }

    @Test
    void aTimeStampDatesItsLineUnlessItLooksAhead() {
        assertThat(infer(standing("m", "Run: 2031-03-20 05:38:51. Port: 7000")).claims())
                .filteredOn(claim -> claim.value().equals("7000"))
                .singleElement()
                .satisfies(claim -> assertThat(claim.time().date()).isEqualTo("2031-03-20"));
        assertThat(infer(standing("m", "Next run: 2031-03-20 05:38:51. Port: 7000"))
                        .claims())
                .isNotEmpty()
                .allMatch(claim -> claim.time() == null);
    }

    @Test
    void aValueCanReturn() {
        assertThat(supersessions(
                        record("a", "Region: north", "2031-01-01"),
                        record("b", "Region changed from north to west", "2031-02-01"),
                        record("c", "Region: north", "2031-03-01")))
                .extracting(link -> link.newer().memoryId() + link.older().memoryId())
                .containsExactly("ba", "cb");
    }

    @Test
    void wordsOfChangeOutrankALaterDate() {
        assertThat(supersessions(
                        record("change", "Region changed from north to west", "2031-02-01"),
                        record("late", "Region: north", "2031-03-01")))
                .extracting(link -> link.older().memoryId())
                .containsExactly("late");
    }

    @Test
    void aRetiredMemoryNeverSupersedes() {
        Memory retired =
                record("retired", "Region changed to west", "2031-03-01").withStanding(Standing.RETIRED);
        assertThat(supersessions(record("live", "Region: north", "2031-01-01"), retired))
                .extracting(link -> link.older().memoryId())
                .containsExactly("retired");
    }

    @Test
    void lookAlikesAreExplained() {
        assertThat(infer(standing("a", "Port: 7000", "Staging"), standing("b", "Port: 8000", "Production"))
                        .links())
                .extracting(Link::relation)
                .containsExactly(Relation.COEXISTS);
        assertThat(infer(standing("a", "Timeout: 30 seconds"), standing("b", "The timeout is 30s"))
                        .links())
                .extracting(Link::relation)
                .containsExactly(Relation.DUPLICATES);
    }

    @Test
    void aSlotOfTenThousandValuesIsOneChain() {
        Memory[] memories = IntStream.range(0, 10_000)
                .mapToObj(i -> record(
                        "m" + i,
                        "Reed port: " + (10_000 + i),
                        LocalDate.of(2000, 1, 1).plusDays(i).toString()))
                .toArray(Memory[]::new);
        assertThat(infer(memories).links()).hasSize(9_999);
    }
}
