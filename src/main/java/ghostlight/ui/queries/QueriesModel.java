package ghostlight.ui.queries;

import ghostlight.model.Query;
import ghostlight.ui.lists.Listing;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Which queries are listed, and which one is shown. */
final class QueriesModel {
    final Listing<Exchange> listing;
    /** How many of all the queries each filter lets through. */
    final ObjectProperty<Map<QueryFilter, Long>> totals = new SimpleObjectProperty<>(Map.of());

    private final Shell shell;

    QueriesModel(Shell shell) {
        this.shell = shell;
        listing = new Listing<>(shell, List.of(QueryFilter.values()), Exchange::key, Exchange::words);
        listing.reveal(exchange -> !exchange.findings().isEmpty());
        Latest reading = shell.latest();
        shell.store()
                .auditProperty()
                .subscribe(audit -> reading.run(progress -> Exchange.allOf(audit), exchanges -> {
                    listing.load(() -> exchanges);
                    reading.run(progress -> totalsOf(exchanges), totals::set);
                }));
    }

    private static Map<QueryFilter, Long> totalsOf(List<Exchange> exchanges) {
        return Stream.of(QueryFilter.values())
                .collect(Collectors.toMap(
                        filter -> filter,
                        filter -> exchanges.stream().filter(filter).count()));
    }

    void reveal(Target target) {
        if (target instanceof Target.Filtered filtered) {
            listing.showOnly(filtered.filter());
        } else if (target instanceof Target.OneQuery wanted) {
            queryNear(wanted)
                    .ifPresent(
                            query -> listing.reveal(exchange -> exchange.query().equals(query)));
        }
    }

    void addTranscripts(List<Path> paths) {
        shell.store()
                .changeOptions(
                        options -> options.withTranscripts(Stream.concat(options.transcripts().stream(), paths.stream())
                                .distinct()
                                .toList()));
    }

    /** The query at that turn, or else one that has a mention there, or else the nearest. */
    private Optional<Query> queryNear(Target.OneQuery wanted) {
        int turn = wanted.turn();
        return shell.store().audit().queries().stream()
                .filter(query -> query.conversation().equals(wanted.conversation()))
                .min(Comparator.<Query, Boolean>comparing(query -> query.turn() != turn)
                        .thenComparing(query -> query.mentions().stream().noneMatch(mention -> mention.turn() == turn))
                        .thenComparingInt(query -> Math.abs(query.turn() - turn)));
    }
}
