package ghostlight.cli.lab;

import ghostlight.app.Session;
import ghostlight.cli.Invocation;
import ghostlight.cli.StoreCommand;
import ghostlight.lab.Replay;
import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Query;
import ghostlight.model.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "replay",
        description =
                "Put the flagged queries of --transcripts again: as it was, with the fixes, with the evidence pack and with the snapshot.")
final class ReplayCommand extends StoreCommand {
    @Option(
            names = "--query",
            paramLabel = "CONVERSATION:TURN",
            description = "Only this query. Repeat it for several (default: all that are flagged).")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--approve",
            split = COMMA,
            splitSynopsisLabel = ",",
            paramLabel = "ID",
            description = "Count these suggestions as approved. Nothing is applied.")
    List<String> approved = new ArrayList<>();

    @Option(names = "--settled", description = "Give the evidence pack in its form for small models.")
    boolean settled;

    @Mixin
    final NewRun run = new NewRun();

    @Override
    protected int run(Invocation invocation, Session session) {
        return run.start(invocation, () -> {
            Audit audit = invocation.audit(session);
            List<Query> flagged = Replay.flagged(audit);
            List<Query> queries = names.isEmpty()
                    ? flagged
                    : names.stream()
                            .distinct()
                            .map(name -> named(name, flagged))
                            .toList();
            List<Suggestion> suggestions =
                    approved.stream().map(id -> suggestion(id, audit)).toList();
            return invocation.app().lab().replay(session, audit, queries, suggestions, settled);
        });
    }

    private static Query named(String name, List<Query> flagged) {
        return flagged.stream()
                .filter(query -> name.equals(query.conversation() + ":" + query.turn()))
                .findFirst()
                .orElseThrow(() -> new GhostlightException(Message.of("lab.notFlagged", name)));
    }

    private static Suggestion suggestion(String id, Audit audit) {
        return audit.findings().stream()
                .map(Finding::suggestion)
                .filter(Objects::nonNull)
                .filter(suggestion -> suggestion.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new GhostlightException(Message.of("lab.noSuchSuggestion", id)));
    }
}
