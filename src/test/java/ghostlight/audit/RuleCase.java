package ghostlight.audit;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.Check;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Receipt;
import ghostlight.model.Suggestion;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A small store, with what happens to it before the audit that counts. A case is a text file of sections: {@code @@ name}
 * starts a file, {@code @@ audit} audits what stands so far, and {@code @@ apply} applies every ghost's suggestion.
 * A file named {@code talk.jsonl} is a transcript, and a line {@code @@ repeat N} repeats the line before it, numbering each {@code %d}.
 */
final class RuleCase {
    private static final Instant NOW = Instant.parse("2026-12-01T00:00:00Z");

    private final Path folder;
    private final Path files;

    private RuleCase(Path folder) {
        this.folder = folder;
        this.files = folder.resolve("store");
    }

    static RuleCase play(Path script, Path folder) throws IOException {
        RuleCase played = new RuleCase(folder);
        Path file = null;
        String previous = "";
        for (String line : Files.readAllLines(script)) {
            if (line.equals("@@ audit")) {
                played.audit();
            } else if (line.equals("@@ apply")) {
                played.applyAll("ghost-memory");
            } else if (line.equals("@@ report")) {
                played.reportLastMemory();
            } else if (line.startsWith("@@ repeat ")) {
                for (int i = 1; i <= Integer.parseInt(line.substring("@@ repeat ".length())); i++) {
                    Files.writeString(file, previous.replace("%d", "" + i) + "\n", StandardOpenOption.APPEND);
                }
            } else if (line.startsWith("@@ ")) {
                file = (line.endsWith("talk.jsonl") ? folder : played.files).resolve(line.substring(3));
                Files.createDirectories(file.getParent());
                Files.writeString(file, "");
            } else {
                Files.writeString(file, line.replace("%d", "0") + "\n", StandardOpenOption.APPEND);
                previous = line;
            }
        }
        return played;
    }

    Audit audit() {
        return open().audit(Progress.NONE);
    }

    List<Finding> findings(String rule) {
        return audit().findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .toList();
    }

    /** Returns null if the rule suggests nothing. */
    Receipt applyAll(String rule) {
        List<Suggestion> fixes = findings(rule).stream()
                .map(Finding::suggestion)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return fixes.isEmpty() ? null : open().changes().apply(fixes, false);
    }

    Map<String, String> bytes() throws IOException {
        return Fixtures.bytesOf(files);
    }

    Session open() {
        Path ledger = files.resolve("memories.jsonl");
        List<Path> transcripts =
                Stream.of(folder.resolve("talk.jsonl")).filter(Files::exists).toList();
        return Ghostlight.in(folder.resolve("home"))
                .open(AuditOptions.of(Files.exists(ledger) ? ledger : files, transcripts)
                        .withNow(NOW));
    }

    private void reportLastMemory() {
        Memory last = audit().analysis().memories().stream()
                .reduce((first, second) -> second)
                .orElseThrow();
        open().care().report(last, Suggestion.Verdict.OUTDATED, Check.Source.AGENT, "The user said so.", null);
    }
}
