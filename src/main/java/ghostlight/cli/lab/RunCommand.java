package ghostlight.cli.lab;

import ghostlight.cli.Invocation;
import ghostlight.cli.Subcommand;
import ghostlight.lab.Run;
import picocli.CommandLine.Parameters;

/** A command whose first argument is a run. */
abstract class RunCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "RUN", description = "The id of a run, as \"ghostlight lab\" lists it.")
    String id = "";

    final Run runIn(Invocation invocation) {
        return invocation.app().lab().runs().get(id);
    }
}
