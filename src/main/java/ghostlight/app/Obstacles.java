package ghostlight.app;

import ghostlight.model.Finding;
import ghostlight.model.Message;
import ghostlight.writeback.StoreWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps back the suggestions that could not be applied, and says why. */
final class Obstacles {
    static final String NOTICE = "database.withheld";

    private Obstacles() {}

    /** Each such finding gets the reason; {@code notices} gets it once. */
    static List<Finding> withhold(List<Finding> findings, StoreWriter writer, List<Message> notices) {
        Map<Message, Integer> withheld = new LinkedHashMap<>();
        List<Finding> offered = new ArrayList<>();
        for (Finding finding : findings) {
            Optional<Message> obstacle = Stream.ofNullable(finding.suggestion())
                    .flatMap(suggestion -> suggestion.edits().stream())
                    .flatMap(edit -> writer.obstacleTo(edit).stream())
                    .findFirst();
            obstacle.ifPresent(reason -> withheld.merge(reason, 1, Integer::sum));
            offered.add(obstacle.map(finding::withoutSuggestion).orElse(finding));
        }
        withheld.forEach((reason, count) -> notices.add(Message.of(NOTICE, count, reason)));
        return offered;
    }
}
