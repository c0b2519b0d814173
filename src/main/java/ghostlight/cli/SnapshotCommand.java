package ghostlight.cli;

import ghostlight.app.AgentContext;
import ghostlight.app.Session;
import ghostlight.model.Snapshot;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "snapshot", description = "Print the current value of each slot, and no old value.")
final class SnapshotCommand extends StoreCommand {
    @Option(names = "--scope", paramLabel = "S", description = "Only this scope (default: all).")
    @Nullable
    String scope;

    @Option(
            names = "--as-of",
            paramLabel = "TIME",
            converter = CommonOptions.Time.class,
            description = "The state at this time instead.")
    @Nullable
    Instant asOf;

    @Override
    protected int run(Invocation invocation, Session session) {
        Snapshot snapshot = new AgentContext(invocation.audit(session)).snapshot(scope, asOf);
        if (invocation.wantsJson()) {
            invocation.printJson(json -> json.objects("slots", snapshot.entries(), entry -> write(json, entry)));
        } else {
            invocation.console().say(AgentContext.text(snapshot, Locale.getDefault(Locale.Category.DISPLAY)));
        }
        return ExitStatus.DONE;
    }

    private static void write(Json json, Snapshot.Entry entry) {
        json.put("scope", entry.scope());
        json.text("slot", entry.slot());
        json.text("value", entry.value());
        json.put("version", entry.version());
        json.put("time", Objects.toString(entry.time(), null));
        json.text("source", entry.source());
        json.put("unsettled", entry.unsettled());
    }
}
