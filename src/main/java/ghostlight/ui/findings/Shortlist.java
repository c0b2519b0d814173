package ghostlight.ui.findings;

import ghostlight.model.Decision;
import ghostlight.ui.findings.Row.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What passes the search and the filter, arranged for one tab. It is made off the FX thread, and never changes. */
final class Shortlist {
    static final Shortlist EMPTY = new Shortlist(List.of(), Map.of(), false, GroupBy.NOTHING);

    private record Place(int position, int row) {}

    private final Map<Boolean, List<Item>> byDecided;
    private final List<Row> rows;
    private final List<Item> items = new ArrayList<>();
    private final Map<String, Place> places = new HashMap<>();

    Shortlist(List<Item> matches, Map<String, Decision> decisions, boolean decided, GroupBy groups) {
        byDecided = matches.stream().collect(Collectors.partitioningBy(item -> decisions.containsKey(item.id())));
        rows = groups.arrange(byDecided.getOrDefault(decided, List.of()));
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row) instanceof Item item) {
                places.put(item.id(), new Place(items.size(), row));
                items.add(item);
            }
        }
    }

    /** With the groups' headings. */
    List<Row> rows() {
        return rows;
    }

    List<Item> items() {
        return items;
    }

    int count(boolean decided) {
        return byDecided.getOrDefault(decided, List.of()).size();
    }

    Optional<Item> find(String id) {
        return Optional.ofNullable(places.get(id)).map(place -> items.get(place.position));
    }

    /** Among the items, or -1. */
    int positionOf(Item item) {
        Place place = places.get(item.id());
        return place == null ? -1 : place.position;
    }

    /** Among the rows, or -1. */
    int rowOf(Item item) {
        Place place = places.get(item.id());
        return place == null ? -1 : place.row;
    }
}
