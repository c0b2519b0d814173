package ghostlight.onnx;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.web.Web;
import ghostlight.web.WebAddress;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;

/** Fetches models from Hugging Face, or from the mirror that {@code HF_ENDPOINT} names. */
public final class Installer {
    private static final String HUB = "https://huggingface.co";

    private final Path folder;
    private final URI hub;
    private final Download download;

    public Installer(Path folder, Map<String, String> environment) {
        this(folder, environment, Duration.ofSeconds(60));
    }

    Installer(Path folder, Map<String, String> environment, Duration patience) {
        String mirror = environment.getOrDefault("HF_ENDPOINT", "");
        this.folder = folder;
        this.hub = WebAddress.parse(mirror.isBlank() ? HUB : mirror);
        this.download = new Download(new Web(environment), patience);
    }

    /** Keeps the files that are there and right, and goes on with a download that stopped. */
    public void install(List<Catalogue.Entry> models, Progress progress) {
        try {
            Files.createDirectories(folder);
            try (FileChannel lock = FileChannel.open(
                    folder.resolve("install.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                if (lock.tryLock() == null) {
                    throw new OverlappingFileLockException();
                }
                for (Catalogue.Entry model : models) {
                    install(model, progress);
                }
            }
        } catch (OverlappingFileLockException e) {
            throw new GhostlightException(Message.of("models.busy", folder), e);
        } catch (IOException e) {
            throw new GhostlightException(Message.of("models.cannotWrite", folder, Web.cause(e)), e);
        }
    }

    private void install(Catalogue.Entry model, Progress progress) throws IOException {
        Path home = folder.resolve(model.purpose().folderName());
        Path receipt = home.resolve("source.txt");
        if (ModelFiles.find(home).isPresent() && !Files.exists(receipt)) {
            return; // The user's own model is never overwritten.
        }
        Files.createDirectories(home);
        Files.writeString(receipt, String.join("\n", model.repository(), model.commit(), model.licence(), ""));
        Message stage = Message.of("models.fetching", model.repository(), Math.round(model.bytes() / 1e6));
        long done = 0;
        for (Catalogue.Part part : model.parts()) {
            long before = done;
            URI source = URI.create(hub + "/" + model.repository() + "/resolve/" + model.commit() + "/" + part.path());
            Path target = home.resolve(Path.of(part.path()).getFileName());
            fetch(source, part, target, bytes -> progress.report(stage, (double) (before + bytes) / model.bytes()));
            done += part.bytes();
        }
        progress.report(stage, 1);
    }

    private void fetch(URI source, Catalogue.Part part, Path target, LongConsumer progress) throws IOException {
        progress.accept(0);
        if (matches(target, part)) {
            return;
        }
        Path partial = target.resolveSibling(target.getFileName() + ".part");
        // What an earlier run left may be the damaged piece, so a resumed download gets a second, fresh try.
        for (int tries = Files.exists(partial) ? 2 : 1; tries > 0; tries--) {
            download.complete(source, partial, part.bytes(), progress);
            if (matches(partial, part)) {
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
                return;
            }
            Files.delete(partial);
        }
        throw new GhostlightException(Message.of("models.checksum", source));
    }

    private static boolean matches(Path file, Catalogue.Part part) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) != part.bytes()) {
            return false;
        }
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest()).equals(part.sha256());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }
}
