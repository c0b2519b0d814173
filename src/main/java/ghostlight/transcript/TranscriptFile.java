package ghostlight.transcript;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.store.ReadOnlySqlite;
import ghostlight.text.Encodings;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads one file, telling from its first bytes whether it is a database, compressed, or text. */
final class TranscriptFile {

    private static final String ZSTANDARD = "(\u00B5/\u00FD";

    private static final String GZIP = "\u001F\u008B";
    private static final String ZIP = "PK\3\4";
    private static final Pattern EXPORTED = Pattern.compile("(?:^|/)conversations(?:-\\d+)?\\.json$");

    private TranscriptFile() {}

    static FileRead read(Path file, Budget budget, Progress progress) throws IOException {
        Reading reading = new Reading(file, budget, progress);
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file))) {
            String magic = new String(Encodings.peek(bytes, ZIP.length()), StandardCharsets.ISO_8859_1);
            if (ReadOnlySqlite.isDatabase(file)) {
                OpenClawDatabase.read(file, reading);
            } else if (magic.startsWith(ZIP)) {
                readExport(file, reading);
            } else if (magic.startsWith(ZSTANDARD) || magic.startsWith(GZIP)) {
                readCompressed(file, bytes, magic.startsWith(GZIP), reading);
            } else {
                JsonRows.read(bytes, reading);
            }
        }
        return reading.result();
    }

    private static void readExport(Path file, Reading reading) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            List<? extends ZipEntry> parts = zip.stream()
                    .filter(entry -> EXPORTED.matcher(entry.getName()).find())
                    .toList();
            if (parts.isEmpty()) {
                throw reading.notText();
            }
            for (ZipEntry part : parts) {
                try (InputStream text = new BufferedInputStream(zip.getInputStream(part))) {
                    JsonRows.read(text, reading);
                }
            }
        } catch (ZipException e) {
            throw new GhostlightException(Message.of("transcript.damagedArchive", file.toString()), e);
        }
    }

    private static void readCompressed(Path file, InputStream bytes, boolean gzip, Reading reading) throws IOException {
        try (InputStream text =
                new BufferedInputStream(gzip ? new GZIPInputStream(bytes) : new ZstdInputStream(bytes))) {
            JsonRows.read(text, reading);
        } catch (ZipException
                | EOFException
                | MalformedInputException
                | IllegalStateException
                | IndexOutOfBoundsException e) {
            throw new GhostlightException(Message.of("transcript.damagedArchive", file.toString()), e);
        }
    }
}
