package ghostlight.transcript;

import ghostlight.model.Conversation;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.store.ReadOnlySqlite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads transcripts of any known format. One instance serves many audits, and reads a file again only when it changes. */
public final class Transcripts {
    /** The conversations, each with an id of its own, and what could not be read. */
    public record Read(List<Conversation> conversations, List<Message> warnings) {
        public Read {
            conversations = List.copyOf(conversations);
            warnings = List.copyOf(warnings);
        }
    }

    private record Stamp(long size, FileTime modified) {}

    private record Cached(List<Stamp> stamps, FileRead read) {}

    private final Budget budget;
    private Map<Path, Cached> cache = new HashMap<>();
    private List<Path> lastNamed = List.of();

    public Transcripts() {
        this(Budget.USUAL);
    }

    Transcripts(Budget budget) {
        this.budget = budget;
    }

    /**
     * Within a folder, files that are no transcripts are passed over.
     *
     * @throws GhostlightException if a file that was named is missing, or is no transcript
     */
    public synchronized Read read(List<Path> filesOrFolders, Progress progress) {
        if (!filesOrFolders.equals(lastNamed)) {
            // There may be room now for what gave way to other files.
            cache.values().removeIf(file -> file.read().turnsLetGo() > 0);
            lastNamed = List.copyOf(filesOrFolders);
        }
        Pass pass = new Pass(progress);
        for (Path path : filesOrFolders) {
            if (Files.isDirectory(path)) {
                pass.readFolder(path);
            } else if (Files.exists(path)) {
                pass.readFile(path);
            } else {
                throw new GhostlightException(Message.of("transcript.missing", path.toString()));
            }
        }
        cache = pass.files;
        return pass.result();
    }

    /** One reading of all the files. */
    private final class Pass {
        private final Progress progress;
        private final Map<Path, Cached> files = new LinkedHashMap<>();
        private final List<Message> warnings = new ArrayList<>();
        private long weight;

        Pass(Progress progress) {
            this.progress = progress;
        }

        void readFolder(Path folder) {
            boolean found = false;
            for (Path file : Folders.candidates(folder, warnings)) {
                try {
                    readFile(file);
                    found = true;
                } catch (NoTranscriptException unrelated) {
                    // Hosts keep settings and indexes beside their transcripts.
                } catch (GhostlightException damaged) {
                    warnings.add(damaged.explanation());
                }
            }
            if (!found) {
                warnings.add(Message.of("transcript.noneInFolder", folder.toString()));
            }
        }

        void readFile(Path file) {
            try {
                // A pipe has no stamp, and is read each time.
                boolean regular = Files.isRegularFile(file);
                Path key = regular ? file.toRealPath() : file;
                List<Stamp> stamps = regular ? stamps(key) : List.of();
                Cached known = files.getOrDefault(key, cache.get(key));
                if (known == null || !regular || !known.stamps().equals(stamps)) {
                    known = new Cached(stamps, TranscriptFile.read(file, budget, progress));
                }
                Cached namedBefore = files.put(key, known);
                weight += known.read().weight()
                        - (namedBefore == null ? 0 : namedBefore.read().weight());
            } catch (IOException e) {
                throw new GhostlightException(Folders.unreadable(file, e), e);
            }
            if (budget.isExceededBy(weight)) {
                letTheOldestGo();
            }
        }

        private void letTheOldestGo() {
            int[] cuts = budget.cuts(
                    conversations().stream().map(Conversation::turns).toList());
            int position = 0;
            weight = 0;
            for (Map.Entry<Path, Cached> file : files.entrySet()) {
                FileRead whole = file.getValue().read();
                FileRead kept = whole.cut(cuts, position);
                position += whole.conversations().size();
                weight += kept.weight();
                file.setValue(new Cached(file.getValue().stamps(), kept));
            }
        }

        private List<Conversation> conversations() {
            return files.values().stream()
                    .flatMap(file -> file.read().conversations().stream())
                    .toList();
        }

        Read result() {
            List<Message> all = new ArrayList<>();
            files.values().forEach(file -> all.addAll(file.read().warnings()));
            all.addAll(warnings);
            long letGo = files.values().stream()
                    .mapToLong(file -> file.read().turnsLetGo())
                    .sum();
            if (letGo > 0) {
                all.add(Message.of("transcript.oldestLeftOut", letGo));
            }
            return new Read(
                    Copies.merge(conversations()), all.stream().distinct().toList());
        }
    }

    private static List<Stamp> stamps(Path file) throws IOException {
        List<Stamp> stamps = new ArrayList<>();
        for (Path part : List.of(file, ReadOnlySqlite.logOf(file))) {
            if (Files.exists(part)) {
                stamps.add(new Stamp(Files.size(part), Files.getLastModifiedTime(part)));
            }
        }
        return stamps;
    }
}
