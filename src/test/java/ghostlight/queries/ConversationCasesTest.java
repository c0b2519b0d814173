package ghostlight.queries;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import ghostlight.app.AgentContext;
import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.EvidencePack;
import ghostlight.model.Progress;
import ghostlight.testing.CommandLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole audits of invented ledgers and conversations. The notation is in {@code fixtures/conversations/README.md}. */
class ConversationCasesTest {
    @TempDir
    Path folder;

    static Stream<Arguments> ledgers() throws IOException {
        List<CaseLedger> all = CaseLedger.all();
        return Stream.of(true, false).flatMap(declared -> all.stream().map(ledger -> Arguments.of(ledger, declared)));
    }

    @ParameterizedTest(name = "{0}, slots declared: {1}")
    @MethodSource("ledgers")
    void eachConversationIsJudgedAsAPersonWould(CaseLedger ledger, boolean declared) throws IOException {
        JsonNode audit = new CommandLine(folder.resolve("home"))
                .audit(
                        ledger.writeStore(folder, declared),
                        "--transcripts",
                        ledger.writeTranscript(folder),
                        "--recent",
                        0,
                        "--now",
                        CaseLedger.NOW);

        assertThat(ledger.talks().stream()
                        .filter(talk -> declared || !talk.needsDeclaredSlots())
                        .filter(talk ->
                                !verdictOn(talk, audit).matches(talk.expected().replace("-", "[^ ]+") + "( .*)?"))
                        .map(talk -> "\n" + talk.line() + "  GOT " + verdictOn(talk, audit)))
                .isEmpty();
    }

    @ParameterizedTest(name = "{0}, slots declared: {1}")
    @MethodSource("ledgers")
    void theRightRecordLeadsTheEvidence(CaseLedger ledger, boolean declared) throws IOException {
        AgentContext context;
        try (Session session = Ghostlight.in(folder.resolve("home"))
                .open(AuditOptions.of(ledger.writeStore(folder, declared), List.of())
                        .withNow(CaseLedger.NOW))) {
            context = new AgentContext(session.audit(Progress.NONE));
        }

        assertThat(ledger.questions().stream()
                        .filter(question -> declared || !question.needsDeclaredSlots())
                        .filter(question -> !leadOf(question, context)
                                .matches(question.expected().replace("-", "[^ ]+")))
                        .map(question -> "\n" + question.line() + "  GOT " + leadOf(question, context)))
                .isEmpty();
    }

    private static String leadOf(CaseLedger.Case question, AgentContext context) {
        EvidencePack pack = context.evidence(question.turns().get(0), question.scope());
        return pack.view().name().toLowerCase(Locale.ROOT) + " "
                + (pack.items().isEmpty()
                        ? "nothing"
                        : pack.items().get(0).memory().id());
    }

    private static String verdictOn(CaseLedger.Case talk, JsonNode audit) {
        JsonNode query = audit.get("queries")
                .valueStream()
                .filter(one -> one.get("conversation").asText().equals(talk.id()))
                .reduce((first, second) -> second)
                .orElse(MissingNode.getInstance());
        String mention = CommandLine.findings(audit, "stale-mention").stream()
                .filter(finding -> finding.at("/query/conversation").asText().equals(talk.id()))
                .map(finding -> finding.get("severity").asText().equals("high") ? "high" : "lower")
                .findFirst()
                .orElse("quiet");
        boolean staleAnswer = CommandLine.findings(audit, "stale-answer").stream()
                .anyMatch(finding -> finding.at("/query/conversation").asText().equals(talk.id())
                        && finding.at("/query/turn").equals(query.path("turn")));
        assertThat(staleAnswer)
                .as(talk.line())
                .isEqualTo(query.path("answer").asText().equals("stale"));
        return String.join(
                " ",
                query.path("view").asText("none"),
                query.path("answer").asText("none").replace("-", ""),
                mention,
                query.path("layer").asText("unknown"));
    }
}
