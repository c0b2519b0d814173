package ghostlight.cli;

import ghostlight.model.FoundStore;
import ghostlight.model.Message;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "discover",
        description = "List the stores in the hosts' usual places on this computer, with their transcripts.")
final class DiscoverCommand extends Subcommand {
    @Override
    protected int run(Invocation invocation) {
        List<FoundStore> stores = invocation.app().discover();
        if (invocation.wantsJson()) {
            invocation.printJson(json -> json.objects("stores", stores, store -> {
                json.put("kind", store.info().kind());
                json.put("location", store.info().location().toString());
                json.strings(
                        "transcripts",
                        store.transcripts().stream().map(Path::toString).toList());
            }));
            return ExitStatus.DONE;
        }
        Console console = invocation.console();
        if (stores.isEmpty()) {
            console.say(Message.of("cli.discover.none"));
        }
        for (FoundStore store : stores) {
            console.say(Message.of(
                    "cli.discover.store", store.info().kindName(), store.info().location()));
            store.transcripts().forEach(path -> console.say(Message.of("cli.discover.transcripts", path)));
        }
        return ExitStatus.DONE;
    }
}
