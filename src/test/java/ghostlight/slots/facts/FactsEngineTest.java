package ghostlight.slots.facts;

import static ghostlight.testing.TestMemories.note;
import static ghostlight.testing.TestMemories.record;
import static ghostlight.testing.TestMemories.standing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Relation;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.slots.Inference;
import ghostlight.store.Stores;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FactsEngineTest {
    private final FactsEngine engine = new FactsEngine();

    @Test
    void rewordsAnOpenClawLineSoThatAllOfItIsTrue() {
        List<Link> links = infer(fixture("openclaw/workspace")).links();

        assertThat(links)
                .filteredOn(link -> link.older().slot().key().startsWith("mara/"))
                .extracting(
                        link -> link.older().slot().name(), link -> link.newer().value(), Link::rewording)
                .containsExactlyInAnyOrder(
                        tuple("Mara · home", "Berlin", null),
                        tuple(
                                "Mara · employer",
                                "Kestrel Robotics",
                                "Mara works at Kestrel Robotics as an ML engineer."),
                        tuple("Mara · job title", "ML engineer", "Mara works at Kestrel Robotics as an ML engineer."));
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "40, 0"})
    void aPastedConversationEndsNobodysHabit(int otherSentences, int links, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("MEMORY.md"), "I play squash on Mondays. (2031-01-05)\n");
        Files.writeString(
                Files.createDirectory(folder.resolve("memory")).resolve("2031-03-01.md"),
                "The hall was warm. ".repeat(otherSentences) + "I stopped playing squash.\n");

        assertThat(infer(Stores.open(folder).read(Progress.NONE).memories()).links())
                .hasSize(links);
    }

    @Test
    void supersedesEveryCopyInAClaudeCodeFolder() {
        List<Memory> memories = fixture("claude-code/memory");
        Map<String, Memory> byId = memories.stream().collect(Collectors.toMap(Memory::id, memory -> memory));

        assertThat(infer(memories).links())
                .allSatisfy(link -> assertThat(link.rewording()).isNull())
                .map(link -> {
                    Memory older = byId.get(link.older().memoryId());
                    return older.form() + " " + link.older().valueSpan().of(older.text());
                })
                .containsExactlyInAnyOrder(
                        "PARAGRAPH Lisbon",
                        "FIELD Lisbon",
                        "INDEX_LINE Lisbon",
                        "PARAGRAPH Brightwater Labs",
                        "FIELD Brightwater Labs",
                        "INDEX_LINE Brightwater Labs",
                        "PARAGRAPH data analyst",
                        "INDEX_LINE data analyst");
    }

    @Test
    void givesAnUnchangedFactASlotThatAQuestionCanFind() {
        Claim claim = infer(List.of(standing("a", "Lives in **Denver**.", "People", "Ana")))
                .claims()
                .get(0);

        assertThat(claim.slot().name()).isEqualTo("Ana · home");
        assertThat(claim.slot().cues()).contains("live", "city", "住");
        assertThat(claim.valueSpan()).isEqualTo(new Span(11, 17));
    }

    @Test
    void aHeadingKeepsTwoPeopleApart() {
        assertThat(links(
                        standing("a", "Lives in Denver", "Ana"),
                        standing("b", "Lives in Leeds", "Ben (brother)", "Contact"),
                        note("c", "Ben moved to York.", "2026-03-01")))
                .containsExactly("c SUPERSEDES b");
    }

    @Test
    void aLabelAboutTheUserIsReplacedByANoteInProse() {
        assertThat(links(
                        standing("name", "**Name:** Greta Holm", "About the user"),
                        standing("a", "**City:** Oslo", "About the user"),
                        standing("server", "Location: Frankfurt", "Backup server"),
                        note("b", "Greta moved to Bergen.", "2026-03-01")))
                .containsExactly("b SUPERSEDES a");
    }

    @Test
    void withoutEvidenceOfOrderTwoValuesConflict() {
        assertThat(links(standing("a", "Ana lives in Denver."), standing("b", "Ana lives in Austin.")))
                .containsExactly("b CONFLICTS a");
        assertThat(links(standing("a", "Ana lives in Denver."), note("b", "Ana lives in Austin.", "2026-03-01")))
                .containsExactly("b CONFLICTS a");
    }

    @Test
    void wordsOfChangeOrderUndatedLinesWhereverTheyStand() {
        assertThat(links(standing("b", "Ana moved to Austin."), standing("a", "Ana lives in Denver.")))
                .containsExactly("b SUPERSEDES a");
    }

    @Test
    void aRetiredMemoryStaysInTheChainAndReplacesNothingLive() {
        Memory retired = record("old", "Ana moved to Austin.", "2026-05-01").withStanding(Standing.RETIRED);

        assertThat(links(record("live", "Ana lives in Denver.", "2026-01-01"), retired))
                .containsExactly("live SUPERSEDES old");
    }

    @Test
    void aRewrittenLineIsNotStaleAgain() {
        assertThat(links(
                        standing("new", "Ana lives in Austin."),
                        note("note", "Ana moved to Austin.", "2026-03-01"),
                        standing("old", "Ana lives in Denver.").withStanding(Standing.RETIRED)))
                .singleElement()
                .asString()
                .endsWith("SUPERSEDES old");
    }

    @Test
    void anExceptionCoexistsWithItsDefault() {
        Inference inference = infer(List.of(
                record("a", "Prefers short answers", "2026-01-01"),
                record("b", "Prefers detailed answers when debugging", "2026-02-01")));

        assertThat(inference.links())
                .extracting(Link::relation, link -> link.reason().arguments())
                .containsExactly(tuple(Relation.COEXISTS, List.of("when debugging")));
    }

    @Test
    void aFigureOfAThingIsNamedAfterTheThing() {
        assertThat(infer(List.of(
                                record("a", "The backup job runs 3 times a day.", "2026-01-01"),
                                record("b", "The backup job now runs 5 times a day.", "2026-02-01")))
                        .links())
                .extracting(link -> link.older().slot().name())
                .containsExactly("backup job · runs");
    }

    @Test
    void theSameSentenceWithAnotherFigureReplacesItWhereEveryWordIsCommon() {
        List<Memory> memories = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            memories.add(record("m" + i, "Orrin asked which port the relay listens on.", "2026-01-01"));
        }
        memories.add(record("a", "The Orrin relay listens on port 6215.", "2026-01-02"));
        memories.add(record("b", "The Orrin relay listens on port 877.", "2026-02-01"));

        assertThat(links(memories.toArray(Memory[]::new))).containsExactly("b SUPERSEDES a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        I walk the dog twice a day.        | I now walk the dog three times a day. | User · walk the dog (how often)
        Miso weighs 6.8 kg.                | Miso now weighs 5.9 kg.               | Miso · weight
        My long run is 12 km.              | My long run is now 19 km.             | User · long run (distance)
            I keep my passport in the desk.    | I keep my passport in the safe now.   | User · passport (place)
            I have $900 in my emergency fund.  | My emergency fund is now $1,400.      | User · emergency fund (amount)
            I can do 12 push-ups in a row.     | I can do 25 push-ups now.             | User · push-ups
            My phone bill is £48 a month.      | My phone bill is now £29 a month.     | User · phone bill
            我每周去三次健身房。                  | 我现在每周去五次健身房。                  | 用户 · 健身房（次数）
            我每天早上7点起床。                   | 我现在每天早上6点起床。                   | 用户 · 起床（时间）
        我的房贷月供是6200元。                | 我的房贷月供现在是5400元。               | 用户 · 房贷月供
        我喜欢 Python。                     | 我不再喜欢 Python 了。                  | 用户 · Python
        Olives are just wonderful.         | I used to like olives.                | User · olives
        """)
    void aSlotIsNamedAfterWhatItHoldsInTheLanguageOfItsMemory(String older, String newer, String name) {
        assertThat(infer(List.of(record("a", older, "2026-01-01"), record("b", newer, "2026-02-01")))
                        .links())
                .extracting(link -> link.older().slot().name())
                .containsExactly(name);
    }

    @Test
    void aValueInAnotherLanguageIsNotSwappedIntoALine() {
        assertThat(valueSpanOf("I live in Berlin.", "我搬到上海了。")).isNull();
        assertThat(valueSpanOf("我的职业是护士。", "I now work as a teacher.")).isNull();
        assertThat(valueSpanOf("I go to the gym twice a week.", "我现在每周去三次健身房。")).isNull();
        assertThat(valueSpanOf("我开 Honda Civic。", "I now drive a Tesla.")).isEqualTo(new Span(3, 14));
    }

    private Span valueSpanOf(String older, String newer) {
        List<Link> links = infer(List.of(record("a", older, "2026-01-01"), record("b", newer, "2026-02-01")))
                .links();
        assertThat(links).hasSize(1);
        return links.get(0).older().valueSpan();
    }

    private List<String> links(Memory... memories) {
        return infer(List.of(memories)).links().stream()
                .map(link -> link.newer().memoryId() + " " + link.relation() + " "
                        + link.older().memoryId())
                .toList();
    }

    private Inference infer(List<Memory> memories) {
        return engine.infer(memories, Instant.EPOCH, Progress.NONE);
    }

    private static List<Memory> fixture(String name) {
        return Stores.open(Fixtures.path(name)).read(Progress.NONE).memories();
    }
}
