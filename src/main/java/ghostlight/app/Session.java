package ghostlight.app;

import ghostlight.audit.Evidence;
import ghostlight.audit.Rules;
import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.Conversation;
import ghostlight.model.Correction;
import ghostlight.model.Finding;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Query;
import ghostlight.model.StoreInfo;
import ghostlight.queries.QueryFinder;
import ghostlight.slots.Engine;
import ghostlight.slots.Inference;
import ghostlight.store.FileStore;
import ghostlight.store.Store;
import ghostlight.store.Stores;
import ghostlight.store.TextFile;
import ghostlight.transcript.Transcripts;
import ghostlight.workspace.Workspace;
import ghostlight.writeback.WriteBack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One open store. It keeps what it parsed and inferred, so that a later audit redoes only what changed. */
public final class Session implements AutoCloseable {
    private final FileStore store;
    private final WriteBack writeBack;
    private final Workspace workspace;
    private final Engines engines;
    private final @Nullable Demo demo;
    private final Transcripts transcripts = new Transcripts();
    private volatile AuditOptions options;

    Session(AuditOptions options, Workspace workspace, Engines engines, @Nullable Demo demo) {
        this.options = options;
        this.workspace = workspace;
        this.engines = engines;
        this.demo = demo;
        store = (FileStore) Stores.open(options.store());
        writeBack = new WriteBack(store);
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
        return audit(engines.resolve(options.engine()), progress);
    }

    /** The same, but a slower engine first hands over what the builtin one finds. */
    public Audit audit(Progress progress, Consumer<Audit> early) {
        EngineChoice engine = engines.resolve(options.engine());
        if (engine == EngineChoice.MODEL) {
            early.accept(audit(EngineChoice.BUILTIN, progress));
        }
        return audit(engine, progress);
    }

    private Audit audit(EngineChoice engine, Progress progress) {
        AuditOptions chosen = options;
        Instant now = Objects.requireNonNullElseGet(chosen.now(), Instant::now);
        List<Message> notices = new ArrayList<>(writeBack.recover());
        Store.Contents contents = store.read(progress);
        notices.addAll(contents.warnings());
        Transcripts.Read read = transcripts.read(chosen.transcripts(), progress);
        notices.addAll(read.warnings());

        Engine kept = (memories, clock, unused) -> Inference.NOTHING;
        Analysis analysis = engines.analyser(engine)
                .analyse(writeBack.withHistory(contents.memories()), now, kept, corrections(), progress);
        progress.report(Message.of("app.checking"), -1);
        List<Query> queries = QueryFinder.find(analysis, read.conversations(), chosen.recent(), chosen.window());
        List<Finding> findings =
                Rules.check(new Evidence(analysis, queries, now, decisions().answers()));
        notices.addAll(workspace.takeNotices());

        Set<String> asked = queries.stream().map(Query::conversation).collect(Collectors.toSet());
        List<Conversation> conversations = read.conversations().stream()
                .filter(conversation -> asked.contains(conversation.id()))
                .toList();
        return new Audit(info(), now, engine.id(), analysis, conversations, queries, findings, notices);
    }

    public Decisions decisions() {
        return new Decisions(workspace.decisions(info().location()));
    }

    public Changes changes() {
        return new Changes(writeBack, workspace, info().location());
    }

    public Offers offers() {
        return new Offers(workspace.documents(info().location()));
    }

    public Trend trend() {
        return new Trend(workspace.audits(info().location()), decisions());
    }

    /** Oldest first. A change shows in the next audit. */
    public List<Correction> corrections() {
        return workspace.corrections(info().location()).list();
    }

    public void correct(Correction correction) {
        workspace.corrections(info().location()).add(correction);
    }

    public void takeBack(Correction correction) {
        workspace.corrections(info().location()).remove(correction);
    }

    public Path fileOf(Memory memory) {
        return store.root().resolve(memory.place().file());
    }

    /** The present text of the memory's file, secrets and all; empty if the file is gone. */
    public Optional<String> sourceOf(Memory memory) {
        Path file = fileOf(memory);
        try {
            return Files.exists(file)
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
        if (demo != null) {
            demo.delete();
        }
    }
}
