package ghostlight.slots.semantic;

import static ghostlight.testing.TestMemories.record;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.onnx.LocalModels;
import ghostlight.onnx.RealModels;
import ghostlight.slots.facts.Cases;
import ghostlight.slots.facts.FactsEngine;
import ghostlight.slots.facts.FitFacts;
import ghostlight.slots.facts.LabelledScope;
import ghostlight.slots.facts.Reliability;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("host")
class SemanticEngineHostTest {
    private static final FactsEngine FACTS = new FactsEngine();
    private static LocalModels models;

    @BeforeAll
    static void openModels() {
        models = new LocalModels(RealModels.folder());
    }

    @AfterAll
    static void closeModels() {
        models.close();
    }

    @Test
    void addsLinksThatAreRightAboutAsOftenAsTheySay() throws IOException {
        Reliability reliability = new Reliability();
        for (String file : FitFacts.CHATS) {
            LabelledScope chats = LabelledScope.pooled(file);
            reliability.add(chats, addedTo(chats.memories()));
        }

        Reliability.Band all = reliability.all();
        assertThat(all.links()).isGreaterThanOrEqualTo(15);
        assertThat(all.right()).isCloseTo(all.confidence(), within(all.margin()));
    }

    @Test
    void findsMoreThanTheWordRulesInChatsThatItWasNotFittedOn() throws IOException {
        long found = 0;
        long wronged = 0;
        for (String file : FitFacts.UNREAD) {
            Cases.Pool chats = Cases.pooled(file);
            List<Link> added = addedTo(chats.memories());
            found += chats.foundBy(added);
            wronged += chats.wrongedBy(added);
        }

        assertThat(found).isGreaterThan(wronged);
    }

    @Test
    void findsFewFalseUpdatesInLogsWhereEveryEntryIsOnOneTopic() throws IOException {
        Cases.Pool logs = Cases.pooled("one-topic.txt");

        assertThat(logs.wrongedBy(addedTo(logs.memories()))).isLessThanOrEqualTo(2);
    }

    @Test
    void linksAValueThatIsToldAgainInOtherWords() {
        assertThat(linksIn(List.of(
                        record("old", "Emergency fund balance is $3,200.", "2026-01-01"),
                        record("other", "The bike repair came to $85.", "2026-01-15"),
                        record("new", "My emergency savings have reached $4,100.", "2026-02-01"))))
                .extracting(link -> link.older().value() + " to " + link.newer().value())
                .containsExactly("$3,200 to $4,100");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The billing API listens on port 8080.   | The search API now listens on port 8090.
            **Alder importer timeout:** 700 ms      | **Birch importer timeout:** 800 ms
            **Alder importer timeout:** 700 ms      | **Alder scheduler timeout:** 800 ms
            Disk free on Alder: 510 GB              | Disk free on Birch: 600 GB
            Alder 的导出任务端口是 6878。             | Alder 的备份脚本端口改为 6475。
            今天过了一遍网关，发现 85 条记录重复。      | 今天过了一遍报表，发现 86 条记录重复。
            Ana works at Birch Labs.                | Ana moved to Leeds this month.
            """)
    void keepsThingsApartThatAreDescribedAlike(String older, String newer) {
        assertThat(linksIn(List.of(record("a", older, "2026-01-01"), record("b", newer, "2026-02-01"))))
                .isEmpty();
    }

    private static List<Link> addedTo(List<Memory> memories) {
        List<Link> byWords = FACTS.infer(memories, Instant.EPOCH, Progress.NONE).links();
        List<Link> all = linksIn(memories);
        assertThat(all).containsAll(byWords);
        return all.stream().filter(link -> !byWords.contains(link)).toList();
    }

    private static List<Link> linksIn(List<Memory> memories) {
        return new SemanticEngine(FACTS, FACTS, Scorers.in(models))
                .infer(memories, Instant.EPOCH, Progress.NONE)
                .links();
    }
}
