package ghostlight.cli.reading;

import ghostlight.app.reading.Models;
import ghostlight.cli.ExitStatus;
import ghostlight.cli.Invocation;
import ghostlight.cli.Subcommand;
import ghostlight.model.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ghostlight models}: lists the local models, and installs them. */
@Command(
        name = "models",
        description = "List the local models of --engine model, or install them.",
        subcommands = ModelsCommand.Install.class)
public final class ModelsCommand extends Subcommand {
    @Override
    protected int run(Invocation invocation) {
        return list(invocation);
    }

    @Command(
            name = "install",
            description = "Fetch the models from Hugging Face (or HF_ENDPOINT). Run it again to resume or to repair.")
    static final class Install extends Subcommand {
        @Option(names = "--english-only", description = "Leave out the model for Chinese, which is the largest.")
        boolean englishOnly;

        @Override
        protected int run(Invocation invocation) {
            Models models = invocation.app().models();
            invocation.console().warn(Message.of("reading.installing", models.folder()));
            models.install(englishOnly, invocation.progress());
            return list(invocation);
        }
    }

    private static int list(Invocation invocation) {
        Models models = invocation.app().models();
        if (invocation.wantsJson()) {
            invocation.printJson(json -> {
                json.put("folder", models.folder().toString());
                json.objects("models", models.offers(), offer -> {
                    json.put("id", offer.id());
                    json.put("repository", offer.repository());
                    json.put("licence", offer.licence());
                    json.put("megabytes", offer.megabytes());
                    json.put("installed", offer.installed());
                });
            });
            return ExitStatus.DONE;
        }
        for (Models.Offer offer : models.offers()) {
            Message state = offer.installed() ? Message.of("reading.installed") : Message.of("reading.notInstalled");
            invocation
                    .console()
                    .say(Message.of(
                            "reading.offer",
                            offer.purpose(),
                            offer.repository(),
                            offer.megabytes(),
                            offer.licence(),
                            state));
        }
        invocation
                .console()
                .say(
                        models.installed()
                                ? Message.of("reading.ready", models.folder())
                                : Message.of("models.notInstalled", models.folder()));
        return ExitStatus.DONE;
    }
}
