package ghostlight.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.i18n.Messages;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Receipt;
import ghostlight.model.Severity;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule has a case that fires, a look-alike that stays quiet, a place in the manual, and fixes that converge and come back out. */
class EveryRuleTest {
    @TempDir
    Path folder;

    static List<String> rules() {
        return Rules.ids();
    }

    @ParameterizedTest
    @MethodSource("rules")
    void firesAndItsFixSettlesIt(String rule) throws IOException {
        RuleCase store = RuleCase.play(Fixtures.path("rules/" + rule + ".fires.txt"), folder);
        Map<String, String> before = store.bytes();

        assertThat(store.findings(rule))
                .isNotEmpty()
                .allSatisfy(finding -> assertThat(Messages.text(finding.message(), Locale.CHINESE))
                        .doesNotContain("{"));

        Receipt receipt = store.applyAll(rule);
        if (receipt != null) {
            assertThat(store.findings(rule))
                    .allSatisfy(finding -> assertThat(finding.suggestion()).isNull());
            store.open().changes().undo(receipt.transaction().id(), Set.of(), false);
            assertThat(store.bytes()).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @MethodSource("rules")
    void staysQuietOnItsLookAlike(String rule) throws IOException {
        assertThat(RuleCase.play(Fixtures.path("rules/" + rule + ".quiet.txt"), folder)
                        .findings(rule))
                .isEmpty();
    }

    @Test
    void theManualListsEveryRule() throws IOException {
        assertThat(Files.readString(Path.of("docs/rules.md")))
                .contains(rules().stream().map(rule -> "| `" + rule + "` |").toList());
    }

    @Test
    void aCorrectionThatIsCutOffComesFirstAndItsFixWritesTheNewValueWhereItLoads() throws IOException {
        Finding first = RuleCase.play(Fixtures.path("rules/not-loaded.fires.txt"), folder)
                .audit()
                .findings()
                .get(0);

        assertThat(first).extracting(Finding::rule, Finding::severity).containsExactly("not-loaded", Severity.HIGH);
        assertThat(first.suggestion().edits()).extracting(Edit::newText).containsExactly("Deploy region: west");
    }

    @Test
    void aStoreThatIsNearlyAllJunkTakesAFewDecisions() throws IOException {
        Path script = Files.writeString(folder.resolve("junk.txt"), """
                @@ memories.jsonl
                {"id":"v%d","text":"User prefers Vim."}
                @@ repeat 333
                {"id":"w%d","text":"The user really prefers vim"}
                @@ repeat 333
                {"id":"h%d","text":"HEARTBEAT_OK run %d"}
                @@ repeat 4565
                {"id":"l%d","text":"2026-03-02T09:00:00Z INFO worker %d polled the queue"}
                @@ repeat 4565
                {"id":"k%d","text":"Shelf %d holds the spare fuses"}
                @@ repeat 199
                """);
        RuleCase store = RuleCase.play(script, folder);

        List<Finding> findings = store.audit().findings().stream()
                .filter(finding -> !finding.isQuestion())
                .toList();
        assertThat(findings)
                .extracting(Finding::rule, finding -> finding.memories().size())
                .containsExactlyInAnyOrder(tuple("debris", 4566), tuple("debris", 4566), tuple("duplicate", 668));

        store.open().changes().apply(findings.stream().map(Finding::suggestion).toList(), false);
        assertThat(store.bytes().get("memories.jsonl").lines()).hasSize(201);
        assertThat(store.audit().findings())
                .filteredOn(finding -> !finding.isQuestion())
                .isEmpty();
    }
}
