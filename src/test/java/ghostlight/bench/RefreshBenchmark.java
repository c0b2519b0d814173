package ghostlight.bench;

import ghostlight.app.AuditOptions;
import ghostlight.app.EngineChoice;
import ghostlight.app.Ghostlight;
import ghostlight.app.Session;
import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Times what an open window does after an agent changes a file, and counts the findings in which the first answer differs from the
 * whole audit. Arguments: an empty folder, the number of memories.
 */
public final class RefreshBenchmark {
    private static final int ROUNDS = 4;

    private final Session session;
    private final List<Double> firstSeconds = new ArrayList<>();
    private final List<Double> wholeSeconds = new ArrayList<>();
    private Audit shown;
    private int changed;
    private int missed;

    private RefreshBenchmark(Session session) {
        this.session = session;
        shown = session.audit(Progress.NONE);
    }

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        int memories = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 100_000;
        Path talk = Files.writeString(folder.resolve("talk.jsonl"), """
                {"conversation": "c", "role": "user", "text": "Which port does the Barcel gateway listen on?"}
                {"conversation": "c", "role": "assistant", "text": "Port 4100."}
                """);
        Path workspace = InventedStores.workspace(folder.resolve("workspace"), memories);
        Path note = workspace.resolve("memory/" + InventedStores.FIRST_DAY.plusDays(InventedStores.DAYS - 1) + ".md");
        Files.writeString(note, "");
        run(
                "Workspace",
                AuditOptions.of(workspace, List.of(talk)),
                workspace.resolve("MEMORY.md"),
                note,
                text -> "- " + text);
        Path ledger = InventedStores.ledger(folder.resolve("ledger.jsonl"), memories);
        run(
                "Ledger",
                AuditOptions.of(ledger, List.of(talk)),
                ledger,
                ledger,
                text -> "{\"text\": \"%s\", \"time\": \"%s\"}".formatted(text, InventedStores.NOW));
    }

    private static void run(String name, AuditOptions options, Path standing, Path news, UnaryOperator<String> asLine)
            throws IOException {
        Path home = Files.createTempDirectory(options.transcripts().get(0).getParent(), "home");
        try (Session session =
                Ghostlight.in(home).open(options.withNow(InventedStores.NOW).withEngine(EngineChoice.BUILTIN))) {
            RefreshBenchmark benchmark = new RefreshBenchmark(session);
            for (int round = 1; round <= ROUNDS; round++) {
                List<String> lines = new ArrayList<>(Files.readAllLines(standing));
                String update = updateOf(lines.subList(lines.size() * round / (ROUNDS + 1), lines.size()), round);
                Files.writeString(news, asLine.apply(update) + "\n", StandardOpenOption.APPEND);
                benchmark.follow();

                lines = new ArrayList<>(Files.readAllLines(standing));
                lines.remove(lines.size() * round / (ROUNDS + 2));
                Files.write(standing, lines);
                benchmark.follow();
            }
            System.out.printf(
                    "%-9s first answer %s, whole audit %s; %d findings came or went, and the first answers got %d wrong%n",
                    name,
                    summary(benchmark.firstSeconds),
                    summary(benchmark.wholeSeconds),
                    benchmark.changed,
                    benchmark.missed);
        }
    }

    /** News that outdates the first port or home among these lines. */
    private static String updateOf(List<String> lines, int round) {
        Pattern old = Pattern.compile(round % 2 == 0 ? "(The \\w+ \\w+) listens on port" : "(\\w+) lives in");
        String subject = lines.stream()
                .flatMap(line -> old.matcher(line).results())
                .findFirst()
                .orElseThrow()
                .group(1);
        return subject + (round % 2 == 0 ? " now listens on port 9999." : " moved to Tallinn this month.");
    }

    private void follow() {
        long start = System.nanoTime();
        List<Audit> answers = new ArrayList<>();
        Consumer<Audit> show = audit -> {
            session.decisions().of(audit);
            if (answers.isEmpty()) {
                firstSeconds.add((System.nanoTime() - start) / 1e9);
            }
            answers.add(audit);
        };
        Audit whole = session.auditAgain(Progress.NONE, show);
        show.accept(whole);
        wholeSeconds.add((System.nanoTime() - start) / 1e9);
        changed += differences(shown, whole);
        missed += differences(answers.get(0), whole);
        shown = whole;
    }

    private static int differences(Audit one, Audit other) {
        Set<String> ids = new HashSet<>();
        for (Audit audit : List.of(one, other)) {
            audit.findings().stream().map(Finding::id).distinct().forEach(id -> {
                if (!ids.add(id)) {
                    ids.remove(id);
                }
            });
        }
        return ids.size();
    }

    private static String summary(List<Double> seconds) {
        List<Double> sorted = seconds.stream().sorted().toList();
        return "%.2f s (at worst %.2f s)".formatted(sorted.get(sorted.size() / 2), sorted.get(sorted.size() - 1));
    }
}
