package ghostlight.cli;

import ghostlight.app.AgentContext;
import ghostlight.app.Session;
import ghostlight.model.EvidencePack;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "evidence",
        description = "Print the memories that answer a question, each labelled as current or historical.")
final class EvidenceCommand extends StoreCommand {
    @Parameters(index = "1", paramLabel = "QUESTION", description = "In English or Chinese.")
    String question = "";

    @Option(names = "--scope", paramLabel = "S", description = "Whose memories (default: the only or default scope).")
    @Nullable
    String scope;

    @Option(
            names = "--settled",
            description = "Print only the answer, with conflicts settled, as small models need it.")
    boolean settled;

    @Override
    protected int run(Invocation invocation, Session session) {
        EvidencePack pack = new AgentContext(invocation.audit(session)).evidence(question, scope);
        if (invocation.wantsJson()) {
            invocation.printJson(json -> {
                json.put("view", pack.view());
                json.objects("evidence", pack.items(), item -> write(json, item));
                json.messages("settled", pack.settled());
            });
        } else {
            invocation.console().say(AgentContext.text(pack, settled));
        }
        return ExitStatus.DONE;
    }

    private static void write(Json json, EvidencePack.Item item) {
        json.put("id", item.memory().id());
        json.text("text", item.memory().text());
        json.put("label", item.label());
        json.put("time", Objects.toString(item.time(), null));
        json.text("source", item.source());
    }
}
