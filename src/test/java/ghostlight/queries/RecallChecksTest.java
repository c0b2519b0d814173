package ghostlight.queries;

import static ghostlight.queries.Talks.ASKED;
import static ghostlight.queries.Talks.talk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Analysis;
import ghostlight.model.Check;
import ghostlight.model.Conversation;
import ghostlight.model.Recall;
import ghostlight.model.Suggestion.Verdict;
import ghostlight.model.Turn;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecallChecksTest {
    private static final Analysis ANALYSIS = Talks.analysis(Talks.ledger("""
            m1 | 2026-01-05 | home city | York | Lives in York
            e1 | 2026-01-05 | editor | Vim | Uses Vim
            e2 | 2026-02-05 | editor | Zed | Uses Zed
            """));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            [m1] Where do I live?/York./Yes, that's right.     | m1 | STILL_VALID  |
            [m1] I still live in York./OK.                     | m1 | STILL_VALID  |
            [m1] Where do I live?/York./No, I moved to Derby.  | m1 | NEEDS_UPDATE | Lives in Derby
            [m1] Where do I live?/York./That's wrong.          | m1 | OUTDATED     |
            [m1] 我住在哪里？/York。/不对。                    | m1 | OUTDATED     |
            [e1,e2] Which editor do I use?/Zed.                | e1 | OUTDATED     |
            """)
    void aRecallIsCheckedAgainstItsMoment(String turns, String id, Verdict verdict, String newText) {
        assertThat(Talks.examination(ANALYSIS, List.of(talk(ASKED, turns.split("/", -1))))
                        .recalls()
                        .checks())
                .extracting(Check::memoryId, Check::verdict, Check::newText, Check::source)
                .containsExactly(tuple(id, verdict, newText, Check.Source.RECALL));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[m1] Where do I live?/York.",
                "[m1] Where do I live?/York./Thanks.",
                "[m1] What is 2 + 2?/4./That's right.",
                "[m1] Where do I live?/York./No problem."
            })
    void silenceConfirmsNothingButTheRecallCounts(String turns) {
        RecallChecks recalls = Talks.examination(ANALYSIS, List.of(talk(ASKED, turns.split("/", -1))))
                .recalls();

        assertThat(recalls.checks()).isEmpty();
        assertThat(recalls.counts()).isEqualTo(Map.of("m1", 1));
    }

    @Test
    void whatIsConfirmedInThreeConversationsHasBecomeAPrinciple() {
        List<Conversation> conversations = IntStream.range(0, 3)
                .mapToObj(i -> new Conversation(
                        "c" + i,
                        null,
                        "",
                        talk(ASKED.plusSeconds(i), "[m1] Where do I live?", "York.", "Correct.")
                                .turns()))
                .toList();

        assertThat(Talks.examination(ANALYSIS, conversations).recalls().checks())
                .extracting(Check::verdict)
                .containsExactly(Verdict.STILL_VALID, Verdict.STILL_VALID, Verdict.GENERALIZED);
    }

    @Test
    void aRecalledFileCountsForTheMemoriesThatItHeld() {
        Recall file = new Recall(null, "/home/ana/memories.jsonl", "Lives in York\nUses Emacs", false);
        Conversation conversation = new Conversation(
                "c", null, "", List.of(new Turn(1, Turn.Speaker.USER, "Hello", ASKED, List.of(file, file), false)));

        assertThat(Talks.examination(ANALYSIS, List.of(conversation)).recalls().counts())
                .isEqualTo(Map.of("m1", 1));
    }
}
