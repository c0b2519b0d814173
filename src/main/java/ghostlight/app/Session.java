package ghostlight.app;

import ghostlight.app.reading.Reading;
import ghostlight.audit.Rules;
import ghostlight.model.Audit;
import ghostlight.model.Correction;
import ghostlight.model.Finding;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Mutes;
import ghostlight.model.Progress;
import ghostlight.model.StoreInfo;
import ghostlight.store.FileStore;
import ghostlight.store.PagedStore;
import ghostlight.store.Store;
import ghostlight.store.database.DatabaseStore;
import ghostlight.text.TextFile;
import ghostlight.workspace.Workspace;
import ghostlight.writeback.StoreWriter;
import ghostlight.writeback.files.FileWriteBack;
import ghostlight.writeback.rows.DatabaseWriteBack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One open store, and all that can be done with it. */
public final class Session implements AutoCloseable {
    private final Store store;
    private final Embedding embedding;
    private final StoreWriter writeBack;
    private final StoreRecords records;
    private final Auditor auditor;
    private final Engines engines;
    private final @Nullable Demo demo;
    private volatile Set<String> readFiles = Set.of();
    private volatile @Nullable StoreWatcher watcher;
    private volatile AuditOptions options;

    Session(
            Store store,
            AuditOptions options,
            Workspace workspace,
            Engines engines,
            Map<String, String> environment,
            @Nullable Demo demo) {
        this.store = store;
        this.options = options;
        this.engines = engines;
        this.demo = demo;
        embedding = new Embedding(store, workspace.settings(), environment);
        writeBack = store instanceof DatabaseStore database
                ? new DatabaseWriteBack(database, embedding::endpoint)
                : new FileWriteBack((FileStore) store);
        records = new StoreRecords(workspace, store.info().location());
        auditor = new Auditor(store, writeBack, records);
    }

    public StoreInfo info() {
        return store.info();
    }

    public AuditOptions options() {
        return options;
    }

    public boolean isDemo() {
        return demo != null;
    }

    /** For the next audit. The store stays the one that was opened. */
    public void setOptions(AuditOptions newOptions) {
        options = newOptions;
    }

    /** Recovers an interrupted write-back if there is one, then reads and checks the store. */
    public Audit audit(Progress progress) {
        return audit(engines.resolve(options.engine()), progress, null);
    }

    /** The same, but a slower engine first hands over what the builtin one finds. */
    public Audit audit(Progress progress, Consumer<Audit> early) {
        EngineChoice engine = engines.resolve(options.engine());
        if (engine != EngineChoice.MODEL) {
            return audit(engine, progress, early);
        }
        early.accept(audit(EngineChoice.BUILTIN, progress, early));
        return audit(engine, progress, null);
    }

    /** For when the last audit is still on show. After a small change to a large store, it first hands over that audit, amended. */
    public Audit auditAgain(Progress progress, Consumer<Audit> preview) {
        return audit(engines.resolve(options.engine()), progress, preview);
    }

    private Audit audit(EngineChoice engine, Progress progress, @Nullable Consumer<Audit> preview) {
        StoreWatcher following = watcher;
        if (following != null) {
            following.catchUp();
        }
        PagedAudit.Limits limits = PagedAudit.Limits.USUAL;
        Audit audit = store instanceof PagedStore large && large.exceeds(limits.whole())
                ? new PagedAudit(large, writeBack, records, limits)
                        .run(options, engine, engines.analyser(engine), progress)
                : auditor.audit(options, engine, engines.analyser(engine), progress, preview);
        readFiles = audit.analysis().memories().stream()
                .map(memory -> memory.place().file())
                .collect(Collectors.toSet());
        if (following != null) {
            following.follow(watchedPaths());
        }
        return audit;
    }

    /** Calls {@code onChange} on another thread whenever the store or its transcripts change, until the session is closed. Call it once. */
    public void watch(Runnable onChange) {
        StoreWatcher following = new StoreWatcher(onChange);
        following.follow(watchedPaths());
        watcher = following;
    }

    /** Makes a window that has this store open, in any process, audit it again. Call it after a change to the workspace. */
    public void announce() {
        records.bell().ring();
    }

    private Set<Path> watchedPaths() {
        Set<Path> paths = new HashSet<>(options.transcripts());
        paths.add(info().location());
        paths.add(records.bell().file());
        if (!(store instanceof FileStore files)) {
            paths.add(Path.of(info().location() + "-wal")); // SQLite can commit to its log alone.
            return paths;
        }
        for (String file : readFiles) {
            for (Path path = files.root().resolve(file);
                    path != null && path.startsWith(info().location());
                    path = path.getParent()) {
                paths.add(path);
            }
        }
        return paths;
    }

    /** Enters a script's audit in the trend, and keeps what it offers for {@code apply}. */
    public void record(Audit audit, List<Finding> notRejected) {
        records.documents().together(() -> {
            trend().add(audit, notRejected);
            offers().keep(audit);
            return true;
        });
    }

    /** Moves the "since last time" mark to this audit. Only a person's review may do that. */
    public void markReviewed(Audit audit) {
        records.sightings().markReviewed(audit);
    }

    public Decisions decisions() {
        return records.decisions();
    }

    public Care care() {
        return records.care();
    }

    public Reading reading() {
        return new Reading(progress -> audit(EngineChoice.BUILTIN, progress, null), records.documents());
    }

    public Trend trend() {
        return records.trend();
    }

    public Changes changes() {
        return new Changes(writeBack, records, store);
    }

    public Embedding embedding() {
        return embedding;
    }

    public Offers offers() {
        return new Offers(records.documents());
    }

    /** Oldest first. A change shows in the next audit, as does one to the mutes. */
    public List<Correction> corrections() {
        return records.corrections().list();
    }

    public void correct(Correction correction) {
        records.corrections().add(correction);
    }

    public void takeBack(Correction correction) {
        records.corrections().remove(correction);
    }

    public Mutes mutes() {
        return records.mutes().get();
    }

    public void setMutes(Mutes mutes) {
        records.mutes().set(mutes);
    }

    /** The ids of all rules, in the order in which they run. */
    public static List<String> ruleIds() {
        return Rules.ids();
    }

    /** Whether its memories are rows, which have no lines of a file around them. */
    public boolean isDatabase() {
        return store instanceof DatabaseStore;
    }

    public Path fileOf(Memory memory) {
        return store instanceof FileStore files
                ? files.root().resolve(memory.place().file())
                : info().location();
    }

    /** The present text of the memory's file, secrets and all; empty if the file is gone. */
    public Optional<String> sourceOf(Memory memory) {
        Path file = fileOf(memory);
        try {
            return !isDatabase() && Files.exists(file)
                    ? Optional.of(TextFile.decode(
                                    Files.readAllBytes(file), memory.place().file())
                            .text())
                    : Optional.empty();
        } catch (IOException e) {
            throw new GhostlightException(Message.of("app.unreadable", file, e.toString()), e);
        }
    }

    @Override
    public void close() {
        Optional.ofNullable(watcher).ifPresent(StoreWatcher::close);
        engines.close();
        store.close();
        if (demo != null) {
            demo.delete();
        }
    }
}
