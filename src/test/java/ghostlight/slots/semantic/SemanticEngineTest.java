package ghostlight.slots.semantic;

import static ghostlight.testing.TestMemories.note;
import static ghostlight.testing.TestMemories.record;
import static ghostlight.testing.TestMemories.standing;
import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.onnx.Embedder;
import ghostlight.onnx.Entailment;
import ghostlight.slots.facts.FactsEngine;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the engine asks its models, and what it makes of their answers. {@link SemanticEngineHostTest} has the real ones. */
class SemanticEngineTest {
    private static final Entailment.Scores AGREES = new Entailment.Scores(0.98, 0.019, 0.001);
    private static final Entailment.Scores DISAGREES = new Entailment.Scores(0.001, 0.009, 0.99);
    private static final List<Memory> RETOLD = List.of(
            record("old", "Our guest list stands at 120 people.", "2026-01-01"),
            record("new", "We're expecting 95 guests.", "2026-02-01"));

    private final FactsEngine facts = new FactsEngine();
    private final List<String> embedded = new ArrayList<>();
    private final List<Entailment.Pair> asked = new ArrayList<>();

    private final Embedder allAlike = (texts, progress) -> {
        embedded.addAll(texts);
        return Collections.nCopies(texts.size(), new float[] {1, 0});
    };

    @Test
    void linksARetoldValueIfTheSentencesAgreeOnceItIsSwapped() {
        assertThat(byWords(RETOLD)).isEmpty();

        assertThat(linksIn(RETOLD, AGREES)).singleElement().satisfies(link -> {
            assertThat(link.older().memoryId()).isEqualTo("old");
            assertThat(link.confidence()).isBetween(0.5, 0.75);
        });
        assertThat(asked)
                .contains(new Entailment.Pair("We're expecting 95 guests.", "Our guest list stands at 95 people."));
    }

    @Test
    void doesNotIfTheyStillDisagree() {
        assertThat(linksIn(RETOLD, DISAGREES)).isEmpty();
    }

    @Test
    void leavesAloneWhatTheWordRulesHaveLinked() {
        List<Memory> memories = List.of(
                record("old", "My rent is $1,450.", "2026-01-01"),
                record("new", "My rent went up to $1,600.", "2026-02-01"));

        assertThat(linksIn(memories, DISAGREES)).isNotEmpty().isEqualTo(byWords(memories));
        assertThat(asked).isEmpty();
    }

    @Test
    void leavesChineseToTheWordRulesWithoutAModelForIt() {
        List<Memory> memories =
                List.of(record("old", "我的房租是3000元。", "2026-01-01"), record("new", "我的房租涨到了3500元。", "2026-02-01"));

        assertThat(linksIn(memories, DISAGREES)).isNotEmpty().isEqualTo(byWords(memories));
        assertThat(embedded).isEmpty();
    }

    @Test
    void spendsNoTimeOnWorkingNotes() {
        linksIn(
                List.of(standing("old", "Upload cap: 10 MB"), note("new", "Files may be 25 MB now", "2026-02-01")),
                AGREES);

        assertThat(embedded).isEmpty();
    }

    private List<Link> byWords(List<Memory> memories) {
        return facts.infer(memories, Instant.EPOCH, Progress.NONE).links();
    }

    private List<Link> linksIn(List<Memory> memories, Entailment.Scores answer) {
        Entailment entailment = (pairs, progress) -> {
            asked.addAll(pairs);
            return Collections.nCopies(pairs.size(), answer);
        };
        return new SemanticEngine(facts, facts, List.of(new Scorers(false, allAlike, entailment)))
                .infer(memories, Instant.EPOCH, Progress.NONE)
                .links();
    }
}
