package ghostlight.bench.peers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Runs the three auditors in turn on the same stores, and prints rows of a Markdown table. */
public final class Comparison {
    private final Path scratch;
    private final Sandbox sandbox;

    /** @param peers the folder of scripts/install-peers */
    public Comparison(Path scratch, Path peers) {
        this.scratch = scratch;
        this.sandbox = new Sandbox(peers);
    }

    public void score(Path folder, Duration limit) throws IOException, InterruptedException {
        List<Store> stores = LabelledStores.in(folder);
        for (Tally tally : run(stores, limit)) {
            System.out.printf(
                    "| %s | %s | %d of %d | %s | %s | %s | %s | %s |%n",
                    folder.getFileName(),
                    tally.auditor,
                    tally.finished,
                    stores.size(),
                    tally.stale.precision(),
                    tally.stale.recall(),
                    tally.any.precision(),
                    tally.any.recall(),
                    seconds(tally.time));
        }
    }

    public void time(int memories, Path store, Instant now, Duration limit) throws IOException, InterruptedException {
        System.out.printf(Locale.ROOT, "| %,d |", memories);
        for (Tally tally : run(List.of(new Store(store, now, Labels.NONE)), limit)) {
            System.out.printf(" %s |", tally.finished == 0 ? "over " + limit.toSeconds() + " s" : seconds(tally.time));
        }
        System.out.println();
    }

    private List<Tally> run(List<Store> stores, Duration limit) throws IOException, InterruptedException {
        Tally ghostlight = new Tally("Ghostlight", limit);
        Tally sleepsweet = new Tally("sleepsweet", limit);
        Tally memlint = new Tally("memlint", limit);
        for (Store store : stores) {
            Path folder = newFolder();
            Run audit = ghostlight
                    .add(store, Ghostlight.prepare(store, folder), folder)
                    .orElseThrow(() -> new IOException("Ghostlight did not finish " + store.path()));
            List<Memory> memories = Ghostlight.memoriesOf(audit.result(), store.now());
            folder = newFolder();
            sleepsweet.add(store, Sleepsweet.prepare(store, memories, folder, sandbox), folder);
            folder = newFolder();
            memlint.add(store, Memlint.prepare(store, memories, folder, sandbox), folder);
        }
        return List.of(ghostlight, sleepsweet, memlint);
    }

    private Path newFolder() throws IOException {
        return Files.createTempDirectory(scratch, "run");
    }

    private static String seconds(Duration time) {
        return String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0);
    }

    /** One auditor's results on the stores that it finished. */
    private static final class Tally {
        private final String auditor;
        private final Duration limit;
        private final Score stale = new Score();
        private final Score any = new Score();
        private Duration time = Duration.ZERO;
        private int finished;

        Tally(String auditor, Duration limit) {
            this.auditor = auditor;
            this.limit = limit;
        }

        Optional<Run> add(Store store, Job job, Path folder) throws IOException, InterruptedException {
            Optional<Run> outcome = Run.of(job.command(), folder, limit);
            outcome.ifPresent(run -> {
                List<Flag> flags = job.reader().apply(run.result());
                stale.add(
                        store.labels(),
                        flags.stream()
                                .filter(flag -> flag.kind() != Flag.Kind.OTHER)
                                .toList());
                any.add(store.labels(), flags);
                time = time.plus(run.time());
                finished++;
            });
            return outcome;
        }
    }
}
