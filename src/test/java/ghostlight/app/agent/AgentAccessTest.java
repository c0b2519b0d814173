package ghostlight.app.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import ghostlight.app.AuditOptions;
import ghostlight.app.Decisions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.GhostlightException;
import ghostlight.model.Progress;
import ghostlight.model.Suggestion.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgentAccessTest {
    private static final String NOTES = """
            # Bakery

            - Flour supplier: Hollin Mill (2026-01-10)
            - Flour supplier: Brack & Sons (2026-04-02)
            - The oven is serviced by Teo
            - The van is serviced by Ruth
            - Till password: hunter2hunter2
            """;
    private static final String OVEN = "The oven is serviced by Teo";

    private Session session;
    private AgentAccess agent;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        Path store = Files.createDirectory(folder.resolve("store"));
        Files.writeString(store.resolve("MEMORY.md"), NOTES);
        session = Ghostlight.in(folder.resolve("home")).open(AuditOptions.of(store, List.of()));
        agent = new AgentAccess(session);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Flour supplier: Hollin Mill",
                "- flour supplier: **Hollin Mill** (2026-01-10)",
                "Hollin Mill",
                "MEMORY.md:3",
                "C:\\agent\\MEMORY.md#L3"
            })
    void anOutdatedMemoryIsFoundHoweverItIsNamedAndItsValueIsNotRepeated(String reference) {
        assertThat(check(reference))
                .startsWith("outdated")
                .contains("Brack & Sons")
                .doesNotContain("Hollin");
    }

    @Test
    void wordsThatFitSeveralMemoriesOrNoneAreNeverGuessedAt() {
        assertThat(refusalOf(() -> check("is serviced by"))).contains("Several", "Teo", "Ruth");
        assertThat(refusalOf(() -> check("Teo looks after the oven"))).contains("No memory", OVEN);
        assertThat(refusalOf(() -> check("the password of the till")))
                .contains("••••")
                .doesNotContain("hunter2");
        assertThat(refusalOf(() -> agent.check(OVEN, "somebody else"))).contains("No memory");
    }

    @Test
    void aPersonsRejectionOverrulesTheInference() {
        Audit audit = audit();
        session.decisions().reject(audit, audit.findings());

        assertThat(check("Hollin Mill")).startsWith("current");
    }

    @Test
    void aConfirmationIsOnlyLoggedAndAFaultMakesTheMemoryDoubtful() {
        agent.report(OVEN, null, Verdict.STILL_VALID, "Teo came today", "ignored");
        assertThat(reports()).isEmpty();
        assertThat(check(OVEN)).startsWith("current").contains("last confirmed");

        agent.report(OVEN, null, Verdict.OUTDATED, "Teo has retired", null);
        assertThat(reports())
                .singleElement()
                .matches(finding -> finding.suggestion().edits().get(0).retires());
        assertThat(check(OVEN)).startsWith("doubtful");
        assertThat(session.decisions().of(audit())).isEmpty();
    }

    @Test
    void anAgentCanNeitherChangeNorWithdrawWhatAPersonApproved() {
        agent.report(OVEN, null, Verdict.NEEDS_UPDATE, "The user said so", "The oven is serviced by Ida");
        session.decisions().approve(audit(), reports());

        agent.report(OVEN, null, Verdict.NEEDS_UPDATE, "Second thoughts", "The oven needs no service");
        agent.report(OVEN, null, Verdict.STILL_VALID, "Third thoughts", null);

        assertThat(Decisions.approvedIn(session.decisions().of(audit())))
                .singleElement()
                .matches(fix ->
                        "The oven is serviced by Ida".equals(fix.edits().get(0).newText()));
    }

    @Test
    void aRepeatedReportIsLoggedOnce() {
        agent.report(OVEN, null, Verdict.OUTDATED, "Teo has retired", null);
        List<Finding> first = reports();

        agent.report(OVEN, null, Verdict.OUTDATED, "Teo has retired, as I said", null);

        assertThat(reports()).isEqualTo(first);
    }

    @Test
    void aMaskedSecretIsNeverOfferedAsAMemorysNewText() {
        assertThat(refusalOf(() -> agent.report(
                        "Till password", null, Verdict.NEEDS_UPDATE, "Renamed", "Register password: ••••••••••••••")))
                .contains("masked secret");
        assertThat(reports()).isEmpty();
    }

    private Audit audit() {
        return session.audit(Progress.NONE);
    }

    private List<Finding> reports() {
        return audit().findings().stream()
                .filter(finding -> finding.rule().equals("reported"))
                .toList();
    }

    private String check(String reference) {
        return agent.check(reference, null).stream().map(Messages::text).collect(Collectors.joining("\n"));
    }

    private static String refusalOf(Runnable call) {
        return Messages.text(
                catchThrowableOfType(GhostlightException.class, call::run).explanation());
    }
}
