package ghostlight.slots.notes;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.slots.Inference;
import ghostlight.store.Stores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** In a long store shared words prove little, and only lines that more ties together are asserted. */
class LongStoresTest {
    @TempDir
    Path folder;

    static List<MarkedStore> stores() throws IOException {
        return MarkedStore.allIn("crowded.txt");
    }

    @ParameterizedTest
    @CsvSource({"0, ' <<< superseded 54%'", "30, ''"})
    void aNumberAndOneWordTieTwoLinesOnlyIfTheWordIsRare(int otherUses, String mark) throws IOException {
        List<String> lines = new ArrayList<>(List.of(
                "=== greenhouse",
                "--- MEMORY.md",
                "- Greenhouse: 100%" + mark,
                "--- memory/2031-03-01.md",
                "- A paper says that yields in a greenhouse dropped from 100% to 54%"));
        IntStream.range(0, otherUses).forEach(i -> lines.add("- Swept greenhouse bay b" + i));
        MarkedStore store = MarkedStore.parse(lines).get(0);

        assertFlags(store, withFiller(store, "memory/2031-01-05.md", 500));
    }

    @ParameterizedTest
    @MethodSource("stores")
    void flagsTheMarkedLinesAndNoOthers(MarkedStore store) throws IOException {
        assertFlags(store, withFiller(store, "memory/2031-01-05.md", 500));
    }

    @Test
    void findsTheSameAmongThousandsOfStandingLines() throws IOException {
        for (MarkedStore store : stores().subList(0, 2)) {
            assertFlags(store, withFiller(store, "USER.md", 4_100));
        }
    }

    @Test
    void anEngineThatRemembersItsReadingFindsWhatAFreshOneFinds() throws IOException {
        NotesEngine used = new NotesEngine();
        for (MarkedStore store : stores()) {
            List<Memory> memories = withFiller(store, "memory/2031-01-05.md", 500);
            assertThat(infer(used, memories)).isEqualTo(infer(new NotesEngine(), memories));
        }
    }

    private static void assertFlags(MarkedStore store, List<Memory> memories) {
        assertThat(MarkedStore.verdicts(memories, infer(new NotesEngine(), memories)))
                .isEqualTo(store.expected());
    }

    private static Inference infer(NotesEngine engine, List<Memory> memories) {
        return engine.infer(memories, MarkedStore.NOW, Progress.NONE);
    }

    private List<Memory> withFiller(MarkedStore store, String file, int lines) throws IOException {
        Path root = store.writeTo(Files.createTempDirectory(folder, "store"));
        Files.createDirectories(root.resolve("memory"));
        Files.write(root.resolve(file), MarkedStore.filler(lines));
        return Stores.open(root).read(Progress.NONE).memories();
    }
}
