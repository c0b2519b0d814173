package ghostlight.app.since;

import ghostlight.workspace.Documents;
import ghostlight.workspace.JsonDocuments;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;

/** Keeps sightings in pages of neighbouring lines, so that a small change to a large store is a small write. */
final class SightingPages {
    private static final int LINES_PER_PAGE = 2000;
    private static final String REVISION = "sightings-revision-v1";

    record Page(List<Sighting> memories) {}

    private final Documents documents;
    private final JsonDocuments<Page> kept;
    private Map<String, Page> pages = Map.of();
    private Map<String, String> revision = Map.of();
    private LastLook look = LastLook.at(List.of());

    SightingPages(Documents documents) {
        this.documents = documents;
        kept = new JsonDocuments<>(documents, "sightings-v1", Page.class);
    }

    /** Reads the pages again only if another process has written since. */
    synchronized LastLook load() {
        return documents.together(() -> {
            catchUp();
            return look;
        });
    }

    synchronized void save(LastLook next) {
        Map<String, Page> wanted = new TreeMap<>();
        next.sightings().stream()
                .collect(Collectors.groupingBy(SightingPages::pageOf))
                .forEach((name, members) -> wanted.put(name, new Page(members)));
        if (!wanted.equals(pages)) {
            revision = documents.together(() -> write(wanted));
            pages = wanted;
        }
        look = next;
    }

    private Map<String, String> write(Map<String, Page> wanted) {
        catchUp();
        Map<String, Page> changed = new HashMap<>(wanted);
        changed.entrySet().removeIf(page -> page.getValue().equals(pages.get(page.getKey())));
        Map<String, String> next = Map.of("latest", UUID.randomUUID().toString());
        // First, so that a crash in between makes every process read the pages again.
        documents.put(REVISION, next);
        kept.replace(
                pages.keySet().stream()
                        .filter(name -> !wanted.containsKey(name))
                        .toList(),
                changed);
        return next;
    }

    private void catchUp() {
        Map<String, String> latest = documents.all(REVISION);
        if (!latest.equals(revision)) {
            pages = kept.all();
            revision = latest;
            look = LastLook.at(pages.values().stream()
                    .flatMap(page -> page.memories().stream())
                    .toList());
        }
    }

    private static String pageOf(Sighting sighting) {
        return sighting.memory().file() + "#" + sighting.memory().line() / LINES_PER_PAGE;
    }
}
