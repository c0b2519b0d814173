package ghostlight.app;

import ghostlight.context.EvidencePacks;
import ghostlight.context.Prompts;
import ghostlight.context.Snapshots;
import ghostlight.language.Scripts;
import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.EvidencePack;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Snapshot;
import ghostlight.store.Stores;
import ghostlight.store.oplog.OperationLog;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What to put in an agent's prompt, from one audit. It keeps its search index between questions. */
public final class AgentContext {
    private static final int SEARCH_RESULTS = 10;
    private static final int SCOPES_NAMED = 10;

    private final Analysis analysis;
    private final EvidencePacks packs;
    private final List<String> scopes;

    public AgentContext(Audit audit) {
        analysis = audit.analysis();
        packs = new EvidencePacks(analysis, audit.now());
        scopes = analysis.memories().stream()
                .map(Memory::scope)
                .distinct()
                .sorted()
                .toList();
    }

    public List<String> scopes() {
        return scopes;
    }

    /** {@code scope} is null for all scopes, and {@code asOf} for the present. */
    public Snapshot snapshot(@Nullable String scope, @Nullable Instant asOf) {
        if (asOf != null && analysis.memories().stream().allMatch(memory -> memory.time() == null)) {
            throw new GhostlightException(Message.of("context.noDates"));
        }
        return Snapshots.of(analysis, scope == null ? null : resolve(scope), asOf);
    }

    /** {@code scope} is null for the store's only or default scope. */
    public EvidencePack evidence(String question, @Nullable String scope) {
        if (question.isBlank()) {
            throw new GhostlightException(Message.of("context.noQuestion"));
        }
        return packs.of(question, resolve(scope));
    }

    /** What a search by words alone would recall, best first. */
    public List<Memory> search(String question, @Nullable String scope) {
        return packs.searchOf(resolve(scope)).find(question, SEARCH_RESULTS);
    }

    public static String text(Snapshot snapshot, Locale language) {
        return Prompts.of(snapshot, language);
    }

    /** In the language of the question: labelled records for a large model or, if {@code settled}, the bare answer for a small one. */
    public static String text(EvidencePack pack, boolean settled) {
        Locale language = Scripts.hasHan(pack.question()) ? Locale.SIMPLIFIED_CHINESE : Locale.ENGLISH;
        return settled ? Prompts.settled(pack, language) : Prompts.labelled(pack, language);
    }

    public static Message nameOf(EvidencePack.Label label) {
        return Prompts.nameOf(label);
    }

    /** An operation log's lines, in a form that is easier to replay. See {@link OperationLog#export}. */
    public static List<String> exportLog(Path file, int checkpointEvery) {
        if (Stores.open(file) instanceof OperationLog log) {
            return log.export(checkpointEvery);
        }
        throw new GhostlightException(Message.of("context.log.notALog", file.toString()));
    }

    private String resolve(@Nullable String scope) {
        if (scope == null && scopes.size() <= 1) {
            return scopes.isEmpty() ? Memory.DEFAULT_SCOPE : scopes.get(0);
        }
        String wanted = Objects.requireNonNullElse(scope, Memory.DEFAULT_SCOPE);
        if (scopes.contains(wanted)) {
            return wanted;
        }
        String known = scopes.stream()
                .limit(SCOPES_NAMED)
                .collect(Collectors.joining(", ", "", scopes.size() > SCOPES_NAMED ? ", …" : ""));
        throw new GhostlightException(
                scope == null ? Message.of("context.whichScope", known) : Message.of("context.noScope", scope, known));
    }
}
