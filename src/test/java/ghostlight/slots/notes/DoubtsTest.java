package ghostlight.slots.notes;

import static ghostlight.testing.TestMemories.note;
import static ghostlight.testing.TestMemories.standing;
import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Doubt;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.store.Stores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoubtsTest {
    private static List<Doubt> ranked(Memory... memories) {
        return new NotesEngine()
                .infer(List.of(memories), MarkedStore.NOW, Progress.NONE).doubts().stream()
                        .sorted(Comparator.comparingDouble(Doubt::chance).reversed())
                        .toList();
    }

    @Test
    void openItemsAndCurrentValuesRankAboveRulesAndNames() {
        List<Doubt> doubts = ranked(
                standing("name", "Name: Imke"),
                standing("rule", "Never leave a valve blocked"),
                standing("open", "Glass ordered, awaiting delivery"),
                standing("chinese", "温室图纸：等待设计院回复"),
                standing("value", "Current firmware: v2.4.1"));
        assertThat(doubts.subList(0, 3))
                .extracting(Doubt::memoryId)
                .containsExactlyInAnyOrder("open", "chinese", "value");
    }

    @Test
    void anAbsenceRanksAboveTheSameWordsInAReport() {
        assertThat(ranked(
                        standing("told", "No spare valve in the shed", "Findings"),
                        standing("plain", "A spare valve is in the shed", "Findings"),
                        standing("absent", "No spare valve in the barn", "Irrigation"),
                        standing("chinese", "备用水泵：暂无", "灌溉")))
                .extracting(Doubt::memoryId)
                .endsWith("told", "plain");
    }

    @Test
    void aBareHeadingIsNotShownAsARelatedLine(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("MEMORY.md"), """
        ## Orders
        - Greenhouse glass ordered, awaiting delivery
        ## Greenhouse glass
        - Measure twice
        ## Suppliers
        - Chased the greenhouse glass once more
        """);
        List<Memory> memories = Stores.open(folder).read(Progress.NONE).memories();
        List<String> related = ranked(memories.toArray(Memory[]::new)).get(0).related();
        assertThat(memories)
                .filteredOn(memory -> related.contains(memory.id()))
                .extracting(Memory::text)
                .contains("Chased the greenhouse glass once more")
                .doesNotContain("Greenhouse glass");
    }

    @Test
    void anEmptyBoxIsDoubtedOnADatedChecklistAndNotOnATemplate(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("MEMORY.md"), """
        ## Checklist before a frost
        - [ ] Drain the hose
        ## Greenhouse checklist (2031-02-03)
        - [ ] Order the glass
        """);
        List<Memory> memories = Stores.open(folder).read(Progress.NONE).memories();
        List<String> open = ranked(memories.toArray(Memory[]::new)).stream()
                .filter(doubt -> doubt.cues().contains("open"))
                .map(Doubt::memoryId)
                .toList();
        assertThat(memories)
                .filteredOn(memory -> open.contains(memory.id()))
                .extracting(Memory::text)
                .containsExactly("[ ] Order the glass");
    }

    @Test
    void aDoubtShowsItsSignsAndTheLaterLinesOnItsSubjectOldestFirst() {
        List<Doubt> doubts = ranked(
                standing("open", "Greenhouse glass ordered, awaiting delivery"),
                note("second", "Chased the greenhouse glass once more", "2031-03-09"),
                note("first", "Asked about the greenhouse glass", "2031-03-01"),
                note("other", "Sowed the beans", "2031-03-05"));
        assertThat(doubts).singleElement().satisfies(doubt -> {
            assertThat(doubt.cues()).contains("open");
            assertThat(doubt.related()).containsExactly("first", "second");
            assertThat(doubt.reason().key()).isEqualTo("notes.doubt.open");
        });
    }
}
