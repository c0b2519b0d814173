package ghostlight.writeback;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Finding;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Suggestion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ConvergenceTest {
    private static final List<String> FACTS = List.of("Home city: %s", "The backup server is %s", "项目代号：%s");
    private static final List<String> VALUES = List.of("Porto", "Ghent", "Turin", "Malmo");
    private static final int MAX_ROUNDS = 3;

    /** Whatever part of the suggestions is approved first, applying the rest ends with no ghost and each latest value live. */
    @Property(tries = 8, seed = "4")
    void auditApplyAuditConverges(@ForAll boolean markdown, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Path temp = Files.createTempDirectory("converge");
        Path store = Files.createDirectory(temp.resolve("store")).resolve(markdown ? "MEMORY.md" : "ledger.jsonl");
        Collection<String> latest = write(store, markdown, random);
        byte[] before = Files.readAllBytes(store);
        try (Session session = Ghostlight.in(temp.resolve("home"))
                .open(AuditOptions.of(store, List.of()).withNow(Scene.NOW))) {
            List<Suggestion> all = suggestions(session);
            session.changes().apply(all.subList(0, 1 + random.nextInt(all.size())), false);
            for (int round = 0; !suggestions(session).isEmpty(); round++) {
                assertThat(round).isLessThan(MAX_ROUNDS);
                session.changes().apply(suggestions(session), false);
            }
            assertThat(new Scene(store).memories())
                    .filteredOn(memory -> memory.form() != Form.HEADING)
                    .extracting(Memory::text)
                    .containsAll(latest)
                    .allMatch(latest::contains);

            session.changes().history().forEach(apply -> session.changes().undo(apply.id(), Set.of(), false));
            assertThat(store).hasBinaryContent(before);
        } finally {
            Scene.deleteAll(temp);
        }
    }

    private static List<Suggestion> suggestions(Session session) {
        return session.audit(Progress.NONE).findings().stream()
                .filter(finding -> finding.rule().equals("ghost-memory"))
                .map(Finding::suggestion)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Every fact changes in the second month and may change again, even back. Returns the latest statements. */
    private static Collection<String> write(Path store, boolean markdown, Random random) throws IOException {
        StringBuilder text = new StringBuilder();
        Map<String, Integer> values = new HashMap<>();
        for (int month = 1; month <= 4; month++) {
            String day = "2026-0" + month + "-10";
            text.append(markdown ? "\n## " + day + "\n\n" : "");
            for (String fact : FACTS) {
                if (month <= 2 || random.nextBoolean()) {
                    int value = values.merge(fact, 1 + random.nextInt(VALUES.size() - 1), Integer::sum) % VALUES.size();
                    String words = fact.replace("%s", VALUES.get(value));
                    text.append(
                            markdown ? "- " + words + "\n" : "{\"text\":\"" + words + "\",\"time\":\"" + day + "\"}\n");
                }
            }
        }
        Files.writeString(store, text);
        return FACTS.stream()
                .map(fact -> fact.replace("%s", VALUES.get(values.get(fact) % VALUES.size())))
                .toList();
    }
}
