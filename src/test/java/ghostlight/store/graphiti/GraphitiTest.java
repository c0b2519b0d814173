package ghostlight.store.graphiti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Conversation;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import ghostlight.model.Turn;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphitiTest {
    private static final Instant NOW = Instant.parse("2026-06-01T00:00:00Z");
    private static final Instant MARCH = Instant.parse("2026-03-01T00:00:00Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Kim is tall/Kim uses port 80/Kim sails | Kim uses port 80 | '' | Kim is tall/Kim sails
            Kim is tall. Kim uses port 80. Kim sails. | Kim uses port 80 | Kim uses $1 | Kim is tall. Kim uses $1. Kim sails.
            Kim uses port 8080/Kim uses port 80.5 | Kim uses port 80 | '' | Kim uses port 8080/Kim uses port 80.5
            Al says Kim sails. | Kim sails. | '' | Al says Kim sails.
            小林住在北京。小林喜欢茶。 | 小林住在北京 | '' | 小林喜欢茶。
            """)
    void onlyAWholeLineOrSentenceOfASummaryChanges(String summary, String fact, String newFact, String expected) {
        assertThat(new Summary(summary.replace('/', '\n'))
                        .replace(fact, newFact)
                        .text())
                .isEqualTo(expected.replace('/', '\n'));
    }

    @Test
    void anUndoKeepsWhatTheAgentHasAddedToASummary() {
        assertThat(new Summary("A\nC\nD")
                        .reverted(new Summary("A\nB"), new Summary("A\nC"))
                        .text())
                .isEqualTo("A\nD\nB");
    }

    @Test
    void anEndedEdgeIsAGhostOnlyIfItsSuccessorIsKnown() {
        List<Edge> edges = List.of(
                edge("Lisbon", "LIVES_IN", Instant.EPOCH, MARCH), edge("Berlin", "LIVES_IN", MARCH, null),
                edge("Portuguese", "SPEAKS", Instant.EPOCH, MARCH), edge("German", "SPEAKS", MARCH, null),
                edge("school", "ATTENDED", Instant.EPOCH, MARCH.minusSeconds(9)),
                        edge("flat", "RENTS", MARCH, NOW.plusSeconds(9)));

        List<Memory> memories = EdgeMemories.of(edges, edge -> true, NOW);

        assertThat(memories)
                .extracting(
                        Memory::standing,
                        memory -> memory.declared().superseded(),
                        memory -> memory.declared().supersedes())
                .containsExactly(
                        tuple(Standing.STORED, true, List.of()), tuple(Standing.STORED, false, List.of("Lisbon")),
                        tuple(Standing.RETIRED, true, List.of()), tuple(Standing.STORED, false, List.of()),
                        tuple(Standing.RETIRED, false, List.of()), tuple(Standing.STORED, false, List.of()));
        assertThat(EdgeMemories.of(edges, edge -> false, NOW).get(0).standing()).isEqualTo(Standing.RETIRED);
    }

    @Test
    void episodesBecomeTurnsOfTheirSpeakers() {
        List<Conversation> conversations = Episodes.conversations(List.of(
                new Episodes.Episode(
                        "kim", "message", "Kim: Where do I live?\nNote: be brief\nMax(assistant): In Lisbon.", MARCH),
                new Episodes.Episode("kim", "json", "{\"city\": \"Berlin\"}", MARCH)));

        assertThat(conversations)
                .singleElement()
                .extracting(Conversation::scope)
                .isEqualTo("kim");
        assertThat(conversations.get(0).turns())
                .extracting(Turn::speaker, Turn::text)
                .containsExactly(
                        tuple(Turn.Speaker.USER, "Where do I live?\nNote: be brief"),
                        tuple(Turn.Speaker.ASSISTANT, "In Lisbon."),
                        tuple(Turn.Speaker.TOOL, "{\"city\": \"Berlin\"}"));
    }

    private static Edge edge(String target, String predicate, Instant valid, @Nullable Instant invalid) {
        return new Edge(
                target,
                "kim",
                "Kim",
                target,
                predicate,
                "Kim " + predicate + " " + target,
                null,
                valid,
                invalid,
                NOW,
                invalid == null ? null : NOW);
    }
}
