package ghostlight.transcript;

import ghostlight.model.Conversation;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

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

    private record Cached(List<Stamp> stamps, Read read) {}

    private final Map<Path, Cached> cache = new ConcurrentHashMap<>();

    /**
     * Within a folder, files that are no transcripts are passed over.
     *
     * @throws GhostlightException if a file that was named is missing, or is no transcript
     */
    public Read read(List<Path> filesOrFolders, Progress progress) {
        List<Read> reads = new ArrayList<>();
        for (Path path : filesOrFolders) {
            if (Files.isDirectory(path)) {
                reads.addAll(readFolder(path, progress));
            } else if (Files.exists(path)) {
                reads.add(readFile(path, progress));
            } else {
                throw new GhostlightException(Message.of("transcript.missing", path.toString()));
            }
        }
        return new Read(
                Copies.merge(reads.stream()
                        .flatMap(read -> read.conversations().stream())
                        .toList()),
                reads.stream()
                        .flatMap(read -> read.warnings().stream())
                        .distinct()
                        .toList());
    }

    private List<Read> readFolder(Path folder, Progress progress) {
        List<Read> reads = new ArrayList<>();
        List<Message> warnings = new ArrayList<>();
        for (Path file : Folders.candidates(folder, warnings)) {
            try {
                reads.add(readFile(file, progress));
            } catch (NoTranscriptException unrelated) {
                // Hosts keep settings and indexes beside their transcripts.
            } catch (GhostlightException damaged) {
                warnings.add(damaged.explanation());
            }
        }
        if (reads.isEmpty()) {
            warnings.add(Message.of("transcript.noneInFolder", folder.toString()));
        }
        reads.add(new Read(List.of(), warnings));
        return reads;
    }

    private Read readFile(Path file, Progress progress) {
        try {
            if (!Files.isRegularFile(file)) {
                return TranscriptFile.read(file, progress);
            }
            Path key = file.toRealPath();
            List<Stamp> stamps = stamps(key);
            Cached cached = cache.get(key);
            if (cached == null || !cached.stamps().equals(stamps)) {
                cached = new Cached(stamps, TranscriptFile.read(file, progress));
                cache.put(key, cached);
            }
            return cached.read();
        } catch (IOException e) {
            throw new GhostlightException(Folders.unreadable(file, e), e);
        }
    }

    private static List<Stamp> stamps(Path file) throws IOException {
        List<Stamp> stamps = new ArrayList<>();
        for (Path part : List.of(file, OpenClawDatabase.logOf(file))) {
            if (Files.exists(part)) {
                stamps.add(new Stamp(Files.size(part), Files.getLastModifiedTime(part)));
            }
        }
        return stamps;
    }
}
